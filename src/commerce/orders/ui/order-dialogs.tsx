import { Checkbox, Switch, Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { RegisterRemedy } from '#commerce/cash-register/ui/drawer-panels.tsx';
import {
  blankTender,
  methodSchema,
  tendersOf,
  tenderValuesSchema,
} from '#commerce/sales/ui/sale-values.ts';
import { TenderFields } from '#commerce/sales/ui/tender-fields.tsx';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import {
  handOverSchema,
  type Order,
  orderRefundSchema,
  type ShopSettings,
  shopSettingsSchema,
} from '../schemas.ts';

type Props = { order: Order; onClose: () => void };

const tenderSchema = z.object({ ...tenderValuesSchema.shape, ...methodSchema.shape });
const blankHandOver = { ...blankTender, dropCoupon: false, dropGiftCard: false };

function closing(message: string, onClose: () => void): () => void {
  return () => {
    toastSaved(message);
    onClose();
  };
}

export function HandOverDialog({ order, onClose }: Props): ReactNode {
  const { t } = useTranslation('orders');
  const { money } = useFormat();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const { id, currency, couponCode, giftCardAmount } = order;
  const dueOf = ({ dropCoupon, dropGiftCard }: typeof blankHandOver): number =>
    (dropCoupon ? order.subtotal : order.amount) - (dropGiftCard ? 0 : giftCardAmount);
  const form = useSchemaForm({
    schema: tenderSchema,
    values: blankHandOver,
    save: (values) =>
      client.orders.complete(
        handOverSchema.parse({
          ...values,
          id,
          payments: tendersOf(values, dueOf(values), currency),
        }),
        { context: { idempotencyKey } },
      ),
    onSaved: closing(t('handOver.done'), onClose),
  });
  const toPay = dueOf(form.values);
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('actions.pay')}
      submitLabel={t('actions.complete')}
      remedy={<RegisterRemedy failure={form.failure} />}
      onClose={onClose}
    >
      <Figures
        rows={[{ label: t('fields.amount'), value: money(toPay, currency), isTotal: true }]}
      />
      {couponCode && (
        <Checkbox
          label={t('handOver.dropCoupon', { code: couponCode })}
          {...form.toggle('dropCoupon')}
        />
      )}
      {giftCardAmount > 0 && (
        <Checkbox
          label={t('handOver.dropGiftCard', { amount: money(giftCardAmount, currency) })}
          {...form.toggle('dropGiftCard')}
        />
      )}
      <TenderFields form={form} toPay={toPay} currency={currency} />
    </FormSheet>
  );
}

export function RefundDialog({ order, onClose }: Props): ReactNode {
  const { t } = useTranslation('orders');
  const form = useSchemaForm({
    schema: orderRefundSchema,
    values: { id: order.id, reason: '' },
    save: (values) => client.orders.refund(values),
    onSaved: closing(t('refund.done'), onClose),
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('actions.refund')}
      submitLabel={t('actions.refund')}
      onClose={onClose}
    >
      <Text size="sm">{t('refund.text')}</Text>
      <Textarea required data-autofocus label={t('refund.reason')} {...form.field('reason')} />
    </FormSheet>
  );
}

export function ShopSettingsDialog({
  settings,
  onClose,
}: {
  settings: ShopSettings;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('orders');
  const form = useSchemaForm({
    schema: shopSettingsSchema,
    values: settings,
    save: (_, changes) => client.orders.saveSettings(changes),
    onSaved: closing(t('settings.saved'), onClose),
  });
  return (
    <FormSheet kind="dialog" form={form} title={t('settings.title')} onClose={onClose}>
      <Switch label={t('settings.isOpen')} {...form.toggle('isOpen')} />
      <Switch label={t('settings.sellsGiftCards')} {...form.toggle('sellsGiftCards')} />
      <Switch
        label={t('settings.payAtPickUp')}
        description={t('settings.payAtPickUpHint')}
        {...form.toggle('payAtPickUp')}
      />
    </FormSheet>
  );
}
