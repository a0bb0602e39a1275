import { Badge, Checkbox, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Task } from '../schemas.ts';

type Props = { task: Task };

export function TaskCheck({ task: { id, title, status } }: Props): ReactNode {
  const { t } = useTranslation('tasks');
  const { isExpired } = useSession();
  const { run, isBusy } = useAction();
  const isDone = status === 'completed';

  async function toggle(): Promise<void> {
    await client.tasks.update({ id, status: isDone ? 'pending' : 'completed' });
    toastSaved(t(isDone ? 'reopened' : 'completed'));
  }

  return (
    <Checkbox
      size="md"
      radius="xl"
      display="inline-block"
      aria-label={t('check', { title })}
      disabled={isExpired}
      checked={isDone !== isBusy}
      onClick={(event) => event.stopPropagation()}
      onChange={() => !isBusy && run(toggle)}
    />
  );
}

export function TaskTitle({ task: { title, status } }: Props): ReactNode {
  const isDone = status === 'completed';
  return (
    <Text
      span
      size="sm"
      fw={550}
      td={isDone ? 'line-through' : undefined}
      c={isDone ? 'dimmed' : undefined}
      style={{ overflowWrap: 'anywhere' }}
    >
      {title}
    </Text>
  );
}

export function TaskPriority({ task: { priority, isUrgent } }: Props): ReactNode {
  const { t } = useTranslation('tasks');
  const color = priority === 'high' ? 'yellow' : 'gray';
  return (
    <Badge component="span" color={isUrgent ? 'red' : color}>
      {t(`priorities.${isUrgent ? 'urgent' : priority}`)}
    </Badge>
  );
}

export function TaskDue({ task: { dueDate, isOverdue } }: Props): ReactNode {
  const { t } = useTranslation('tasks');
  const format = useFormat();
  if (!dueDate) return null;
  const date = format.wall(dueDate, 'date');
  return (
    <Text span inherit c={isOverdue ? 'var(--mantine-color-error)' : undefined}>
      {isOverdue ? t('overdueSince', { date }) : date}
    </Text>
  );
}
