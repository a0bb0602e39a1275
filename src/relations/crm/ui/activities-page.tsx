import { IconPhoneCall } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema } from '#core/schemas.ts';
import { api } from '#kit/api/api.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { priorities } from '#relations/tasks/schemas.ts';
import { activityStatuses, activityTypes } from '../rules/states.ts';
import { entityTypes } from '../schemas/shared.ts';
import { ActivityForm } from './activity-form.tsx';
import { ActivitySheet } from './activity-sheet.tsx';
import {
  AssigneeFilter,
  ChoiceFilter,
  DateFilters,
  MoreFilters,
  OnlyFilter,
  optional,
  sharedFilters,
  useCrmFilters,
} from './filters.tsx';
import { ActivityBadge, Due, Named } from './parts.tsx';

const filterSchema = z.object({
  ...sharedFilters,
  only: optional(z.enum(['open', 'overdue'])),
  type: optional(z.enum(activityTypes)),
  status: optional(z.enum(activityStatuses)),
  priority: optional(z.enum(priorities)),
  entityType: optional(z.enum(entityTypes)),
  dueDateFrom: optional(dateSchema),
  dueDateTo: optional(dateSchema),
});

export function ActivitiesPage(): ReactNode {
  const { t } = useTranslation(['crm', 'kit']);
  const { can } = useSession();
  const state = useListState(['dueDate', 'subject', 'priority']);
  const filters = useCrmFilters(filterSchema);
  const query = useQuery(
    api.activities.list.queryOptions({
      input: { ...state.query, ...filters.values },
      placeholderData: keepPreviousData,
    }),
  );
  const add = can('crm.edit') && (
    <AddButton label={t('activities.add')} onClick={() => state.open('new')} />
  );
  const close = (): void => state.open(undefined);

  return (
    <Page title={t('activities.title')} actions={add}>
      <List
        state={state}
        query={query}
        empty={
          filters.isSet
            ? { icon: IconPhoneCall, title: t('kit:list.noMatch'), text: '' }
            : {
                icon: IconPhoneCall,
                title: t('activities.emptyTitle'),
                text: t('activities.emptyText'),
                action: add,
              }
        }
        filters={
          <>
            <OnlyFilter filters={filters} choices={['open', 'overdue']} />
            <AssigneeFilter filters={filters} />
            <MoreFilters filters={filters}>
              <ChoiceFilter
                filters={filters}
                name="type"
                label={t('fields.type')}
                data={activityTypes.map((value) => ({ value, label: t(`types.${value}`) }))}
              />
              <ChoiceFilter
                filters={filters}
                name="status"
                label={t('fields.status')}
                data={activityStatuses.map((value) => ({
                  value,
                  label: t(`activityStatuses.${value}`),
                }))}
              />
              <ChoiceFilter
                filters={filters}
                name="priority"
                label={t('fields.priority')}
                data={priorities.map((value) => ({ value, label: t(`priorities.${value}`) }))}
              />
              <ChoiceFilter
                filters={filters}
                name="entityType"
                label={t('fields.about')}
                data={entityTypes.map((value) => ({ value, label: t(`kinds.${value}`) }))}
              />
              <DateFilters filters={filters} of="dueDate" />
            </MoreFilters>
          </>
        }
        columns={[
          {
            key: 'subject',
            title: t('fields.subject'),
            render: (row) => <Named name={row.subject} under={row.entityName} />,
          },
          {
            key: 'status',
            title: t('fields.status'),
            render: ({ status }) => <ActivityBadge status={status} />,
          },
          { key: 'type', title: t('fields.type'), render: ({ type }) => t(`types.${type}`) },
          {
            key: 'priority',
            title: t('fields.priority'),
            wideOnly: true,
            render: ({ priority }) => t(`priorities.${priority}`),
          },
          {
            key: 'dueDate',
            title: t('fields.dueDate'),
            render: (row) => <Due date={row.dueDate} isOverdue={row.isOverdue} />,
          },
          { key: 'assignee', title: t('fields.assignee'), render: (row) => row.assigneeName },
          {
            key: 'outcome',
            title: t('fields.outcome'),
            wideOnly: true,
            render: (row) => row.outcome,
          },
        ]}
      />
      {state.openId === 'new' && <ActivityForm onClose={close} />}
      {state.openId && state.openId !== 'new' && (
        <ActivitySheet key={state.openId} id={state.openId} onClose={close} />
      )}
    </Page>
  );
}
