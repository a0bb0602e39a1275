import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { SetupDone } from './setup-done.tsx';
import { Wizard } from './wizard.tsx';

export function SetupPage(): ReactNode {
  const { t } = useTranslation(['setup', 'page-settings']);
  const { company, firstSettings, user } = useSession();
  if (!firstSettings && user.admin) return <SetupDone />;
  return (
    <Page narrow title={t('title', { company: company.name })}>
      {user.admin ? <Wizard /> : <Alert>{t(firstSettings ? 'waiting' : 'done.title')}</Alert>}
    </Page>
  );
}
