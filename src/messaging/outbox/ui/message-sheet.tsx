import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { Message } from '../schemas.ts';
import { MessageKind, MessageStatus } from './message-parts.tsx';

const alertColors: Partial<Record<Message['status'], string>> = { failed: 'red', queued: 'yellow' };

export function MessageSheet({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['outbox', 'kit']);
  const { can } = useSession();
  const query = useQuery(api.messages.get.queryOptions({ input: { id } }));
  const action = useAction();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const message = query.data;
  const mayResend =
    can('customers.resendMessages') &&
    message?.customerId &&
    message.status !== 'queued' &&
    message.status !== 'withdrawn';

  async function resend(): Promise<void> {
    const mayHaveArrived = message?.status !== 'failed' || message.failure === 'unknown';
    const question = {
      title: t('resendQuestion'),
      text: t('resendWarning'),
      confirm: t('resend'),
      isHarmless: true,
    };
    if (mayHaveArrived && !(await confirm(question))) return;
    await client.messages.resend({ id }, { context: { idempotencyKey } });
    toastSaved(t('resent'));
    onClose();
  }

  return (
    <Sheet kind="dialog" title={message?.recipientName ?? t('title')} onClose={onClose}>
      <SheetBody>
        <Loaded query={query}>{(loaded) => <Details message={loaded} />}</Loaded>
      </SheetBody>
      <SheetFooter>
        <Button variant="default" onClick={onClose}>
          {t('kit:close')}
        </Button>
        {mayResend && (
          <Button loading={action.isBusy} onClick={() => action.run(resend)}>
            {t('resend')}
          </Button>
        )}
      </SheetFooter>
    </Sheet>
  );
}

function Details({ message }: { message: Message }): ReactNode {
  const { t } = useTranslation('outbox');
  const localTime = useLocalTime();
  const { address, failure, status, segments } = message;
  const facts = [
    address && (message.channel === 'sms' ? formatPhone(address) : address),
    localTime(message.createdAt, 'dateTime'),
    segments && t('segments', { count: segments }),
  ];
  return (
    <Stack gap="sm">
      <Group justify="space-between" fw={600}>
        <MessageKind message={message} />
        <MessageStatus message={message} />
      </Group>
      <Text size="sm" c="dimmed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
      {failure && (
        <Alert color={alertColors[status] ?? 'gray'} title={t(`failures.${failure}`)}>
          {[message.failureDetail, status === 'queued' && t('willRetry')]
            .filter(Boolean)
            .join(' · ')}
        </Alert>
      )}
      {status === 'queued' && message.method === 'device' && (
        <Alert color="gray">{t('waitsForPhone')}</Alert>
      )}
      <Stack
        className="surface"
        gap="xs"
        p="md"
        style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}
      >
        {message.subject && <Text fw={600}>{message.subject}</Text>}
        <Text size="sm">{message.text || t('failures.unreadable')}</Text>
      </Stack>
    </Stack>
  );
}
