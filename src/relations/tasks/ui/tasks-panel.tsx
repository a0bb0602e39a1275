import { Anchor, Button, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { onDemand } from '#kit/page/on-demand.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useSession } from '#kit/session/use-session.ts';
import type { Task } from '../schemas.ts';
import { TaskCheck, TaskDue, TaskPriority, TaskTitle } from './task-parts.tsx';

const TaskForm = onDemand(async () => (await import('./task-form.tsx')).TaskForm);

/** The most pressing of one's own open tasks. */
export function TasksPanel(): ReactNode {
  const { t } = useTranslation('tasks');
  const { isExpired } = useSession();
  const query = useQuery(
    api.tasks.list.queryOptions({
      input: { whose: 'assignedToMe', status: 'pending', rowsPerPage: 6 },
    }),
  );
  const [opened, open] = useState<{ task?: Task } | null>(null);
  const live = query.data?.data.find(({ id }) => id === opened?.task?.id);

  return (
    <Panel
      title={t('mine')}
      action={
        !isExpired && (
          <Button
            variant="subtle"
            size="xs"
            leftSection={<IconPlus size={16} />}
            onClick={() => open({})}
          >
            {t('add')}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <Stack gap="sm">
            {totalCount === 0 && (
              <Text size="sm" c="dimmed">
                {t('nothingToDo')}
              </Text>
            )}
            {data.map((task) => (
              <Group key={task.id} gap="sm" wrap="nowrap">
                <TaskCheck task={task} />
                <UnstyledButton flex={1} mih={36} onClick={() => open({ task })}>
                  <TaskTitle task={task} />
                  <Text span display="block" size="xs" c="dimmed">
                    <TaskDue task={task} />
                  </Text>
                </UnstyledButton>
                <TaskPriority task={task} />
              </Group>
            ))}
            <Anchor component={Link} to="/tasks" size="sm">
              {totalCount > data.length ? t('more', { count: totalCount - data.length }) : t('all')}
            </Anchor>
          </Stack>
        )}
      </Loaded>
      {opened && <TaskForm task={live ?? opened.task} onClose={() => open(null)} />}
    </Panel>
  );
}
