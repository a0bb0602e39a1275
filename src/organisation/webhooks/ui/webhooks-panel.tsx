import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { AddButton } from '#kit/list/list.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { SecretSheet } from '#kit/page/secret-sheet.tsx';
import { useSession } from '#kit/session/use-session.ts';
import type { SignedWebhook, Webhook } from '../schemas.ts';
import { WebhookForm } from './webhook-form.tsx';

const colors = { on: 'green', failing: 'red', off: 'gray' } as const;

export function WebhooksPanel(): ReactNode {
  const { t } = useTranslation('webhooks');
  const { isExpired } = useSession();
  const query = useQuery(api.webhooks.list.queryOptions());
  const [openId, open] = useState<string>();
  const [signed, setSigned] = useState<SignedWebhook>();
  const opened = query.data?.data.find(({ id }) => id === openId);
  return (
    <Panel
      title={t('title')}
      action={!isExpired && <AddButton label={t('add')} onClick={() => open('new')} />}
    >
      <Text size="sm" c="dimmed">
        {t('text')}
      </Text>
      <Loaded query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <Text size="sm">{t('none')}</Text>
          ) : (
            data.map((webhook) => (
              <WebhookRow key={webhook.id} webhook={webhook} onOpen={() => open(webhook.id)} />
            ))
          )
        }
      </Loaded>
      {(opened || openId === 'new') && (
        <WebhookForm webhook={opened} onSecret={setSigned} onClose={() => open(undefined)} />
      )}
      {signed && (
        <SecretSheet
          title={t('secret')}
          text={t('shownOnce')}
          secret={signed.secret}
          onClose={() => setSigned(undefined)}
        />
      )}
    </Panel>
  );
}

function WebhookRow({ webhook, onOpen }: { webhook: Webhook; onOpen: () => void }): ReactNode {
  const { t } = useTranslation('webhooks');
  const state = webhook.active ? (webhook.isFailing ? 'failing' : 'on') : 'off';
  return (
    <Group role="group" aria-label={webhook.name} justify="space-between" wrap="nowrap">
      <Stack gap={2} miw={0}>
        <Group gap="xs">
          <Text fw={550}>{webhook.name}</Text>
          <Badge color={colors[state]}>{t(`states.${state}`)}</Badge>
        </Group>
        <Text size="sm" c="dimmed" truncate>
          {webhook.url}
        </Text>
      </Stack>
      <Button variant="default" flex="none" onClick={onOpen}>
        {t('open')}
      </Button>
    </Group>
  );
}
