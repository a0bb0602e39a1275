import { ActionIcon, Text } from '@mantine/core';
import { IconSettings, IconShoppingBag } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { orderStatuses, type ShopSettings } from '../schemas.ts';
import { ShopSettingsDialog } from './order-dialogs.tsx';
import { OrderBadge, paymentOf } from './order-parts.tsx';
import { OrderSheet } from './order-sheet.tsx';

const viewSchema = z.object({
  status: z.enum(orderStatuses).optional().catch(undefined),
  page: z.unknown().optional(),
});

export function OrdersPage(): ReactNode {
  const { t } = useTranslation(['orders', 'kit']);
  const { can } = useSession();
  const format = useFormat();
  const state = useListState(['number', 'amount'], 'desc');
  const [{ status }, setView] = useUrlState(viewSchema);
  const [settings, setSettings] = useState<ShopSettings>();
  const { run, isBusy } = useAction();
  const query = useQuery(
    api.orders.list.queryOptions({
      input: { ...state.query, status },
      placeholderData: keepPreviousData,
    }),
  );
  const opened = useQuery(api.orders.get.queryOptions(openedOptions(state)));

  return (
    <Page
      title={t('title')}
      actions={
        can('company.edit') && (
          <ActionIcon
            variant="default"
            aria-label={t('settings.title')}
            loading={isBusy}
            onClick={() => run(async () => setSettings(await client.orders.settings()))}
          >
            <IconSettings size={18} />
          </ActionIcon>
        )
      }
    >
      <List
        state={state}
        query={query}
        onExport={
          can('finance.export') &&
          ((type) => client.exports.orders({ ...state.query, status, format: type }))
        }
        filters={
          <FilterSelect
            label={t('fields.status')}
            any={t('allStatuses')}
            options={orderStatuses.map((value) => ({ value, label: t(`statuses.${value}`) }))}
            value={status}
            onChange={(value) => setView({ status: value, page: undefined })}
          />
        }
        empty={{
          icon: IconShoppingBag,
          title: t(status ? 'kit:list.noMatch' : 'emptyTitle'),
          text: t('emptyText'),
        }}
        columns={[
          {
            key: 'number',
            title: t('fields.number'),
            render: ({ number, customerName }) => (
              <Text span fw={550} size="sm">
                #{number} · {customerName}
              </Text>
            ),
          },
          {
            key: 'items',
            title: t('fields.items'),
            wideOnly: true,
            render: ({ items }) => items.map(({ name }) => name).join(', '),
          },
          {
            key: 'date',
            title: t('fields.date'),
            render: ({ createdAt }) => format.wall(createdAt, 'dateTime'),
          },
          {
            key: 'location',
            title: t('fields.location'),
            wideOnly: true,
            render: (order) => order.locationName,
          },
          {
            key: 'payment',
            title: t('fields.payment'),
            render: (order) => t(`payments.${paymentOf(order)}`),
          },
          {
            key: 'status',
            title: t('fields.status'),
            render: (order) => <OrderBadge order={order} />,
          },
          {
            key: 'amount',
            title: t('fields.amount'),
            align: 'right',
            render: ({ amount, currency }) => (
              <span className="numeric">{format.money(amount, currency)}</span>
            ),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(order) => order && <OrderSheet order={order} onClose={() => state.open(undefined)} />}
      </OpenedRecord>
      {settings && (
        <ShopSettingsDialog settings={settings} onClose={() => setSettings(undefined)} />
      )}
    </Page>
  );
}
