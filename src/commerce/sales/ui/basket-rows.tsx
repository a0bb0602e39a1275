import { CloseButton, Group, Select, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isPiece } from '#catalogue/products/rules/units.ts';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import type { Quote, TillInfo } from '../schemas.ts';
import type { SaleValues } from './sale-values.ts';
import classes from './sales.module.css';

type Props = { form: SchemaForm<SaleValues>; employees: TillInfo['employees']; quote?: Quote };

export function BasketRows({ form, employees, quote }: Props): ReactNode {
  const { t } = useTranslation(['sales', 'products', 'kit']);
  const amount = useQuantity();
  const { items, currency } = form.values;
  // A row of new gift cards becomes several lines, so rows are matched with the other lines in order.
  const quoted =
    quote?.lines.filter(({ kind, voucherId }) => kind !== 'giftCard' || voucherId) ?? [];
  const priced = items.filter(({ giftCard }) => !giftCard);

  return items.map((row, index) => {
    const at = (name: string): string => `items.${index}.${name}`;
    const line = quoted[priced.indexOf(row)];
    const shortage = quote?.shortages.find(({ productId }) => productId === row.productId);
    const isSingle = Boolean(row.voucherId ?? row.event);
    return (
      <div key={row.key} role="group" aria-label={row.name} className={classes.row}>
        <Group justify="space-between" wrap="nowrap" className={classes.name}>
          <Text fw={550} size="sm">
            {row.name}
            {shortage && (
              <Text span role="alert" display="block" size="xs" c="var(--mantine-color-error)">
                {t('items.short', { quantity: amount(shortage.available, row.unit) })}
              </Text>
            )}
          </Text>
          <CloseButton
            aria-label={t('items.remove', { name: row.name })}
            onClick={() => form.set('items', items.toSpliced(index, 1))}
          />
        </Group>
        {row.giftCard ? (
          <TextInput
            aria-label={t('items.owner')}
            placeholder={t('items.owner')}
            {...form.field(at('giftCard.ownerName'))}
          />
        ) : (
          <Select
            aria-label={t('items.employee')}
            placeholder={t('items.employee')}
            clearable
            clearButtonProps={{ 'aria-label': t('kit:form.clear') }}
            data={employees.map(({ id, name }) => ({ value: id, label: name }))}
            {...form.field(at('employeeId'))}
            value={row.employeeId ?? null}
          />
        )}
        <QuantityInput
          aria-label={t('items.quantity')}
          unit={t(`products:units.${row.unit}`)}
          decimalScale={isPiece(row.unit) ? undefined : 3}
          disabled={isSingle}
          {...form.field(at('quantity'))}
        />
        <MoneyInput
          aria-label={t(row.giftCard ? 'items.value' : 'items.price')}
          placeholder={t(row.giftCard ? 'items.value' : 'items.price')}
          currency={currency}
          disabled={Boolean(row.voucherId)}
          {...form.field(at('unitPrice'))}
          value={row.unitPrice ?? (line?.name === row.name ? line.unitPrice : row.listPrice) ?? ''}
        />
      </div>
    );
  });
}
