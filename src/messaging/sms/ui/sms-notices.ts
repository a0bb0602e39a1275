import { notifications } from '@mantine/notifications';
import type { ServerMessage } from '#core/live-messages.ts';
import { client } from '#kit/api/api.ts';
import { i18n } from '#kit/language/i18n.ts';

const mergeMilliseconds = 1000;
const mostNamed = 3;
const outcomes = new Map<string, string>();

/** What is sent or fails within a second makes one toast. */
export function gatherSmsNotice({ type, ids = [] }: ServerMessage): void {
  if (type !== 'SMS_SENT' && type !== 'SMS_FAILED') return;
  if (outcomes.size === 0)
    setTimeout(
      () => void show().catch((error: unknown) => console.warn('No SMS notice', error)),
      mergeMilliseconds,
    );
  for (const id of ids) outcomes.set(id, type);
}

async function show(): Promise<void> {
  const failedIds = [...outcomes].filter(([, type]) => type === 'SMS_FAILED').map(([id]) => id);
  const sent = outcomes.size - failedIds.length;
  outcomes.clear();
  await i18n.loadNamespaces('outbox');
  // Every screen loads this file, and few need the phone library.
  const { formatPhone } = await import('#core/phone.ts');
  const t = i18n.getFixedT(null, 'outbox');
  const failed = await Promise.all(
    failedIds.slice(0, mostNamed).map((id) => client.messages.get({ id })),
  );
  const lines = failed.map(({ address, recipientName, failure, failureDetail }) =>
    [
      `${address ? formatPhone(address) : recipientName}:`,
      failure && t(`failures.${failure}`),
      failureDetail && `(${failureDetail})`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  notifications.show({
    title: failed.length > 0 && t('smsFailed', { count: failedIds.length }),
    message: [...lines, sent > 0 && t('smsSent', { count: sent })].filter(Boolean).join('\n'),
    color: failed.length > 0 ? 'red' : 'green',
    position: 'top-right',
    autoClose: 5000,
    role: 'status',
    mt: 48,
    style: { whiteSpace: 'pre-line' },
    closeButtonProps: { 'aria-label': i18n.t('close') },
  });
}
