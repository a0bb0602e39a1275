import { Button, Checkbox, Group, Pill, Stack, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { InvoiceRequest } from '#commerce/invoices/schemas.ts';
import {
  blankInvoiceRequest,
  InvoiceRequestFields,
} from '#commerce/invoices/ui/invoice-request-fields.tsx';
import { unique } from '#core/collections.ts';
import { client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls, SchemaForm } from '#kit/form/use-schema-form.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Basket, TillInfo } from '../schemas.ts';
import type { SaleValues } from './sale-values.ts';

/** A code is tried against the sale before it is added, so that its refusal stands beside the field. */
export function VoucherCodes({
  form,
  basket,
}: {
  form: SchemaForm<SaleValues>;
  /** Missing until every line can be priced. */
  basket?: Basket;
}): ReactNode {
  const { t } = useTranslation('sales');

  const [problem, setProblem] = useState<string>();
  const { codes, code: typed } = form.values;
  const setTyped = (text: string): void => form.set('code', text);

  async function apply(): Promise<void> {
    if (typed.trim() === '') return;
    if (!basket) return setProblem(t('codes.itemsFirst'));
    try {
      const { vouchers } = await client.sales.quote({ ...basket, codes: [...codes, typed] });
      form.set(
        'codes',
        vouchers.map(({ code }) => code),
      );
      setTyped('');
    } catch (error) {
      setProblem(toFailure(error).cause);
    }
  }

  return (
    <Stack gap={6}>
      <TextInput
        data-takes-scans
        label={t('codes.label')}
        autoComplete="off"
        maxLength={40}
        value={typed}
        error={problem ?? form.errorAt('code')}
        onBlur={() => void apply()}
        onChange={(event) => {
          setTyped(event.currentTarget.value);
          setProblem(undefined);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          void apply();
        }}
        rightSectionWidth={92}
        rightSection={
          <Button variant="subtle" size="compact-sm" onClick={() => void apply()}>
            {t('codes.apply')}
          </Button>
        }
      />
      <Group gap={6}>
        {codes.map((code) => (
          <Pill
            key={code}
            withRemoveButton
            removeButtonProps={{
              'aria-label': t('items.remove', { name: code }),
              'aria-hidden': false,
              tabIndex: 0,
            }}
            onRemove={() =>
              form.set(
                'codes',
                codes.filter((other) => other !== code),
              )
            }
          >
            {code}
          </Pill>
        ))}
      </Group>
    </Stack>
  );
}

/** One field for each employee on the sale. */
export function TipFields({
  form,
  employees,
}: {
  form: SchemaForm<SaleValues>;
  employees: TillInfo['employees'];
}): ReactNode {
  const { t } = useTranslation('sales');
  const { items, tips, currency } = form.values;
  const named = items.flatMap(({ employeeId }) => employeeId ?? []);
  const ids = unique([
    ...(named.length > 0 ? named : [null]),
    ...tips.map(({ employeeId }) => employeeId),
  ]);
  return ids.map((employeeId) => {
    const index = tips.findIndex((tip) => tip.employeeId === employeeId);
    const name = employees.find(({ id }) => id === employeeId)?.name;
    const others = tips.filter((tip) => tip.employeeId !== employeeId);
    return (
      <MoneyInput
        key={employeeId}
        currency={currency}
        label={name ? t('tipFor', { name }) : t('tip')}
        value={tips[index]?.amount ?? ''}
        error={form.errorAt(`tips.${index}`)}
        onChange={(amount) =>
          form.set('tips', amount === '' ? others : [...others, { employeeId, amount }])
        }
      />
    );
  });
}

type InvoiceProps = {
  form: FormControls & { values: { invoice: InvoiceRequest | null } };
  label: string;
  customerId: string | null;
  advanceId?: string;
  locationId: string;
  currency: string;
};

export function InvoiceChoice({ form, label, ...sale }: InvoiceProps): ReactNode {
  const { invoice } = form.values;
  if (!useSession().can('invoices.create')) return null;
  return (
    <>
      <Checkbox
        label={label}
        checked={invoice !== null}
        onChange={() => form.set('invoice', invoice ? null : blankInvoiceRequest)}
      />
      {invoice && (
        <InvoiceRequestFields
          {...sale}
          value={invoice}
          onChange={(value) => form.set('invoice', value)}
          errors={(path) => form.errorAt(`invoice.${path}`)}
        />
      )}
    </>
  );
}

/** Without the right, up to the location's `standing` discount. */
export function DiscountField({
  form,
  standing,
}: {
  form: SchemaForm<SaleValues>;
  standing: number;
}): ReactNode {
  const { t } = useTranslation('sales');
  const mayGive = useSession().can('finance.discount');
  // An emptied field must stay empty: a 0 put back into it would turn the next 7 into 70.
  const [typed, setTyped] = useState<number | string>(form.values.discountPercent);
  if (!mayGive && standing === 0) return null;
  return (
    <QuantityInput
      unit="%"
      decimalScale={2}
      label={t('discount')}
      placeholder="0"
      max={mayGive ? 100 : standing}
      {...form.checkedField('discountPercent')}
      value={typed}
      onChange={(value) => {
        setTyped(value);
        form.set('discountPercent', Number(value) || 0);
      }}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}
