import { IconChecklist } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { TaskFilters, useTaskFilters } from './task-filters.tsx';
import { TaskForm } from './task-form.tsx';
import { TaskCheck, TaskDue, TaskPriority, TaskTitle } from './task-parts.tsx';

export function TasksPage(): ReactNode {
  const { t } = useTranslation('tasks');
  const list = useListState(['priority', 'dueDate', 'title']);
  const filters = useTaskFilters();
  const state = { ...list, query: { ...list.query, ...filters } };
  const query = useQuery(
    api.tasks.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.tasks.get.queryOptions(openedOptions(state)));
  const add = !useSession().isExpired && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  return (
    <Page title={t('title')} actions={add}>
      <List
        state={state}
        query={query}
        foldsFilters
        filters={<TaskFilters />}
        empty={{ icon: IconChecklist, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          { key: 'title', title: t('one'), render: (task) => <TaskTitle task={task} /> },
          {
            key: 'priority',
            title: t('fields.priority'),
            render: (task) => <TaskPriority task={task} />,
          },
          {
            key: 'assignee',
            title: t('fields.assignee'),
            render: ({ assigneeName }) => assigneeName,
          },
          {
            key: 'creator',
            title: t('fields.creator'),
            wideOnly: true,
            render: ({ creatorName }) => creatorName,
          },
          { key: 'dueDate', title: t('fields.dueDate'), render: (task) => <TaskDue task={task} /> },
          {
            key: 'status',
            title: t('fields.done'),
            align: 'right',
            wideOnly: true,
            render: (task) => <TaskCheck task={task} />,
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(task) => (
          <TaskForm key={state.openId} task={task} onClose={() => state.open(undefined)} />
        )}
      </OpenedRecord>
    </Page>
  );
}
