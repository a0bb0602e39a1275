import { Badge, Stack, Text } from '@mantine/core';
import { IconTruckDelivery } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { Facts, type TabProps } from '#commerce/stock/ui/parts.tsx';
import { useBatchName } from '#commerce/stock/ui/use-batch-name.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useSession } from '#kit/session/use-session.ts';
import type { Delivery } from '../schemas.ts';
import { DeliveryForm } from './delivery-form.tsx';
import { ItemList, TotalsBlock } from './document-parts.tsx';

export function DeliveriesTab({ locationId }: TabProps): ReactNode {
  const { t } = useTranslation(['purchasing', 'stock']);
  const { can } = useSession();
  const { money, wall } = useFormat();
  const state = useListState(['newest']);
  const input = { ...state.query, locationId, sortOrder: 'desc' as const };
  const query = useQuery(
    api.deliveries.list.queryOptions({ input, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.deliveries.get.queryOptions(openedOptions(state)));
  const close = (): void => state.open(undefined);

  return (
    <>
      <List
        state={state}
        query={query}
        filters={
          can('stock.edit') && <AddButton label={t('receive')} onClick={() => state.open('new')} />
        }
        empty={{ icon: IconTruckDelivery, title: t('noDeliveries'), text: t('noDeliveriesText') }}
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
            key: 'outcome',
            title: t('stock:fields.label'),
            render: ({ outcome }) => (
              <Badge component="span" color={outcome === 'full' ? 'green' : 'yellow'}>
                {t(`outcomes.${outcome}`)}
              </Badge>
            ),
          },
          { key: 'supplier', title: t('fields.supplier'), render: (row) => row.supplierName },
          { key: 'order', title: t('order'), wideOnly: true, render: (row) => row.orderNumber },
          {
            key: 'date',
            title: t('fields.deliveryDate'),
            render: (row) => wall(row.deliveryDate, 'date'),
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
        {(delivery) =>
          delivery ? (
            <DeliverySheet delivery={delivery} onClose={close} />
          ) : (
            <DeliveryForm onClose={close} />
          )
        }
      </OpenedRecord>
    </>
  );
}

function DeliverySheet({
  delivery,
  onClose,
}: {
  delivery: Delivery;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['purchasing', 'stock']);
  const { wall, language } = useFormat();
  const amount = useQuantity();
  const batchName = useBatchName();
  const { currency, homeCurrency } = delivery;
  const rate = delivery.exchangeRate.toLocaleString(language, { maximumFractionDigits: 6 });
  return (
    <Sheet title={`${t('receipt')} ${delivery.number}`} onClose={onClose}>
      <SheetBody>
        <Stack>
          <Facts
            facts={[
              [t('fields.supplier'), delivery.supplierName],
              [t('stock:fields.location'), delivery.locationName],
              [t('fields.deliveryDate'), wall(delivery.deliveryDate, 'date')],
              [t('order'), delivery.orderNumber ?? t('noOrder')],
              [t('stock:fields.deliveryNoteNumber'), delivery.deliveryNoteNumber],
              [t('stock:fields.invoiceNumber'), delivery.invoiceNumber],
              [t('stock:fields.notes'), delivery.notes],
            ]}
          />
          <ItemList
            document={delivery}
            remarksOf={(item) => [
              batchName(item),
              item.qualityGrade && t(`stock:grades.${item.qualityGrade}`),
              item.rejectedQuantity > 0 &&
                t('rejected', { quantity: amount(item.rejectedQuantity, item.unit) }),
              item.defectReason,
            ]}
          />
          {currency !== homeCurrency && (
            <>
              <Text size="sm" c="dimmed" ta="right">
                {t('rate', { from: currency.toUpperCase(), rate, to: homeCurrency.toUpperCase() })}
              </Text>
              <TotalsBlock totals={delivery.homeTotals} currency={homeCurrency} />
            </>
          )}
        </Stack>
      </SheetBody>
    </Sheet>
  );
}
