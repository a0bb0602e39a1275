import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ServicesPage } from '#catalogue/services/ui/services-page.tsx';
import { CatalogueAssistant } from '#lifecycle/assistants/ui/catalogue-assistant.tsx';
import { ServiceNotifications } from '#messaging/notifications/ui/service-notifications.tsx';

export function ServicesScreen(): ReactNode {
  // Loaded with the page, so that opening the form does not wait for them.
  useTranslation(['notifications', 'outbox']);
  return (
    <ServicesPage
      MoreFields={ServiceNotifications}
      assistant={<CatalogueAssistant kind="services" />}
    />
  );
}
