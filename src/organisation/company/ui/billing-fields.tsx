import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldPair } from '#kit/form/layout.tsx';
import { CountrySelect } from '#kit/form/region-selects.tsx';
import type { Billing } from '../schemas.ts';
import { type BillingProps, VatLookup } from './vat-lookup.tsx';

export function BillingFields({
  withoutLookup,
  ...props
}: BillingProps & { withoutLookup?: boolean }): ReactNode {
  const { t } = useTranslation('company');
  const { form, prefix = '' } = props;
  const field = (name: keyof Billing): ReturnType<typeof form.field> & { label: string } => ({
    ...form.field(prefix + name),
    label: t(`billing.${name}`),
  });
  return (
    <>
      {!withoutLookup && <VatLookup {...props} />}
      <FieldPair>
        <TextInput required {...field('companyName')} />
        <TextInput required {...field('taxNumber')} />
        <CountrySelect required {...field('country')} />
        <TextInput required {...field('zip')} />
        <TextInput required {...field('city')} />
        <TextInput required {...field('address')} />
      </FieldPair>
      <FieldPair>
        <TextInput {...field('registrationNumber')} />
        <TextInput {...field('bankAccount')} />
      </FieldPair>
      <FieldPair>
        <TextInput {...field('contactPerson')} />
        <TextInput type="email" {...field('contactEmail')} />
      </FieldPair>
    </>
  );
}
