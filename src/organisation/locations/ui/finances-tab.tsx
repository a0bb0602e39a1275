import { Select, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import { blankBilling } from '#organisation/company/rules/blank-billing.ts';
import { BillingFields } from '#organisation/company/ui/billing-fields.tsx';
import { currencyOptions, ListSelect } from '#organisation/company/ui/list-selects.tsx';
import type { LocationFields } from '../schemas.ts';

const depositFields = ['depositAmount', 'depositPercent'] as const;

export function FinancesTab({ form }: { form: SchemaForm<LocationFields> }): ReactNode {
  const { t } = useTranslation('locations');
  const { language } = useFormat();
  const { company } = useSession();
  const { billing, country, zip, city, address } = form.values;
  const deposit = depositFields.find((field) => form.values[field] !== null) ?? 'none';
  const ownBilling = { ...blankBilling(company.name, country), zip, city, address };

  return (
    <>
      <FormSection title={t('sections.finances')}>
        <ListSelect
          label={t('fields.currencies')}
          data={currencyOptions(company.currencies, language)}
          {...form.field('currencies')}
        />
        <QuantityInput
          unit="%"
          decimalScale={2}
          label={t('fields.discountBase')}
          description={t('fields.discountHint')}
          {...form.field('discountBase')}
        />
        <Select
          label={t('fields.deposit')}
          description={t('fields.depositHint')}
          data={(['none', ...depositFields] as const).map((value) => ({
            value,
            label: t(`deposits.${value}`),
          }))}
          value={deposit}
          onChange={(chosen) =>
            depositFields.forEach((field) => form.set(field, field === chosen ? '' : null))
          }
        />
        <FieldPair>
          {deposit === 'depositAmount' && (
            <MoneyInput
              required
              currency={company.defaultCurrency}
              label={t('deposits.depositAmount')}
              {...form.field(deposit)}
            />
          )}
          {deposit === 'depositPercent' && (
            <QuantityInput
              required
              unit="%"
              decimalScale={2}
              label={t('deposits.depositPercent')}
              {...form.field(deposit)}
            />
          )}
        </FieldPair>
      </FormSection>
      <FormSection title={t('sections.billing')}>
        <Switch
          label={t('fields.customBilling')}
          description={t('fields.customBillingHint')}
          checked={billing !== null}
          onChange={({ currentTarget }) =>
            form.set('billing', currentTarget.checked ? ownBilling : null)
          }
        />
        {billing && <BillingFields form={form} billing={billing} prefix="billing." />}
      </FormSection>
    </>
  );
}
