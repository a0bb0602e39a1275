import { Checkbox, Select, Textarea, TextInput } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { languageName, languages } from '#core/languages.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { CountrySelect } from '#kit/form/region-selects.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { type Customer, type CustomerFields, customerStatuses, genders } from '../schemas.ts';
import { CustomerAlert } from './customer-alert.tsx';
import { useContactField } from './use-contact-field.ts';

type Props = {
  form: SchemaForm<CustomerFields>;
  customer: Customer | undefined;
  showsContacts: boolean;
};

export function GeneralFields({ form, customer, showsContacts }: Props): ReactNode {
  const { t } = useTranslation(['customers', 'kit']);
  const localTime = useLocalTime();
  const phone = useContactField(form, customer, 'phone');
  const email = useContactField(form, customer, 'email');
  const since = (instant?: string | null): string | undefined =>
    instant ? t('consent.since', { date: localTime(instant, 'date') }) : undefined;
  const optional = {
    allowDeselect: true,
    clearable: true,
    clearButtonProps: { 'aria-label': t('kit:form.clear') },
  };
  return (
    <>
      <CustomerAlert text={customer?.alert} />
      <TextInput
        data-autofocus
        required
        autoComplete="off"
        label={t('kit:fields.personName')}
        {...form.field('name')}
      />
      {showsContacts && (
        <FieldPair>
          <PhoneInput label={t('kit:fields.phone')} {...phone} />
          <TextInput type="email" autoComplete="off" label={t('kit:fields.email')} {...email} />
        </FieldPair>
      )}
      <TextInput
        label={t('fields.alert')}
        description={t('fields.alertHint')}
        leftSection={<IconAlertTriangle size={16} />}
        {...form.field('alert')}
      />
      <FieldPair>
        <DateField
          clearable
          defaultLevel="decade"
          label={t('fields.dateOfBirth')}
          {...form.field('dateOfBirth')}
        />
        <Select
          {...optional}
          label={t('fields.gender')}
          data={genders.map((value) => ({ value, label: t(`gender.${value}`) }))}
          {...form.field('gender')}
          value={form.values.gender}
        />
        <Select
          {...optional}
          label={t('kit:language')}
          placeholder={t('fields.companyLanguage')}
          data={languages.map((value) => ({ value, label: languageName(value) }))}
          {...form.field('language')}
          value={form.values.language}
        />
        <Select
          label={t('fields.status')}
          description={form.values.status === 'blocked' && t('fields.blockedHint')}
          data={customerStatuses.map((value) => ({ value, label: t(`status.${value}`) }))}
          {...form.field('status')}
        />
      </FieldPair>
      <Textarea autosize minRows={3} label={t('kit:fields.notes')} {...form.field('notes')} />
      <FormSection title={t('consent.title')} hint={t('consent.hint')}>
        <Checkbox
          label={t('consent.email')}
          description={since(customer?.emailConsentAt)}
          {...form.toggle('emailConsent')}
        />
        <Checkbox
          label={t('consent.sms')}
          description={since(customer?.smsConsentAt)}
          {...form.toggle('smsConsent')}
        />
      </FormSection>
    </>
  );
}

export function BillingFields({ form }: Pick<Props, 'form'>): ReactNode {
  const { t } = useTranslation(['customers', 'kit']);
  return (
    <>
      <TextInput label={t('billing.companyName')} {...form.field('billing.companyName')} />
      <TextInput label={t('billing.address')} {...form.field('billing.address')} />
      <FieldPair>
        <TextInput label={t('billing.zip')} {...form.field('billing.zip')} />
        <TextInput label={t('billing.city')} {...form.field('billing.city')} />
        <CountrySelect
          clearable
          clearButtonProps={{ 'aria-label': t('kit:form.clear') }}
          label={t('billing.country')}
          {...form.field('billing.country')}
        />
        <TextInput label={t('billing.taxNumber')} {...form.field('billing.taxNumber')} />
      </FieldPair>
    </>
  );
}
