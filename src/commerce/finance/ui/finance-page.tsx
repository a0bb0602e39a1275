import { Button, Group, Select, Stack, Tabs, Text } from '@mantine/core';
import { IconReceipt } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { List } from '#kit/list/list.tsx';
import { type ListState, useListState } from '#kit/list/use-list-state.ts';
import { ExportMenu } from '#kit/page/download.tsx';
import { Page } from '#kit/page/page.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { type Grouping, groupings } from '../schemas.ts';
import { FilterBar, type Filters, useFilters } from './filters.tsx';
import { OutstandingList } from './outstanding-list.tsx';
import { ReportTable } from './report-table.tsx';
import { SummaryCards } from './summary-cards.tsx';
import { TransactionForm } from './transaction-form.tsx';
import { TransactionAmount, TransactionBadge, useTransactionWords } from './transaction-parts.tsx';

const allTabs = ['transactions', 'reports', 'outstanding'] as const;
const viewSchema = z.object({
  tab: z.enum(allTabs).catch('transactions'),
  by: z.enum(groupings).catch('day'),
  page: z.unknown().optional(),
});

type Props = { newSale: ReactNode; Details: ComponentType<{ id: string; onClose: () => void }> };

export function FinancePage({ newSale, Details }: Props): ReactNode {
  const { t } = useTranslation('finance');
  const { can } = useSession();
  const state = useListState(['date', 'gross'], 'desc');
  const filters = useFilters();
  const [view, setView] = useUrlState(viewSchema);
  const seesRevenue = can('finance.revenue');
  const tabs = allTabs.filter((name) => name !== 'reports' || seesRevenue);
  const tab = tabs.find((name) => name === view.tab) ?? 'transactions';
  const filter = {
    ...filters.filter,
    searchText: tab === 'transactions' ? state.query.searchText : '',
  };
  const locations = useLocations();
  const place =
    tab === 'outstanding' ? undefined : locations.find(({ id }) => id === filter.locationId);
  const close = (): void => state.open(undefined);
  const exportOf = (by?: Grouping): ReactNode =>
    seesRevenue &&
    can('finance.export') && (
      <ExportMenu load={(format) => client.finance.export({ ...filter, format, by })} />
    );

  return (
    <Page
      title={t('title')}
      description={locations.length > 1 ? (place?.name ?? t('allLocations')) : undefined}
      actions={
        <Group gap="xs">
          {can('finance.create') && (
            <Button variant="default" onClick={() => state.open('new')}>
              {t('add')}
            </Button>
          )}
          {newSale}
        </Group>
      }
    >
      <Tabs
        keepMounted={false}
        value={tab}
        onChange={(name) => setView({ tab: tabs.find((each) => each === name), page: undefined })}
      >
        <Tabs.List mb="md">
          {tabs.map((name) => (
            <Tabs.Tab key={name} value={name}>
              {t(`tabs.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="transactions">
          <Stack>
            {seesRevenue && <SummaryCards filter={filter} />}
            <TransactionList state={state} filters={filters} exportMenu={exportOf()} />
          </Stack>
        </Tabs.Panel>
        <Tabs.Panel value="reports">
          <Stack>
            <Group gap="sm">
              <Select
                aria-label={t('groupBy')}
                w={200}
                data={groupings.map((value) => ({ value, label: t(`groupings.${value}`) }))}
                value={view.by}
                onChange={(value) => setView({ by: groupings.find((each) => each === value) })}
              />
              <FilterBar {...filters} />
              {exportOf(view.by)}
            </Group>
            <ReportTable by={view.by} filter={filter} />
          </Stack>
        </Tabs.Panel>
        <Tabs.Panel value="outstanding">
          <OutstandingList state={state} />
        </Tabs.Panel>
      </Tabs>
      {state.openId === 'new' ? (
        <TransactionForm onClose={close} />
      ) : (
        state.openId && <Details key={state.openId} id={state.openId} onClose={close} />
      )}
    </Page>
  );
}

function TransactionList({
  state,
  filters,
  exportMenu,
}: {
  state: ListState<'date' | 'gross'>;
  filters: Filters;
  exportMenu: ReactNode;
}): ReactNode {
  const { t } = useTranslation('finance');
  const format = useFormat();
  const { kindOf, methodsOf } = useTransactionWords();
  const isMixed = useLocations().length > 1 && !filters.filter.locationId;
  const query = useQuery(
    api.transactions.list.queryOptions({
      input: { ...state.query, ...filters.filter },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <List
      state={state}
      query={query}
      filters={
        <>
          <FilterBar {...filters} />
          {exportMenu}
        </>
      }
      empty={{ icon: IconReceipt, title: t('emptyTitle'), text: t('emptyText') }}
      columns={[
        {
          key: 'name',
          title: t('fields.name'),
          render: (transaction) => (
            <>
              <Text span display="block" fw={550} size="sm">
                {transaction.name}
              </Text>
              <Text span display="block" size="xs" c="dimmed">
                {[
                  `${kindOf(transaction)} #${transaction.number}`,
                  transaction.invoiceNumber,
                  isMixed && transaction.locationName,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
            </>
          ),
        },
        { key: 'date', title: t('fields.date'), render: ({ date }) => format.wall(date, 'date') },
        {
          key: 'customer',
          title: t('fields.customer'),
          render: ({ customerName }) => customerName,
        },
        { key: 'methods', title: t('fields.paymentType'), wideOnly: true, render: methodsOf },
        {
          key: 'status',
          title: t('fields.status'),
          render: (transaction) => <TransactionBadge transaction={transaction} />,
        },
        {
          key: 'gross',
          title: t('fields.amount'),
          align: 'right',
          render: (transaction) => <TransactionAmount transaction={transaction} />,
        },
      ]}
    />
  );
}
