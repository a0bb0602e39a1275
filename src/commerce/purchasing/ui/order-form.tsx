import { Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { type Order, orderFieldsSchema } from '../schemas.ts';
import { type GoodsValues, ItemFields, TermsFields } from './goods-fields.tsx';
import { useBlankGoods } from './use-blank-goods.ts';

/** `onClose` gets the order's id if it has one by then. */
export function OrderForm({
  order,
  onClose,
}: {
  order?: Order;
  onClose: (id?: string) => void;
}): ReactNode {
  const { t } = useTranslation(['purchasing', 'kit']);
  const blank = useBlankGoods();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const { data: next } = useQuery(api.purchaseOrders.nextNumbers.queryOptions({ enabled: !order }));
  const form = useSchemaForm<GoodsValues & Pick<Order, 'expectedDate'>, Order>({
    schema: orderFieldsSchema,
    values: order
      ? { ...order, supplierId: order.supplierId ?? '' }
      : { ...blank, expectedDate: null },
    save: (values, patch) =>
      order
        ? client.purchaseOrders.update({ ...patch, id: order.id })
        : client.purchaseOrders.create(values, { context: { idempotencyKey } }),
    onSaved({ id }) {
      toastSaved(t('orderSaved'));
      onClose(id);
    },
  });

  return (
    <FormSheet
      form={form}
      title={`${t('order')} ${order?.number ?? next?.order ?? ''}`}
      submitLabel={t('saveDraft')}
      onClose={() => onClose(order?.id)}
    >
      <FieldPair>
        <TermsFields form={form} />
        <DateField clearable label={t('fields.expectedDate')} {...form.field('expectedDate')} />
      </FieldPair>
      <ItemFields form={form} />
      <Textarea autosize minRows={2} label={t('kit:fields.notes')} {...form.field('notes')} />
    </FormSheet>
  );
}
