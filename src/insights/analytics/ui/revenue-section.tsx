import { Button, SimpleGrid } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toMajorUnits } from '#core/money.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Chart } from '#kit/report/chart.tsx';
import { ReportTable } from '#kit/report/report-table.tsx';
import { useNumbers } from '#kit/report/use-numbers.ts';
import { revenueFigures } from '../rules/figures.ts';
import { figuresOf, type Revenue } from '../schemas.ts';
import { FigureCards } from './figure-cards.tsx';
import { FigureSection, TablePanel } from './figure-section.tsx';
import type { View } from './view.ts';

const shortList = 8;

export function RevenueSection({ view }: { view: View }): ReactNode {
  const query = useQuery(
    api.analytics.revenue.queryOptions({ input: view.query, placeholderData: keepPreviousData }),
  );
  return (
    <FigureSection view={view} name="revenue" query={query}>
      {(revenue) => (
        <>
          <FigureCards
            view={view}
            names={figuresOf.revenue}
            sums={revenue}
            figures={revenueFigures}
          />
          <TimePanel view={view} revenue={revenue} />
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
            <ItemsPanel view={view} revenue={revenue} table="services" />
            <ItemsPanel view={view} revenue={revenue} table="products" />
          </SimpleGrid>
          <EmployeesPanel view={view} revenue={revenue} />
        </>
      )}
    </FigureSection>
  );
}

type Props = { view: View; revenue: Revenue };

function TimePanel({ view, revenue: { time, currency } }: Props): ReactNode {
  const { t } = useTranslation('analytics');
  const format = useFormat();
  return (
    <TablePanel view={view} table="time">
      <Chart
        label={t('tables.time')}
        names={{ value: t('current'), beside: t('previous') }}
        points={time.map(({ from, to, revenue, previousRevenue }) => ({
          label: format.wallRange(from, to, 'shortDate'),
          value: revenue,
          beside: previousRevenue,
        }))}
        format={(amount) => format.money(amount, currency)}
        formatAxis={(amount) =>
          toMajorUnits(amount, currency).toLocaleString(format.language, { notation: 'compact' })
        }
        onOpen={(index) =>
          view.opener({ figure: 'revenue', from: time[index]?.from, to: time[index]?.to })?.()
        }
      />
    </TablePanel>
  );
}

function ItemsPanel({
  view,
  revenue,
  table,
}: Props & { table: 'services' | 'products' }): ReactNode {
  const { t } = useTranslation('analytics');
  const format = useFormat();
  const { count } = useNumbers();
  const [showsAll, setShowsAll] = useState(false);
  const items = revenue[table];
  return (
    <TablePanel view={view} table={table}>
      <ReportTable
        columns={[t('columns.name'), t('figures.revenue'), t('previous'), t('columns.quantity')]}
        lines={items.slice(0, showsAll ? undefined : shortList).map((item) => ({
          key: item.id ?? '',
          label: item.name ?? '',
          size: item.revenue,
          cells: [
            format.money(item.revenue, revenue.currency),
            format.money(item.previousRevenue, revenue.currency),
            count(item.quantity),
          ],
          onOpen: view.opener({
            figure: 'revenue',
            name: item.name ?? undefined,
            [table === 'services' ? 'serviceId' : 'productId']: item.id,
          }),
        }))}
      />
      {!showsAll && items.length > shortList && (
        <Button variant="subtle" size="xs" mr="auto" onClick={() => setShowsAll(true)}>
          {t('showAll', { number: items.length })}
        </Button>
      )}
    </TablePanel>
  );
}

function EmployeesPanel({ view, revenue: { employees, currency } }: Props): ReactNode {
  const { t } = useTranslation('analytics');
  const format = useFormat();
  return (
    <TablePanel view={view} table="employees">
      <ReportTable
        columns={[
          t('columns.name'),
          t('figures.revenue'),
          t('previous'),
          t('figures.tips'),
          t('figures.commission'),
        ]}
        lines={employees.map(({ id, name, revenue, previousRevenue, tips, commission }) => ({
          key: id ?? '',
          label: name ?? t('nobody'),
          size: revenue,
          cells: [revenue, previousRevenue, tips, commission].map((amount) =>
            format.money(amount, currency),
          ),
          onOpen: view.opener({
            figure: 'revenue',
            name: name ?? t('nobody'),
            ...(id ? { employeeId: id } : { unassigned: true }),
          }),
        }))}
      />
    </TablePanel>
  );
}
