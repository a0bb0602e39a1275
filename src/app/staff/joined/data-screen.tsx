import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { ArchivePanel, DeletionPanel } from '#lifecycle/exports/ui/company-panels.tsx';
import { VisitsPanel } from '#lifecycle/exports/ui/visits-panel.tsx';
import { PrivacyPanel } from '#lifecycle/privacy/ui/privacy-panel.tsx';

export function DataScreen(): ReactNode {
  const { t } = useTranslation('exports');
  const { can } = useSession();
  return (
    <Page narrow title={t('title')} description={t('text')}>
      <VisitsPanel />
      {can('admin') && (
        <>
          <PrivacyPanel />
          <ArchivePanel />
          <DeletionPanel />
        </>
      )}
    </Page>
  );
}
