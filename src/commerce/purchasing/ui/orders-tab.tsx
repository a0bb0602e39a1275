import { Text } from '@mantine/core';
import { IconFileInvoice } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import type { TabProps } from '#commerce/stock/ui/parts.tsx';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { orderStatuses } from '../schemas.ts';
import { OrderBadges } from './document-parts.tsx';
import { OrderForm } from './order-form.tsx';
import { OrderSheet } from './order-sheet.tsx';

const filterSchema = z.object({
  status: z.enum(orderStatuses).optional().catch(undefined),
  page: z.unknown().optional(),
});

export function OrdersTab({ locationId }: TabProps): ReactNode {
  const { t } = useTranslation(['purchasing', 'stock']);
  const { can } = useSession();
  const { money, wall } = useFormat();
  const state = useListState(['newest']);
  const [{ status }, set] = useUrlState(filterSchema);
  const input = { ...state.query, locationId, status, sortOrder: 'desc' as const };
  const query = useQuery(
    api.purchaseOrders.list.queryOptions({ input, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.purchaseOrders.get.queryOptions(openedOptions(state)));

  return (
    <>
      <List
        state={state}
        query={query}
        filters={
          <>
            <FilterSelect
              label={t('stock:fields.label')}
              any={t('allStatuses')}
              options={orderStatuses.map((value) => ({ value, label: t(`statuses.${value}`) }))}
              value={status}
              onChange={(value) => set({ status: value, page: undefined })}
            />
            {can('stock.create') && (
              <AddButton label={t('newOrder')} onClick={() => state.open('new')} />
            )}
          </>
        }
        empty={{ icon: IconFileInvoice, title: t('noOrders'), text: t('noOrdersText') }}
        columns={[
          {
            key: 'number',
            title: t('fields.number'),
            render: ({ number }) => (
              <Text span inherit fw={550} className="numeric">
                {number}
              </Text>
            ),
          },
          {
            key: 'status',
            title: t('stock:fields.label'),
            render: (row) => <OrderBadges order={row} />,
          },
          { key: 'supplier', title: t('fields.supplier'), render: (row) => row.supplierName },
          {
            key: 'location',
            title: t('fields.location'),
            wideOnly: true,
            render: (row) => row.locationName,
          },
          {
            key: 'expected',
            title: t('fields.expectedDate'),
            wideOnly: true,
            render: ({ expectedDate }) => expectedDate && wall(expectedDate, 'date'),
          },
          {
            key: 'total',
            title: t('totals.gross'),
            align: 'right',
            render: (row) => (
              <span className="numeric">{money(row.totals.gross, row.currency)}</span>
            ),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(order) =>
          order ? (
            <OrderSheet key={order.id} order={order} onClose={() => state.open(undefined)} />
          ) : (
            <OrderForm onClose={state.open} />
          )
        }
      </OpenedRecord>
    </>
  );
}
