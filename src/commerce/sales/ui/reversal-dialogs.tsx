import { Checkbox, Group, Input, Select, Stack, Text, Textarea } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isPiece } from '#catalogue/products/rules/units.ts';
import { RegisterRemedy } from '#commerce/cash-register/ui/drawer-panels.tsx';
import { paymentTypes, type StoredLine, type Transaction } from '#commerce/finance/schemas.ts';
import { methodOf, useTransactionWords } from '#commerce/finance/ui/transaction-parts.tsx';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { type FormControls, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import {
  type Bill,
  type DepositReturn,
  depositReturnSchema,
  type Refund,
  refundSchema,
  stornoSchema,
  type VisitRequest,
} from '../schemas.ts';

export function StornoDialog({
  transaction,
  onClose,
}: {
  transaction: Transaction;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('sales');
  const { money } = useFormat();
  const { methodsOf } = useTransactionWords();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const { id, due, currency, invoiceNumber, invoiceStatus } = transaction;
  const hasInvoice =
    invoiceStatus !== null && !['draft', 'failed', 'cancelled'].includes(invoiceStatus);
  const form = useSchemaForm({
    schema: stornoSchema,
    values: { id, reason: '', stornoInvoice: hasInvoice },
    save: (values) => client.sales.storno(values, { context: { idempotencyKey } }),
    onSaved() {
      toastSaved(t('storno.done'));
      onClose();
    },
  });
  return (
    <ReversalSheet form={form} title={t('storno.action')} onClose={onClose}>
      <Text size="sm">
        {t('storno.text', { amount: money(due, currency), methods: methodsOf(transaction) })}
      </Text>
      {hasInvoice && (
        <Text size="sm" fw={550}>
          {t('storno.invoice', { number: invoiceNumber ?? '' })}
        </Text>
      )}
    </ReversalSheet>
  );
}

type RefundProps = {
  transaction: Transaction;
  lines: StoredLine[];
  onRefunded: (refund: Transaction) => void;
  onClose: () => void;
};

export function RefundDialog({ transaction, lines, onRefunded, onClose }: RefundProps): ReactNode {
  const { t } = useTranslation(['sales', 'finance', 'products']);
  const { money } = useFormat();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [start] = useState<Refund>({ id: transaction.id, reason: '', lines: [] });
  const form = useSchemaForm<Refund, Transaction>({
    schema: refundSchema,
    values: start,
    save: (values) => client.sales.refund(values, { context: { idempotencyKey } }),
    onSaved: onRefunded,
  });
  const chosen = form.values.lines;
  const request = refundSchema.omit({ reason: true }).safeParse(form.values).data;
  const quote = useQuery(
    api.sales.quoteRefund.queryOptions({
      input: request ?? skipToken,
      staleTime: 'static',
      gcTime: 0,
    }),
  );
  return (
    <ReversalSheet form={form} title={t('refund.action')} onClose={onClose}>
      <Input.Wrapper
        labelElement="div"
        label={t('refund.lines')}
        description={t('refund.hint')}
        error={chosen.length === 0 && form.errorAt('lines')}
      >
        <Stack gap="xs" my="xs">
          {lines.map(({ id: lineId, kind, name, quantity, unit, gross, covered }) => {
            const index = chosen.findIndex((line) => line.lineId === lineId);
            return (
              <Group key={lineId} justify="space-between" wrap="nowrap" mih={36}>
                <Checkbox
                  label={`${kind === 'tip' ? `${t('tip')} ${name}` : name} · ${money(gross + covered, transaction.currency)}`}
                  checked={index >= 0}
                  onChange={() =>
                    form.set(
                      'lines',
                      index >= 0 ? chosen.toSpliced(index, 1) : [...chosen, { lineId, quantity }],
                    )
                  }
                />
                {index >= 0 && (quantity > 1 || !isPiece(unit)) && (
                  <QuantityInput
                    w={110}
                    flex="none"
                    max={quantity}
                    aria-label={`${t('items.quantity')}: ${name}`}
                    unit={t(`products:units.${unit}`)}
                    decimalScale={isPiece(unit) ? undefined : 3}
                    {...form.field(`lines.${index}.quantity`)}
                  />
                )}
              </Group>
            );
          })}
        </Stack>
      </Input.Wrapper>
      <MethodSelect form={form} />
      {quote.data && (
        <Figures
          rows={[
            quote.data.ontoGiftCards > 0 && {
              label: t('finance:methods.giftCard'),
              value: money(-quote.data.ontoGiftCards, transaction.currency),
              isTotal: true,
            },
            ...quote.data.payments
              .filter(({ voucherId }) => !voucherId)
              .map((payment) => ({
                label: t(`finance:${methodOf(payment)}`),
                value: money(payment.amount, transaction.currency),
                isTotal: true,
              })),
          ]}
        />
      )}
    </ReversalSheet>
  );
}

export function ReturnDepositDialog({
  visit,
  bill,
  onClose,
}: {
  visit: VisitRequest;
  bill: Bill;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('sales');
  const { money } = useFormat();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useSchemaForm<DepositReturn, unknown>({
    schema: depositReturnSchema,
    values: { ...visit, reason: '' },
    save: (values) => client.sales.returnDeposit(values, { context: { idempotencyKey } }),
    onSaved() {
      toastSaved(t('deposit.returned'));
      onClose();
    },
  });
  return (
    <ReversalSheet form={form} title={t('deposit.return')} onClose={onClose}>
      <Text size="sm">
        {t('deposit.returnText', {
          amount: money(bill.deposit, bill.currency),
          name: bill.customerName,
        })}
      </Text>
      <MethodSelect form={form} />
    </ReversalSheet>
  );
}

function ReversalSheet({
  form,
  title,
  onClose,
  children,
}: {
  form: FormControls;
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('sales');
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={title}
      submitLabel={title}
      onClose={onClose}
      remedy={<RegisterRemedy failure={form.failure} />}
    >
      {children}
      <Textarea
        data-autofocus
        required
        autosize
        minRows={2}
        label={t('reason')}
        {...form.field('reason')}
      />
    </FormSheet>
  );
}

function MethodSelect({ form }: { form: FormControls }): ReactNode {
  const { t } = useTranslation(['sales', 'finance']);
  return (
    <Select
      label={t('refund.method')}
      data={[
        { value: '', label: t('refund.asPaid') },
        ...paymentTypes.map((value) => ({ value, label: t(`finance:methods.${value}`) })),
      ]}
      {...form.field('method')}
      onChange={(method) => form.set('method', method || undefined)}
    />
  );
}
