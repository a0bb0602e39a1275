import { SegmentedControl, Select, Text, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { RegisterRemedy } from '#commerce/cash-register/ui/drawer-panels.tsx';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { CustomerPicker, type PickedCustomer } from '#relations/customers/ui/customer-picker.tsx';
import { manualFieldsOf } from '../rules/manual-fields.ts';
import {
  type NewTransaction,
  newTransactionSchema,
  paymentTypes,
  type Transaction,
  transactionChangesSchema,
} from '../schemas.ts';
import { RevenueTypeSelect } from './revenue-type-select.tsx';

type Values = Omit<NewTransaction, 'amount'> & { amount: number | string };

/** Income or an expense. Of a settled transaction it edits the name and the description alone. */
export function TransactionForm({
  transaction,
  onClose,
}: {
  transaction?: Transaction;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('finance');
  const { company, can } = useSession();
  const locations = useLocations();
  const [location] = useCurrentLocation();
  const date = useToday(location.timeZone);
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [customer, setCustomer] = useState<PickedCustomer | null>(
    transaction?.customerId
      ? { id: transaction.customerId, name: transaction.customerName ?? '' }
      : null,
  );
  const isWhole =
    !transaction || (transaction.status === 'pending' && transaction.purpose === 'manual');
  const form = useSchemaForm<Values, Transaction>({
    schema: isWhole
      ? newTransactionSchema
      : transactionChangesSchema.pick({ name: true, description: true }),
    values: transaction
      ? { ...manualFieldsOf(transaction), status: 'pending' }
      : {
          type: 'manual_out',
          name: '',
          description: '',
          amount: '',
          currency: company.defaultCurrency,
          paymentType: 'cash',
          status: 'completed',
          date,
          locationId: location.id,
          vatRate: 0,
          revenueTypeId: null,
          customerId: null,
        },
    save(values, { expected, ...changes }) {
      if (!transaction)
        return client.transactions.create(newTransactionSchema.parse(values), {
          context: { idempotencyKey },
        });
      const before = expected.description === '' ? { ...expected, description: null } : expected;
      return client.transactions.update(
        transactionChangesSchema.parse({ ...changes, expected: before, id: transaction.id }),
      );
    },
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  const { type, currency } = form.values;

  function pickCustomer(picked: PickedCustomer | null): void {
    setCustomer(picked);
    form.set('customerId', picked?.id ?? null);
  }

  return (
    <FormSheet
      form={form}
      title={transaction ? t('edit') : t('add')}
      onClose={onClose}
      remedy={<RegisterRemedy failure={form.failure} />}
    >
      {isWhole ? (
        <SegmentedControl
          aria-label={t('fields.type')}
          data={(['manual_out', 'manual_in'] as const).map((value) => ({
            value,
            label: t(`types.${value}`),
          }))}
          value={type}
          onChange={(value) => {
            form.set('type', value);
            // An expense does not show its customer, and so must not keep one.
            if (value === 'manual_out') pickCustomer(null);
          }}
        />
      ) : (
        <Text size="sm" c="dimmed">
          {t('settledHint')}
        </Text>
      )}
      <TextInput data-autofocus required label={t('fields.name')} {...form.field('name')} />
      <Textarea
        required={isWhole}
        autosize
        minRows={2}
        label={t('fields.description')}
        {...form.field('description')}
      />
      {isWhole && (
        <FieldPair>
          <MoneyInput
            required
            currency={currency}
            label={t('fields.amount')}
            {...form.field('amount')}
          />
          <QuantityInput
            unit="%"
            decimalScale={2}
            max={100}
            label={t('fields.vatRate')}
            {...form.field('vatRate')}
          />
          <Select
            required
            label={t('fields.paymentType')}
            data={paymentTypes.map((value) => ({ value, label: t(`methods.${value}`) }))}
            {...form.field('paymentType')}
          />
          <Select
            required
            label={t('fields.currency')}
            data={company.currencies.map((value) => ({ value, label: value.toUpperCase() }))}
            {...form.field('currency')}
          />
          <DateField required label={t('fields.date')} {...form.field('date')} />
          <Select
            required
            label={t('fields.location')}
            data={locations.map(({ id, name }) => ({ value: id, label: name }))}
            {...form.field('locationId')}
          />
          <RevenueTypeSelect {...form.field('revenueTypeId')} />
          {!transaction && (
            <Select
              required
              label={t('fields.status')}
              data={(['completed', 'pending'] as const).map((value) => ({
                value,
                label: t(`statuses.${value}`),
              }))}
              {...form.field('status')}
            />
          )}
        </FieldPair>
      )}
      {isWhole && type === 'manual_in' && can(['customers.view', 'finance.sell']) && (
        <CustomerPicker
          storedOnly
          isOptional
          value={customer}
          error={form.errorAt('customerId')}
          onChange={pickCustomer}
        />
      )}
    </FormSheet>
  );
}
