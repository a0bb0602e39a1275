import { Alert, Button, Stack, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { FieldPair } from '#kit/form/layout.tsx';
import { SearchSelect } from '#kit/form/region-selects.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { splitAddress } from '../rules/split-address.ts';
import { isoCountryOf, viesCountries, withoutPrefix } from '../rules/tax-numbers.ts';
import type { Billing, VatCheck, VatQuery } from '../schemas.ts';

export type BillingProps = {
  form: FormControls;
  billing: Billing;
  /** Its path in a larger form. */
  prefix?: string;
};

const colors = { valid: 'accent', invalid: 'red', unavailable: 'yellow' };

/** The EU VAT number with its check. No outcome stops the form from being saved. */
export function VatLookup({ form, billing, prefix = '' }: BillingProps): ReactNode {
  const { t } = useTranslation('company');
  const { language } = useFormat();
  const query = { vatCountry: billing.vatCountry ?? '', vatNumber: billing.vatNumber ?? '' };
  const check = useMutation({ mutationFn: (asked: VatQuery) => client.company.checkVat(asked) });
  const isCurrent =
    check.variables?.vatCountry === query.vatCountry &&
    check.variables.vatNumber === query.vatNumber;
  const result = isCurrent ? check.data : undefined;
  const failure = isCurrent && check.error ? toFailure(check.error) : undefined;

  const names = new Intl.DisplayNames(language, { type: 'region' });
  const countries = viesCountries
    .map((value) => ({
      value,
      label: `${value === 'XI' ? t('vies.northernIreland') : names.of(isoCountryOf(value))} (${value})`,
    }))
    .toSorted((first, second) => first.label.localeCompare(second.label, language));

  function fillIn({ name, address }: VatCheck): void {
    const country = isoCountryOf(query.vatCountry);
    // A Hungarian tax number has three digits that its EU form lacks.
    const fillsTaxNumber = !billing.taxNumber && country !== 'HU';
    const found = {
      country,
      companyName: name,
      taxNumber:
        fillsTaxNumber &&
        query.vatCountry + withoutPrefix(query.vatCountry, query.vatNumber.toUpperCase()),
      ...splitAddress(address ?? ''),
    };
    for (const [field, value] of Object.entries(found)) if (value) form.set(prefix + field, value);
  }

  return (
    <>
      <FieldPair>
        <SearchSelect
          allowDeselect
          label={t('billing.vatCountry')}
          data={countries}
          {...form.field(`${prefix}vatCountry`)}
        />
        <TextInput label={t('billing.vatNumber')} {...form.field(`${prefix}vatNumber`)} />
      </FieldPair>
      <Button
        variant="default"
        mr="auto"
        loading={check.isPending}
        disabled={!query.vatCountry || !query.vatNumber}
        onClick={() => check.mutate(query)}
      >
        {t('vies.check')}
      </Button>
      {failure && <Alert color="red">{failure.fields.vatNumber ?? failure.message}</Alert>}
      {result && (
        <Alert color={colors[result.status]}>
          <Stack gap="xs" align="flex-start">
            {t(`vies.${result.status}`)}
            {result.status === 'valid' && (result.name ?? result.address) && (
              <>
                <Text size="sm" fw={550}>
                  {[result.name, result.address].filter(Boolean).join(', ')}
                </Text>
                <Button size="xs" variant="default" onClick={() => fillIn(result)}>
                  {t('vies.use')}
                </Button>
              </>
            )}
          </Stack>
        </Alert>
      )}
    </>
  );
}
