import { IconUserSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api, client } from '#kit/api/api.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { openedOptions, OpenedRecord } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { leadStatuses, sources } from '../rules/states.ts';
import {
  AssigneeFilter,
  ChoiceFilter,
  MoreFilters,
  OnlyFilter,
  optional,
  sharedFilters,
  useCrmFilters,
} from './filters.tsx';
import { LeadForm } from './lead-form.tsx';
import { LeadSheet } from './lead-sheet.tsx';
import { type BookButton, Due, LeadBadge, Named, Score, Tags } from './parts.tsx';

const filterSchema = z.object({
  ...sharedFilters,
  only: optional(z.enum(['active', 'overdue'])),
  status: optional(z.enum(leadStatuses)),
  source: optional(z.enum(sources)),
});

export function LeadsPage({ Book }: { Book: BookButton }): ReactNode {
  const { t } = useTranslation(['crm', 'kit', 'customers']);
  const { can } = useSession();
  const localTime = useLocalTime();
  const state = useListState(['createdAt', 'name', 'score', 'nextFollowUpDate'], 'desc');
  const filters = useCrmFilters(filterSchema);
  const query = useQuery(
    api.leads.list.queryOptions({
      input: { ...state.query, ...filters.values },
      placeholderData: keepPreviousData,
    }),
  );
  const opened = useQuery(api.leads.get.queryOptions(openedOptions(state)));
  const add = can('crm.create') && (
    <AddButton label={t('leads.add')} onClick={() => state.open('new')} />
  );
  const close = (): void => state.open(undefined);

  return (
    <Page title={t('leads.title')} actions={add}>
      <List
        state={state}
        query={query}
        onExport={
          can('crm.export') &&
          ((format) => client.exports.leads({ ...state.query, ...filters.values, format }))
        }
        importKind={can('crm.create') && 'leads'}
        empty={
          filters.isSet
            ? { icon: IconUserSearch, title: t('kit:list.noMatch'), text: '' }
            : {
                icon: IconUserSearch,
                title: t('leads.emptyTitle'),
                text: t('leads.emptyText'),
                action: add,
              }
        }
        filters={
          <>
            <OnlyFilter filters={filters} choices={['active', 'overdue']} />
            <AssigneeFilter filters={filters} />
            <MoreFilters filters={filters}>
              <ChoiceFilter
                filters={filters}
                name="status"
                label={t('fields.status')}
                data={leadStatuses.map((value) => ({ value, label: t(`leadStatuses.${value}`) }))}
              />
              <ChoiceFilter
                filters={filters}
                name="source"
                label={t('fields.source')}
                data={sources.map((value) => ({ value, label: t(`sources.${value}`) }))}
              />
            </MoreFilters>
          </>
        }
        columns={[
          {
            key: 'name',
            title: t('kit:fields.personName'),
            render: (lead) => <Named name={lead.name} under={lead.companyName ?? lead.email} />,
          },
          {
            key: 'status',
            title: t('fields.status'),
            render: ({ status }) => <LeadBadge status={status} />,
          },
          {
            key: 'score',
            title: t('fields.score'),
            render: ({ score }) => <Score score={score} />,
          },
          {
            key: 'source',
            title: t('fields.source'),
            wideOnly: true,
            render: ({ source }) => t(`sources.${source}`),
          },
          {
            key: 'tags',
            title: t('fields.tags'),
            wideOnly: true,
            render: ({ tags }) => <Tags tags={tags} />,
          },
          { key: 'assignee', title: t('fields.assignee'), render: (lead) => lead.assigneeName },
          {
            key: 'nextFollowUpDate',
            title: t('fields.nextFollowUpDate'),
            render: (lead) => <Due date={lead.nextFollowUpDate} isOverdue={lead.isOverdue} />,
          },
          {
            key: 'createdAt',
            title: t('fields.createdAt'),
            wideOnly: true,
            render: (lead) => localTime(lead.createdAt, 'date'),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(lead) =>
          lead ? (
            <LeadSheet key={lead.id} lead={lead} Book={Book} onClose={close} />
          ) : (
            <LeadForm onSaved={({ id }) => state.open(id)} onClose={close} />
          )
        }
      </OpenedRecord>
    </Page>
  );
}
