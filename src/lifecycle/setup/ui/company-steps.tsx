import { Group, Radio, Select, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { languages } from '#core/languages.ts';
import { currencyCodes } from '#core/money.ts';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { CountrySelect, CurrencySelect } from '#kit/form/region-selects.tsx';
import { PhoneInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { WeeklyHoursEditor } from '#kit/form/weekly-hours-editor.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { BillingFields } from '#organisation/company/ui/billing-fields.tsx';
import {
  currencyOptions,
  languageOptions,
  ListSelect,
} from '#organisation/company/ui/list-selects.tsx';
import { PlaceFields } from '#organisation/locations/ui/place-fields.tsx';
import { billingEntries } from '../rules/answers.ts';
import type { StepProps } from './use-wizard.ts';
import { VatFields } from './vat-fields.tsx';

function NameFields({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  return (
    <FieldPair>
      <TextInput required label={t('fields.name')} {...form.field('company.name')} />
      <CountrySelect required label={t('fields.country')} {...form.field('location.country')} />
    </FieldPair>
  );
}

function ContactFields({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  return (
    <FormSection title={t('contact')} hint={t('contactHint')}>
      <FieldPair>
        <TextInput type="email" label={t('fields.email')} {...form.field('company.email')} />
        <PhoneInput label={t('fields.phone')} {...form.field('company.phone')} />
      </FieldPair>
      <TextInput label={t('fields.website')} {...form.field('company.website')} />
      <Textarea
        autosize
        minRows={2}
        label={t('fields.description')}
        {...form.field('company.description')}
      />
    </FormSection>
  );
}

export function BasicStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  return (
    <>
      <NameFields form={form} />
      <FieldPair>
        <CurrencySelect required label={t('fields.currency')} {...form.field('defaultCurrency')} />
        <Select
          required
          label={t('fields.language')}
          data={languageOptions(languages)}
          {...form.field('defaultLanguage')}
        />
        <VatFields form={form} />
        <QuantityInput
          required
          unit={t('fields.hours')}
          label={t('fields.hoursPerDay')}
          {...form.field('hoursPerDay')}
        />
      </FieldPair>
      <ContactFields form={form} />
    </>
  );
}

export function CompanyStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  return (
    <>
      <NameFields form={form} />
      <ContactFields form={form} />
      <FormSection title={t('steps.billing')} hint={t('hints.billing')}>
        <BillingStep form={form} />
      </FormSection>
    </>
  );
}

export function LanguagesStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  return (
    <ListSelect
      required
      label={t('fields.languages')}
      data={languageOptions(languages)}
      {...form.field('languages')}
    />
  );
}

export function CurrenciesStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  const { language } = useFormat();
  return (
    <ListSelect
      required
      label={t('fields.currencies')}
      data={currencyOptions(currencyCodes(), language)}
      {...form.field('currencies')}
    />
  );
}

export function DefaultsStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  const { language } = useFormat();
  const { languages: spoken, currencies, defaultLanguage, defaultCurrency } = form.values;
  return (
    <FieldPair>
      <Select
        required
        label={t('fields.language')}
        data={languageOptions(spoken)}
        {...form.field('defaultLanguage')}
        value={spoken.includes(defaultLanguage) ? defaultLanguage : null}
      />
      <Select
        required
        label={t('fields.currency')}
        data={currencyOptions(currencies, language)}
        {...form.field('defaultCurrency')}
        value={currencies.includes(defaultCurrency) ? defaultCurrency : null}
      />
    </FieldPair>
  );
}

export function LocationStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation(['setup', 'locations']);
  return (
    <>
      <PlaceFields form={form} prefix="location." />
      <FormSection title={t('hours')}>
        <WeeklyHoursEditor
          form={form}
          path="location.openingHours"
          value={form.values.location.openingHours}
          fresh={{ weekday: 1, start: '09:00', end: '17:00' }}
          offLabel={t('locations:closed')}
        />
      </FormSection>
    </>
  );
}

export function BillingStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation('setup');
  const { billing, billingEntry } = form.values;
  return (
    <>
      <Radio.Group aria-label={t('billing.entry')} {...form.field('billingEntry')}>
        <Group gap="sm" style={{ columnGap: 24 }}>
          {billingEntries.map((entry) => (
            <Radio key={entry} value={entry} label={t(`billing.${entry}`)} />
          ))}
        </Group>
      </Radio.Group>
      {billingEntry === 'later' ? (
        <Text size="sm">{t('billing.laterHint')}</Text>
      ) : (
        <BillingFields
          form={form}
          billing={billing}
          prefix="billing."
          withoutLookup={billingEntry === 'manual'}
        />
      )}
    </>
  );
}
