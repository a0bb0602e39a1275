import { Badge, Text } from '@mantine/core';
import { IconArrowsExchange } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { dateSchema, idSchema } from '#core/schemas.ts';
import { api, client } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { movementTypes } from '../rules/movement-types.ts';
import { valueOf } from '../rules/quantities.ts';
import { type Movement, movementTexts } from '../schemas.ts';
import { Facts, ProductSelect, type TabProps } from './parts.tsx';
import { useBatchName } from './use-batch-name.ts';

const filterSchema = z.object({
  type: z.enum(movementTypes).optional().catch(undefined),
  productId: idSchema.optional().catch(undefined),
  from: dateSchema.optional().catch(undefined),
  to: dateSchema.optional().catch(undefined),
  page: z.unknown().optional(),
});
const narrow = { flex: '1 1 140px', maw: { sm: 190 } };

export function MovementsTab({ locationId }: TabProps): ReactNode {
  const { t } = useTranslation(['stock', 'kit']);
  const { can } = useSession();
  const { wall } = useFormat();
  const state = useListState(['newest']);
  const [{ page: _, ...filter }, set] = useUrlState(filterSchema);
  const input = { ...state.query, ...filter, locationId, sortOrder: 'desc' as const };
  const query = useQuery(
    api.stock.movements.queryOptions({ input, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.stock.movement.queryOptions(openedOptions(state)));
  const narrowTo = (changes: typeof filter): void => set({ ...changes, page: undefined });
  const clearing = { clearable: true, clearButtonProps: { 'aria-label': t('kit:form.clear') } };

  return (
    <>
      <List
        state={state}
        query={query}
        empty={{ icon: IconArrowsExchange, title: t('noMovements'), text: t('noMovementsText') }}
        foldsFilters
        filters={
          <>
            <ProductSelect
              {...narrow}
              {...clearing}
              aria-label={t('fields.product')}
              placeholder={t('fields.product')}
              value={filter.productId}
              onChange={(id) => narrowTo({ productId: id ?? undefined })}
            />
            <FilterSelect
              label={t('fields.type')}
              any={t('allTypes')}
              options={movementTypes.map((value) => ({ value, label: t(`types.${value}`) }))}
              value={filter.type}
              onChange={(type) => narrowTo({ type })}
            />
            {(['from', 'to'] as const).map((end) => (
              <DateField
                key={end}
                {...narrow}
                clearable
                aria-label={t(`fields.${end}`)}
                placeholder={t(`fields.${end}`)}
                value={filter[end]}
                onChange={(date) => narrowTo({ [end]: date ?? undefined })}
              />
            ))}
          </>
        }
        onExport={
          can('stock.export') && ((format) => client.stock.exportMovements({ ...input, format }))
        }
        columns={[
          {
            key: 'product',
            title: t('fields.product'),
            render: (row) => (
              <Text span inherit fw={550}>
                {row.productName}
              </Text>
            ),
          },
          { key: 'type', title: t('fields.type'), render: ({ type }) => t(`types.${type}`) },
          {
            key: 'quantity',
            title: t('fields.quantity'),
            align: 'right',
            render: (row) => <Change movement={row} locationId={locationId} />,
          },
          { key: 'location', title: t('fields.location'), wideOnly: true, render: placesOf },
          {
            key: 'reference',
            title: t('fields.reference'),
            wideOnly: true,
            render: (row) => row.reference ?? row.purchaseOrderNumber ?? row.supplierName,
          },
          {
            key: 'createdAt',
            title: t('fields.createdAt'),
            render: ({ createdAt }) => (
              <span className="numeric">{wall(createdAt, 'dateTime')}</span>
            ),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(movement) =>
          movement && (
            <Sheet title={t(`types.${movement.type}`)} onClose={() => state.open(undefined)}>
              <SheetBody>
                <MovementFacts movement={movement} />
              </SheetBody>
            </Sheet>
          )
        }
      </OpenedRecord>
    </>
  );
}

function placesOf({ type, locationName, toLocationName }: Movement): string {
  return type === 'transfer' ? `${locationName} → ${toLocationName}` : locationName;
}

/** Signed as the shown location sees it. What changes nothing there has no sign. */
function Change({ movement, locationId }: TabProps & { movement: Movement }): ReactNode {
  const { t } = useTranslation('stock');
  const amount = useQuantity();
  const { quantity, shortage, unit } = movement;
  const touches = (id: string | null): number => Number(id !== null && id === (locationId ?? id));
  const sign = touches(movement.toLocationId) - touches(movement.fromLocationId);
  return (
    <>
      {shortage > 0 && (
        <Badge component="span" color="red" mr="xs" miw="max-content">
          {t('short', { quantity: amount(shortage, unit) })}
        </Badge>
      )}
      <Text span inherit className="numeric" c={sign === 0 ? 'dimmed' : undefined}>
        {sign === 0 ? amount(quantity, unit) : amount(sign * quantity, unit, 'change')}
      </Text>
    </>
  );
}

function MovementFacts({ movement }: { movement: Movement }): ReactNode {
  const { t } = useTranslation('stock');
  const { defaultCurrency: currency } = useSession().company;
  const { money, wall } = useFormat();
  const amount = useQuantity();
  const batchName = useBatchName();
  const { unitPrice, qualityGrade, batches, unit } = movement;
  return (
    <Facts
      facts={[
        [t('fields.product'), movement.productName],
        [t('fields.quantity'), <Change key="change" movement={movement} />],
        [t('fields.location'), placesOf(movement)],
        [t('fields.createdAt'), wall(movement.createdAt, 'dateTime')],
        [
          t('fields.unitPrice'),
          unitPrice !== null && money(valueOf(1, unitPrice, currency), currency),
        ],
        [
          t('batches'),
          batches.map((batch) => `${batchName(batch)}: ${amount(batch.quantity, unit)}`).join('\n'),
        ],
        [t('fields.qualityGrade'), qualityGrade && t(`grades.${qualityGrade}`)],
        [t('fields.documentationRequired'), movement.documentationRequired && t('yes')],
        ...movementTexts.map((field): [string, ReactNode] => [
          t(`fields.${field}`),
          movement[field],
        ]),
      ]}
    />
  );
}
