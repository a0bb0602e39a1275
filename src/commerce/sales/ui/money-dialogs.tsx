// Taking money outside a sale: a deposit before it, or an open balance after it.
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { RegisterRemedy } from '#commerce/cash-register/ui/drawer-panels.tsx';
import { type Transaction } from '#commerce/finance/schemas.ts';
import { type InvoiceRequest, invoiceRequestSchema } from '#commerce/invoices/schemas.ts';
import { positiveAmountSchema } from '#core/schemas.ts';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { MoneyInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import {
  balancePaymentSchema,
  type Bill,
  newDepositSchema,
  type Tender,
  type VisitRequest,
} from '../schemas.ts';
import { alreadyRecorded } from './already-recorded.ts';
import { InvoiceChoice } from './sale-extras.tsx';
import {
  blankTender,
  methodSchema,
  tendersOf,
  type TenderValues,
  tenderValuesSchema,
} from './sale-values.ts';
import { TenderFields } from './tender-fields.tsx';

type Ends = { onPaid: (transaction: Transaction) => void; onClose: () => void };
type Values = TenderValues & { amount: number | string; invoice: InvoiceRequest | null };

const valuesSchema = z.object({
  amount: positiveAmountSchema,
  invoice: invoiceRequestSchema.nullable(),
  ...tenderValuesSchema.shape,
  ...methodSchema.shape,
});

export function DepositDialog({
  visit,
  bill,
  ...ends
}: Ends & { visit: VisitRequest; bill: Bill }): ReactNode {
  const { t } = useTranslation('sales');
  const { money } = useFormat();
  const { currency, priceLeft, deposit, depositAsked } = bill;
  return (
    <MoneyDialog
      {...ends}
      title={t('deposit.take')}
      hint={t('deposit.hint', { amount: money(priceLeft - deposit, currency) })}
      currency={currency}
      amount={depositAsked > deposit ? depositAsked - deposit : ''}
      invoiceFor={bill}
      pay={(request, context) =>
        client.sales.takeDeposit(newDepositSchema.parse({ ...visit, ...request }), { context })
      }
    />
  );
}

export function BalanceDialog({ sale, ...ends }: Ends & { sale: Transaction }): ReactNode {
  const { t } = useTranslation('sales');
  const { money } = useFormat();
  const [{ id: locationId }] = useCurrentLocation();
  const { id, owed, currency, customerName: name } = sale;
  return (
    <MoneyDialog
      {...ends}
      title={t('balance.take')}
      hint={t('balance.hint', { name: name ?? '', amount: money(owed, currency) })}
      currency={currency}
      amount={owed}
      pay={(request, context) =>
        client.sales.payBalance(balancePaymentSchema.parse({ ...request, id, locationId }), {
          context,
        })
      }
    />
  );
}

type Props = Ends & {
  title: string;
  hint: string;
  currency: string;
  amount: Values['amount'];
  invoiceFor?: Pick<Bill, 'customerId' | 'locationId'>;
  pay: (
    request: Values & { payments: Tender[] },
    context: { idempotencyKey: string },
  ) => Promise<Transaction>;
};

function MoneyDialog({
  title,
  hint,
  currency,
  amount,
  invoiceFor,
  pay,
  onPaid,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation(['sales', 'finance']);
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useSchemaForm<Values, Transaction>({
    schema: valuesSchema,
    values: { ...blankTender, amount, invoice: null },
    save: (values) =>
      pay(
        { ...values, payments: tendersOf(values, Number(values.amount), currency) },
        { idempotencyKey },
      ).catch(alreadyRecorded),
    onSaved: onPaid,
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={title}
      submitLabel={t('finish')}
      onClose={onClose}
      remedy={<RegisterRemedy failure={form.failure} />}
    >
      <MoneyInput
        data-autofocus
        required
        currency={currency}
        label={t('finance:fields.amount')}
        description={hint}
        {...form.field('amount')}
      />
      <TenderFields form={form} toPay={Number(form.values.amount) || 0} currency={currency} />
      {invoiceFor && (
        <InvoiceChoice
          form={form}
          label={t('deposit.invoice')}
          customerId={invoiceFor.customerId}
          locationId={invoiceFor.locationId}
          currency={currency}
        />
      )}
    </FormSheet>
  );
}
