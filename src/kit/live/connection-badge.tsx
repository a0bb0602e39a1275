import { Box, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import type { ConnectionState } from './connect.ts';

const colors = {
  connecting: 'gray.5',
  connected: 'green.6',
  reconnecting: 'yellow.6',
  disconnected: 'red.6',
};

export function ConnectionBadge({ state }: { state: ConnectionState }): ReactNode {
  const { t } = useTranslation();
  const isQuiet = useIsPhone() && (state === 'connected' || state === 'connecting');
  return (
    <Group
      component="output"
      aria-label={t('connection.label', { state: t(`connection.${state}`) })}
      gap={6}
      wrap="nowrap"
      px={6}
    >
      <Box component="span" w={8} h={8} bg={colors[state]} bdrs="50%" flex="none" />
      {!isQuiet && (
        <Text span size="xs" c="dimmed">
          {t(`connection.${state}`)}
        </Text>
      )}
    </Group>
  );
}
