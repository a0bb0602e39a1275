import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TemplateGenerator } from '#lifecycle/assistants/ui/template-generator.tsx';
import { TemplatesPage } from '#messaging/templates/ui/templates-page.tsx';

export function TemplatesScreen(): ReactNode {
  // Loaded with the page, so that opening the form does not wait for them.
  useTranslation('assistants');
  return <TemplatesPage Tools={TemplateGenerator} />;
}
