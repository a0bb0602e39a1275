import { Button } from '@mantine/core';
import { IconBook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#kit/page/page.tsx';
import { ApiKeysPanel } from '#organisation/api-keys/ui/api-keys-panel.tsx';
import { WebhooksPanel } from '#organisation/webhooks/ui/webhooks-panel.tsx';

export function ApiScreen(): ReactNode {
  const { t } = useTranslation(['app', 'api-keys']);
  return (
    <Page
      narrow
      title={t('screens.api')}
      actions={
        <Button
          component="a"
          href="/api/docs"
          target="_blank"
          variant="default"
          leftSection={<IconBook size={16} />}
        >
          {t('api-keys:reference')}
        </Button>
      }
    >
      <ApiKeysPanel />
      <WebhooksPanel />
    </Page>
  );
}
