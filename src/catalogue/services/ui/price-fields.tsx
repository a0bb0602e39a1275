import { Fieldset, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LocalPrices } from '#catalogue/pricing/ui/local-prices.tsx';
import { formatAmount } from '#core/money.ts';
import { Fold } from '#kit/form/fold.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import { firstPrice, priceTypesOf } from '../rules/terms.ts';
import { priceTypes, type ServiceFields } from '../schemas.ts';
import type { FormPart } from './form-part.ts';

export function PriceFields({ form }: FormPart): ReactNode {
  const { t } = useTranslation('services');
  const { company } = useSession();
  const offered = priceTypesOf(form.values);
  return (
    <>
      <Fold
        form={form}
        paths={['prices.premium', 'prices.vip']}
        title={t('sections.tiers')}
        hint={t('sections.tiersHint')}
        summary={offered
          .filter((type) => type !== 'basic')
          .map((type) => t(`priceTypes.${type}`))
          .join(', ')}
      >
        <FieldPair>
          {priceTypes.slice(1).map((type) => (
            <MoneyInput
              key={type}
              currency={company.defaultCurrency}
              label={t(`priceTypes.${type}`)}
              {...optionalField(form, `prices.${type}`)}
            />
          ))}
        </FieldPair>
      </Fold>
      <LocalPrices form={form} blank={{ prices: {} }}>
        {(path, currency) => (
          <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
            {/* Basic always shows, because a row with no price is refused there. */}
            {priceTypes
              .filter((type) => type === 'basic' || offered.includes(type))
              .map((type) => (
                <MoneyInput
                  key={type}
                  currency={currency}
                  label={t(`priceTypes.${type}`)}
                  {...optionalField(form, `${path}.prices.${type}`)}
                />
              ))}
          </SimpleGrid>
        )}
      </LocalPrices>
    </>
  );
}

type Terms = ServiceFields['employeeTerms'][number];

export function EmployeeTermsFields({ form }: FormPart): ReactNode {
  const { t } = useTranslation(['services', 'kit']);
  const currency = useSession().company.defaultCurrency;
  const { language } = useFormat();
  const { employeeIds, employeeTerms, prices, durationMinutes } = form.values;
  const employees = useEmployees().filter(({ id }) => employeeIds.includes(id));
  const isSet = (terms: Terms): boolean =>
    Boolean(terms.durationMinutes || firstPrice({ prices: terms.prices ?? {} }));
  const named = employees.filter(({ id }) =>
    employeeTerms.some((terms) => terms.employeeId === id && isSet(terms)),
  );
  if (employees.length === 0) return null;

  return (
    <Fold
      form={form}
      paths={['employeeTerms']}
      title={t('sections.terms')}
      hint={t('sections.termsHint')}
      summary={named.map(({ name }) => name).join(', ')}
    >
      {employees.map(({ id, name }) => {
        const found = employeeTerms.findIndex(({ employeeId }) => employeeId === id);
        const path = `employeeTerms.${found < 0 ? employeeTerms.length : found}`;
        // Her row is added when something is first typed in it.
        const field = (key: string): ReturnType<typeof optionalField> => ({
          ...form.field(`${path}.${key}`),
          onChange(value: unknown) {
            if (found < 0)
              form.set('employeeTerms', [...employeeTerms, { employeeId: id, prices: {} }]);
            form.set(`${path}.${key}`, value === '' ? null : value);
          },
        });
        return (
          <Fieldset key={id} legend={name} p="sm" pt={4}>
            <SimpleGrid
              cols={{ base: 2, sm: Math.max(2, priceTypesOf({ prices }).length + 1) }}
              spacing="xs"
            >
              <QuantityInput
                unit={t('kit:units.minutes')}
                label={t('fields.duration')}
                placeholder={String(durationMinutes)}
                {...field('durationMinutes')}
              />
              {priceTypesOf({ prices }).map((type) => (
                <MoneyInput
                  key={type}
                  currency={currency}
                  label={t(`priceTypes.${type}`)}
                  placeholder={formatAmount(Number(prices[type]) || 0, currency, language)}
                  {...field(`prices.${type}`)}
                />
              ))}
            </SimpleGrid>
          </Fieldset>
        );
      })}
    </Fold>
  );
}
