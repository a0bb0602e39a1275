import { Alert, Anchor, Button, Group, Loader, Text } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '#kit/session/use-session.ts';
import type { Asking } from './use-question.ts';

/** Its children, or else what is missing for the assistants to work. */
export function WithModel({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('assistants');
  const { ai } = useSession().entitlements;
  if (ai === 'ready') return children;
  return (
    <Alert color="gray" role="note" title={t(`missing.${ai}Title`)}>
      {t(`missing.${ai}`)}{' '}
      {ai === 'notSubscribed' && (
        <Anchor component={Link} to="/company/subscription" inherit underline="always">
          {t('missing.subscribe')}
        </Anchor>
      )}
    </Alert>
  );
}

/** The button that asks, the wait with its way out, and any failure. */
export function AskButton({
  asking,
  label,
  isRepeat,
  onAsk,
}: {
  asking: Asking;
  label: string;
  isRepeat?: boolean;
  onAsk: () => void;
}): ReactNode {
  const { t } = useTranslation('assistants');
  const { failure, isBusy } = asking;
  return (
    <>
      {failure && <Alert color="red">{t('error', { error: failure.cause })}</Alert>}
      <Group gap="sm">
        <Button
          variant={isBusy || isRepeat ? 'default' : undefined}
          leftSection={isBusy ? <Loader size="xs" /> : <IconSparkles size={18} />}
          // The second click of a double click would stop what the first began.
          onClick={({ detail }) => detail < 2 && (isBusy ? asking.cancel() : onAsk())}
        >
          {isBusy ? t('stop') : label}
        </Button>
        <Text component="output" size="xs" c="dimmed" flex="1 1 12rem">
          {t(isBusy ? 'working' : 'privacy')}
        </Text>
      </Group>
    </>
  );
}
