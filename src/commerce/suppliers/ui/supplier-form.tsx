import { Input, Rating, Switch, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { CountrySelect, CurrencySelect } from '#kit/form/region-selects.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { type Supplier, type SupplierFields, supplierFieldsSchema } from '../schemas.ts';

const blank = {
  name: '',
  contactPerson: null,
  email: null,
  phone: null,
  address: null,
  city: null,
  zip: null,
  taxNumber: null,
  bankAccount: null,
  paymentTerms: null,
  rating: null,
  notes: null,
  active: true,
};
const lines = ['zip', 'city', 'address', 'taxNumber', 'bankAccount', 'paymentTerms'] as const;

export function SupplierForm({
  supplier,
  onClose,
}: {
  supplier?: Supplier;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['suppliers', 'kit']);
  const { can, company } = useSession();
  const form = useSchemaForm<SupplierFields, Supplier>({
    schema: supplierFieldsSchema,
    values: supplier ?? { ...blank, country: company.country, currency: company.defaultCurrency },
    save: (values, patch) =>
      supplier
        ? client.suppliers.update({ ...patch, id: supplier.id })
        : client.suppliers.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });

  return (
    <FormSheet
      form={form}
      title={supplier?.name ?? t('new')}
      onClose={onClose}
      readOnly={!can(supplier ? 'stock.edit' : 'stock.create')}
      deletion={
        supplier &&
        can('stock.create') && {
          question: t('deleteQuestion', { name: supplier.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          run: () => client.suppliers.delete({ id: supplier.id }),
        }
      }
    >
      <FieldPair>
        <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
        <TextInput label={t('fields.contactPerson')} {...form.field('contactPerson')} />
        <TextInput type="email" label={t('kit:fields.email')} {...form.field('email')} />
        <PhoneInput label={t('kit:fields.phone')} {...form.field('phone')} />
        <CountrySelect label={t('fields.country')} {...form.field('country')} />
        {lines.map((field) => (
          <TextInput key={field} label={t(`fields.${field}`)} {...form.field(field)} />
        ))}
        <CurrencySelect label={t('fields.currency')} {...form.field('currency')} />
      </FieldPair>
      <Input.Wrapper label={t('fields.rating')} labelElement="div">
        <Rating
          size="lg"
          allowClear
          getSymbolLabel={(rating) => t('stars', { rating })}
          value={form.values.rating ?? 0}
          onChange={(rating) => form.set('rating', rating || null)}
        />
      </Input.Wrapper>
      <Textarea autosize minRows={2} label={t('kit:fields.notes')} {...form.field('notes')} />
      <Switch
        label={t('kit:fields.active')}
        description={t('fields.activeHint')}
        {...form.toggle('active')}
      />
    </FormSheet>
  );
}
