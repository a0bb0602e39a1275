import { SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { IconCashRegister } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { List } from '#kit/list/list.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { DrawerPanels } from './drawer-panels.tsx';
import { Difference, RegisterBadge } from './register-figures.tsx';
import { RegisterLedger } from './register-ledger.tsx';

type RecordSheet = ComponentType<{ id: string; onClose: () => void }>;
type Props = { newSale: ReactNode; DayReport: RecordSheet; Details: RecordSheet };

export function TillPage({ newSale, ...sheets }: Props): ReactNode {
  const { t } = useTranslation('cash-register');
  const { holds } = useSession();
  const [{ name }] = useCurrentLocation();
  return (
    <Page title={t('till')} description={name} actions={newSale}>
      {holds(['home.cash', 'home.openCash']) ? (
        <Registers {...sheets} />
      ) : (
        <Text c="dimmed">{t('sellOnly')}</Text>
      )}
    </Page>
  );
}

function Registers({ DayReport, Details }: Omit<Props, 'newSale'>): ReactNode {
  const { t } = useTranslation('cash-register');
  const { holds } = useSession();
  const format = useFormat();
  const [location] = useCurrentLocation();
  const state = useListState(['newest']);
  const [transactionId, setTransactionId] = useState<string | null>(null);
  const { page, rowsPerPage } = state.query;
  const query = useQuery(
    api.cashRegisters.list.queryOptions({
      input: { page, rowsPerPage, locationId: location.id },
      placeholderData: keepPreviousData,
    }),
  );
  const money = (amount: number | null, currency: string): ReactNode =>
    amount !== null && <span className="numeric">{format.money(amount, currency)}</span>;
  const openOne = page === 1 ? query.data?.data.find(({ status }) => status === 'open') : undefined;
  return (
    <>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
        <DrawerPanels location={location} onReport={state.open} />
        {openOne && (
          <LatestCash
            id={openOne.id}
            onOpen={holds(['finance.view', 'finance.sell']) ? setTransactionId : undefined}
          />
        )}
      </SimpleGrid>
      <Stack gap="sm">
        <Title order={2}>{t('history')}</Title>
        <List
          isSearched={false}
          state={state}
          query={query}
          empty={{ icon: IconCashRegister, title: t('emptyTitle'), text: t('emptyText') }}
          columns={[
            {
              key: 'date',
              title: t('date'),
              render: ({ date }) => (
                <Text span fw={550} size="sm">
                  {format.wall(date, 'day')}
                </Text>
              ),
            },
            {
              key: 'status',
              title: t('state'),
              render: (register) => <RegisterBadge register={register} />,
            },
            {
              key: 'opening',
              title: t('figures.opening'),
              align: 'right',
              wideOnly: true,
              render: (row) => money(row.openingBalance, row.currency),
            },
            {
              key: 'sales',
              title: t('figures.sales'),
              align: 'right',
              wideOnly: true,
              render: (row) => money(row.sales, row.currency),
            },
            {
              key: 'counted',
              title: t('figures.counted'),
              align: 'right',
              render: (row) => money(row.actualBalance, row.currency),
            },
            {
              key: 'difference',
              title: t('figures.difference'),
              align: 'right',
              render: ({ difference, currency }) =>
                difference !== null && <Difference amount={difference} currency={currency} />,
            },
          ]}
        />
      </Stack>
      {state.openId && <DayReport id={state.openId} onClose={() => state.open(undefined)} />}
      {transactionId && <Details id={transactionId} onClose={() => setTransactionId(null)} />}
    </>
  );
}

function LatestCash({
  id,
  onOpen,
}: {
  id: string;
  onOpen?: (transactionId: string) => void;
}): ReactNode {
  const { t } = useTranslation('cash-register');
  const { data } = useQuery(api.cashRegisters.get.queryOptions({ input: { id } }));
  return (
    data && (
      <Panel title={t('latest')}>
        <RegisterLedger
          entries={data.transactions.slice(-5).toReversed()}
          currency={data.currency}
          onOpen={onOpen}
        />
      </Panel>
    )
  );
}
