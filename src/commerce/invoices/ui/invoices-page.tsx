import { Group, SegmentedControl } from '@mantine/core';
import { IconFileInvoice, IconMailCheck } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema, idSchema } from '#core/schemas.ts';
import { api, client } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { List } from '#kit/list/list.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { invoiceKinds, invoiceStatuses } from '../rules/states.ts';
import { InvoiceName } from './invoice-rows.tsx';
import { InvoiceSheet } from './invoice-sheet.tsx';
import { InvoiceStatistics } from './invoice-statistics.tsx';
import { InvoiceStatusBadge } from './invoice-status.tsx';

const filtersSchema = z.object({
  view: z.literal('statistics').optional().catch(undefined),
  page: z.unknown().optional(),
  status: z.enum(invoiceStatuses).optional().catch(undefined),
  kind: z.enum(invoiceKinds).optional().catch(undefined),
  locationId: idSchema.optional().catch(undefined),
  from: dateSchema.optional().catch(undefined),
  to: dateSchema.optional().catch(undefined),
});

export function InvoicesPage(): ReactNode {
  const { t } = useTranslation('invoices');
  const { can } = useSession();
  const { money, wall } = useFormat();
  const state = useListState(['createdAt', 'number', 'buyerName', 'dueDate', 'gross'], 'desc');
  const [{ view, page, status, kind, ...period }, set] = useUrlState(filtersSchema);
  const showsStatistics = view === 'statistics' && can('finance.revenue');
  const query = useQuery(
    api.invoices.list.queryOptions({
      input: { ...state.query, ...period, status, kind },
      placeholderData: keepPreviousData,
      enabled: !showsStatistics,
    }),
  );
  const locations = useLocations();

  const filter = (name: string, value: string | null): void =>
    set({ [name]: value ?? undefined, page: undefined });
  const choice = (
    name: 'status' | 'kind' | 'location',
    value: string | undefined,
    options: Array<{ value: string; label: string }>,
  ): ReactNode => (
    <FilterSelect
      label={t(`filters.${name}`)}
      any={t(`filters.${name}`)}
      options={options}
      value={value}
      onChange={(chosen) => filter(name === 'location' ? 'locationId' : name, chosen ?? null)}
    />
  );
  const periodFilters = (
    <>
      {(['from', 'to'] as const).map((end) => (
        <DateField
          key={end}
          clearable
          flex="1 1 7rem"
          maw={{ sm: 180 }}
          aria-label={t(`filters.${end}`)}
          placeholder={t(`filters.${end}`)}
          minDate={end === 'to' ? period.from : undefined}
          maxDate={end === 'from' ? period.to : undefined}
          value={period[end]}
          onChange={(date) => filter(end, date)}
        />
      ))}
      {locations.length > 1 &&
        choice(
          'location',
          period.locationId,
          locations.map(({ id, name }) => ({ value: id, label: name })),
        )}
    </>
  );
  const views = can('finance.revenue') && (
    <SegmentedControl
      data={[
        { value: '', label: t('title') },
        { value: 'statistics', label: t('statistics') },
      ]}
      value={view ?? ''}
      onChange={(chosen) => filter('view', chosen || null)}
    />
  );

  if (showsStatistics)
    return (
      <Page title={t('title')} actions={views}>
        <Group gap="sm">{periodFilters}</Group>
        <InvoiceStatistics
          period={period}
          onChoose={(chosen) => set({ view: undefined, status: chosen, page: undefined })}
        />
      </Page>
    );
  return (
    <Page title={t('title')} actions={views}>
      <List
        state={state}
        query={query}
        failed={t('loadFailed')}
        onExport={
          can('finance.export') &&
          ((type) =>
            client.exports.invoices({ ...state.query, ...period, status, kind, format: type }))
        }
        empty={{ icon: IconFileInvoice, title: t('emptyTitle'), text: t('emptyText') }}
        foldsFilters
        filters={
          <>
            {choice(
              'status',
              status,
              invoiceStatuses.map((value) => ({ value, label: t(`statuses.${value}`) })),
            )}
            {choice(
              'kind',
              kind,
              invoiceKinds.map((value) => ({ value, label: t(`kinds.${value}`) })),
            )}
            {periodFilters}
          </>
        }
        columns={[
          {
            key: 'number',
            title: t('fields.number'),
            render: (row) => <InvoiceName invoice={row} />,
          },
          { key: 'buyerName', title: t('document.buyer'), render: (row) => row.buyerName },
          {
            key: 'createdAt',
            title: t('document.issueDate'),
            render: (row) => wall(row.issueDate, 'date'),
          },
          {
            key: 'dueDate',
            title: t('document.dueDate'),
            wideOnly: true,
            render: (row) => wall(row.dueDate, 'date'),
          },
          {
            key: 'status',
            title: t('fields.status'),
            render: (row) => (
              <Group component="span" gap={6} wrap="nowrap">
                <InvoiceStatusBadge status={row.status} />
                {row.emailSent && <IconMailCheck size={16} role="img" title={t('mail.emailed')} />}
              </Group>
            ),
          },
          {
            key: 'gross',
            title: t('document.total'),
            align: 'right',
            render: (row) => (
              <span className="numeric">{money(row.gross + row.rounding, row.currency)}</span>
            ),
          },
        ]}
      />
      {state.openId && <InvoiceSheet id={state.openId} onOpen={state.open} />}
    </Page>
  );
}
