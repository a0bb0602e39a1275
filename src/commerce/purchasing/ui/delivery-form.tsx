import { SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { tidy } from '#commerce/stock/rules/quantities.ts';
import { GradeSelect } from '#commerce/stock/ui/parts.tsx';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { Fold } from '#kit/form/fold.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { type FormControls, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { type Delivery, type NewDelivery, newDeliverySchema, type Order } from '../schemas.ts';
import { type GoodsValues, ItemFields, TermsFields } from './goods-fields.tsx';
import { useBlankGoods } from './use-blank-goods.ts';

type Values = Omit<NewDelivery, 'items'> &
  Omit<GoodsValues, 'items'> & {
    items: Array<NewDelivery['items'][number] & GoodsValues['items'][number]>;
  };

/** For an order, it starts with everything that is still to come. */
export function DeliveryForm({
  order,
  onClose,
}: {
  order?: Order;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['purchasing', 'stock', 'kit']);
  const { defaultCurrency } = useSession().company;
  const [current] = useCurrentLocation();
  const location = useLocations().find(({ id }) => id === order?.locationId) ?? current;
  const deliveryDate = useToday(location.timeZone);
  const blank = useBlankGoods();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const { data: next } = useQuery(api.purchaseOrders.nextNumbers.queryOptions());
  const form = useSchemaForm<Values, Delivery>({
    schema: newDeliverySchema,
    values: {
      ...(order ? outstandingOf(order) : { ...blank, items: [] }),
      deliveryDate,
      exchangeRate: null,
    },
    save: (values) => client.deliveries.create(values, { context: { idempotencyKey } }),
    onSaved({ outcome, number }) {
      toastSaved(t(`received.${outcome}`, { number }));
      onClose();
    },
  });
  const { currency } = form.values;

  return (
    <FormSheet
      form={form}
      title={`${t('receipt')} ${next?.delivery ?? ''}`}
      submitLabel={t('receiveSubmit')}
      onClose={onClose}
    >
      <FieldPair>
        <TermsFields form={form} isFixed={Boolean(order)} />
        {(['deliveryNoteNumber', 'invoiceNumber'] as const).map((field) => (
          <TextInput key={field} label={t(`stock:fields.${field}`)} {...form.field(field)} />
        ))}
        <DateField label={t('fields.deliveryDate')} {...form.field('deliveryDate')} />
        {currency !== defaultCurrency && (
          <QuantityInput
            required
            unit={defaultCurrency.toUpperCase()}
            decimalScale={6}
            label={t('fields.exchangeRate')}
            description={t('fields.exchangeHint', { currency: currency.toUpperCase() })}
            {...optionalField(form, 'exchangeRate')}
          />
        )}
      </FieldPair>
      <ItemFields
        form={form}
        details={(path, unit) => <GoodsDetails form={form} path={path} unit={unit} />}
      />
      <Textarea autosize minRows={2} label={t('kit:fields.notes')} {...form.field('notes')} />
    </FormSheet>
  );
}

function outstandingOf({ id, supplierId, locationId, currency, priceType, items }: Order): Values {
  return {
    orderId: id,
    supplierId: supplierId ?? '',
    locationId,
    currency,
    priceType,
    notes: null,
    items: items
      .map((item) => ({ ...item, quantity: tidy(item.quantity - item.receivedQuantity) }))
      .filter((item) => item.quantity > 0),
  };
}

function GoodsDetails({
  form,
  path,
  unit,
}: {
  form: FormControls;
  path: string;
  unit: string;
}): ReactNode {
  const { t } = useTranslation(['purchasing', 'stock']);
  const at = (field: string): string => `${path}.${field}`;
  return (
    <Fold
      title={t('itemDetails')}
      form={form}
      paths={['batchNumber', 'rejectedQuantity', 'defectReason'].map(at)}
    >
      <SimpleGrid cols={2} spacing="xs">
        <TextInput label={t('stock:fields.batchNumber')} {...form.field(at('batchNumber'))} />
        <DateField
          clearable
          label={t('stock:fields.expiryDate')}
          {...form.field(at('expiryDate'))}
        />
        <GradeSelect {...form.field(at('qualityGrade'))} />
        <QuantityInput
          unit={unit}
          decimalScale={3}
          label={t('fields.rejectedQuantity')}
          {...form.field(at('rejectedQuantity'))}
          onChange={(value) => form.set(at('rejectedQuantity'), value === '' ? undefined : value)}
        />
      </SimpleGrid>
      <TextInput label={t('stock:fields.defectReason')} {...form.field(at('defectReason'))} />
    </Fold>
  );
}
