import { type Icon, IconSearchOff } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { List } from '#kit/list/list.tsx';
import type { ListState } from '#kit/list/use-list-state.ts';
import { useNumbers } from '#kit/report/use-numbers.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Opportunity, OpportunityFilter, OpportunityQuery } from '../schemas/opportunities.ts';
import { Due, Named, StageBadge } from './parts.tsx';

type Props = {
  state: ListState<OpportunityQuery['sortBy']>;
  filter: Partial<OpportunityFilter>;
  /** What to say when there are none, unless that is a filter's doing. */
  empty: { icon: Icon; title: string; text: string; action?: ReactNode } | null;
};

export function OpportunityList({ state, filter, empty }: Props): ReactNode {
  const { t } = useTranslation(['crm', 'kit']);
  const format = useFormat();
  const { percent } = useNumbers();
  const { can } = useSession();
  const query = useQuery(
    api.opportunities.list.queryOptions({
      input: { ...state.query, ...filter },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <List
      state={state}
      query={query}
      onExport={
        can('crm.export') &&
        ((type) => client.exports.opportunities({ ...state.query, ...filter, format: type }))
      }
      isSearched={false}
      empty={empty ?? { icon: IconSearchOff, title: t('kit:list.noMatch'), text: '' }}
      columns={[
        {
          key: 'name',
          title: t('fields.name'),
          render: (row) => <Named name={row.name} under={partyOf(row)} />,
        },
        {
          key: 'stage',
          title: t('fields.stage'),
          render: ({ stage }) => <StageBadge stage={stage} />,
        },
        {
          key: 'value',
          title: t('fields.value'),
          align: 'right',
          render: (row) => <span className="numeric">{format.money(row.value, row.currency)}</span>,
        },
        {
          key: 'probability',
          title: t('fields.probability'),
          align: 'right',
          render: (row) => percent(row.probability),
        },
        {
          key: 'weightedValue',
          title: t('fields.weightedValue'),
          align: 'right',
          wideOnly: true,
          render: (row) => (
            <span className="numeric">{format.money(row.weightedValue, row.currency)}</span>
          ),
        },
        {
          key: 'expectedCloseDate',
          title: t('fields.expectedCloseDate'),
          render: (row) => <Due date={row.expectedCloseDate} isOverdue={row.isOverdue} />,
        },
        {
          key: 'assignee',
          title: t('fields.assignee'),
          wideOnly: true,
          render: (row) => row.assigneeName,
        },
      ]}
    />
  );
}

/** Whom it is with. */
export function partyOf({
  companyName,
  customerName,
  leadName,
  contactPerson,
}: Opportunity): string | null {
  return companyName ?? customerName ?? leadName ?? contactPerson;
}
