import { Alert, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProblemWords } from '#messaging/mail-accounts/ui/server-problem.ts';
import type { Mailbox } from '../schemas.ts';

/** Nothing while all is well and there is nothing to wait for. */
export function SyncState({
  mailbox: { syncStatus, syncProgress, problem },
}: {
  mailbox: Mailbox;
}): ReactNode {
  const { t } = useTranslation('mail');
  const problemWords = useProblemWords();
  if (problem)
    return (
      <Alert color="red" p="xs">
        {problemWords('imap', problem)}
      </Alert>
    );
  if (syncStatus === 'disconnected')
    return (
      <Text size="xs" c="dimmed">
        {t('disconnected')}
      </Text>
    );
  if (syncStatus !== 'syncing') return null;
  const label = syncProgress > 0 ? t('syncProgress', { percent: syncProgress }) : t('syncing');
  return (
    <Group gap="xs" wrap="nowrap">
      <Text size="xs" c="dimmed" className="numeric">
        {label}
      </Text>
      <Progress flex={1} size="sm" value={syncProgress} aria-label={label} />
    </Group>
  );
}
