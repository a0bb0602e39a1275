import { Table } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sum } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Figures } from '#kit/page/figures.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Panel } from '#kit/page/panel.tsx';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import { columnsOf, isMoney, type ReportColumn, rowLabel } from '../rules/report-labels.ts';
import type { Filter, Grouping, ReportRow } from '../schemas.ts';
import { useHomeFirst } from './transaction-parts.tsx';
import classes from './finance.module.css';

export function ReportTable({ by, filter }: { by: Grouping; filter: Partial<Filter> }): ReactNode {
  const { t } = useTranslation('finance');
  const homeFirst = useHomeFirst();
  const query = useQuery(api.finance.report.queryOptions({ input: { ...filter, by } }));
  return (
    <Loaded query={query}>
      {({ data }) =>
        data.length === 0 ? (
          <div className="surface">
            <EmptyState icon={IconChartBar} title={t('emptyTitle')} text={t('emptyText')} />
          </div>
        ) : (
          Array.from(
            groupBy(data.toSorted(homeFirst), ({ currency }) => currency),
            ([currency, rows]) => (
              <CurrencyTable key={currency} by={by} currency={currency} rows={rows} />
            ),
          )
        )
      }
    </Loaded>
  );
}

function CurrencyTable({
  by,
  currency,
  rows,
}: {
  by: Grouping;
  currency: string;
  rows: ReportRow[];
}): ReactNode {
  const { t } = useTranslation('finance');
  const format = useFormat();
  const columns = columnsOf(by);
  const largest = Math.max(1, ...rows.map(({ gross }) => gross));
  const title = `${t(`groupings.${by}`)} · ${currency.toUpperCase()}`;
  const labelOf = (row: ReportRow): string =>
    by === 'day' && row.key
      ? format.wall(row.key, 'day')
      : rowLabel(by, row, (key) => t(key), format.language);
  const totalLabel = t(by === 'paymentType' ? 'totals.money' : 'totals.total');
  const totalOf = (key: ReportColumn['key']): string =>
    format.money(
      sum(rows.filter((row) => by !== 'paymentType' || isMoney(row)).map((row) => row[key])),
      currency,
    );

  if (useIsPhone()) {
    const detailOf = (row: ReportRow): string =>
      columns
        .filter(({ key }) => key !== 'gross' && row[key] !== 0)
        .map(({ key, label }) => `${t(`columns.${label}`)} ${format.money(row[key], currency)}`)
        .join(' · ');
    return (
      <Panel title={title}>
        <Figures
          rows={[
            ...rows.map((row) => ({
              label: labelOf(row),
              detail: detailOf(row),
              value: format.money(row.gross, currency),
            })),
            { label: totalLabel, value: totalOf('gross'), isTotal: true },
          ]}
        />
      </Panel>
    );
  }
  return (
    // It may scroll sideways, so the keyboard must be able to reach it.
    <section className={`surface ${classes.report}`} aria-label={title} tabIndex={0}>
      <Table horizontalSpacing="md" verticalSpacing="xs" className="numeric">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{title}</Table.Th>
            <Table.Th>{t('columns.count')}</Table.Th>
            {columns.map(({ key, label }) => (
              <Table.Th key={key}>{t(`columns.${label}`)}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={`${row.key} ${row.name}`}>
              <Table.Td>
                {labelOf(row)}
                <div
                  className={classes.bar}
                  style={{ width: `${Math.max(0, (row.gross / largest) * 100)}%` }}
                />
              </Table.Td>
              <Table.Td>{row.count}</Table.Td>
              {columns.map(({ key }) => (
                <Table.Td key={key}>{format.money(row[key], currency)}</Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
        <Table.Tfoot>
          <Table.Tr>
            <Table.Th colSpan={2}>{totalLabel}</Table.Th>
            {columns.map(({ key }) => (
              <Table.Th key={key}>{totalOf(key)}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Tfoot>
      </Table>
    </section>
  );
}
