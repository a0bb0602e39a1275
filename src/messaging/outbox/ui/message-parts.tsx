import { Badge, Group, Text } from '@mantine/core';
import { IconMail, IconMessage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../schemas.ts';

const colors = {
  queued: 'gray',
  sent: 'blue',
  delivered: 'green',
  failed: 'red',
  withdrawn: 'gray',
} as const;

export function MessageStatus({ message: { status } }: { message: Message }): ReactNode {
  const { t } = useTranslation('outbox');
  return (
    <Badge component="span" variant="light" color={colors[status]} flex="none">
      {t(`statuses.${status}`)}
    </Badge>
  );
}

export function MessageKind({ message: { channel, purpose } }: { message: Message }): ReactNode {
  const { t } = useTranslation('outbox');
  const Icon = channel === 'email' ? IconMail : IconMessage;
  return (
    <Group component="span" display="inline-flex" gap={6} wrap="nowrap">
      <Icon size={16} role="img" aria-label={t(`channels.${channel}`)} style={{ flex: 'none' }} />
      <Text span inherit>
        {t(`purposes.${purpose}`)}
      </Text>
    </Group>
  );
}
