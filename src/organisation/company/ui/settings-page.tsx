import { Alert, Select, Switch, TextInput } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { languages } from '#core/languages.ts';
import { currencyCodes } from '#core/money.ts';
import { vatCategories } from '#core/vat.ts';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { LivePanelForm } from '#kit/form/live-panel-form.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { Page } from '#kit/page/page.tsx';
import { companyFieldsSchema, stockLevels } from '../schemas.ts';
import { currencyOptions, languageOptions, ListSelect } from './list-selects.tsx';
import { RevenueTypesPanel } from './revenue-types-panel.tsx';
import { useCompanyForm } from './use-company-form.ts';

const schema = companyFieldsSchema.omit({ country: true });
const flags = [
  'active',
  'hidden',
  'adminAccessOnly',
  'onlyRegisteredCustomers',
  'showRanking',
] as const;

export function SettingsPage(): ReactNode {
  const { t } = useTranslation('company');
  const { language } = useFormat();
  const panel = useCompanyForm(schema);
  const { form, stored } = panel;
  const { values } = form;
  const allCurrencies = useMemo(() => currencyOptions(currencyCodes(), language), [language]);

  return (
    <Page narrow title={t('settings.title')}>
      <LivePanelForm title={t('settings.general')} {...panel}>
        <FieldPair>
          <ListSelect
            label={t('fields.languages')}
            data={languageOptions(languages)}
            {...form.field('languages')}
          />
          <Select
            label={t('fields.defaultLanguage')}
            data={languageOptions(values.languages)}
            {...form.field('defaultLanguage')}
          />
          <ListSelect
            label={t('fields.currencies')}
            data={allCurrencies}
            {...form.field('currencies')}
          />
          <Select
            label={t('fields.defaultCurrency')}
            data={currencyOptions(values.currencies, language)}
            {...form.field('defaultCurrency')}
          />
        </FieldPair>
        {values.defaultCurrency !== stored.defaultCurrency && (
          <Alert color="yellow">{t('settings.currencyWarning')}</Alert>
        )}

        <FormSection title={t('settings.vat')} hint={t('settings.vatHint')}>
          <FieldPair>
            <Select
              label={t('fields.vatCategory')}
              data={vatCategories.map((value) => ({ value, label: t(`vatCategories.${value}`) }))}
              {...form.field('vatCategory')}
              onChange={(category) => {
                form.set('vatCategory', category);
                form.set('baseVat', category === 'S' ? stored.baseVat : 0);
              }}
            />
            {values.vatCategory === 'S' ? (
              <QuantityInput
                unit="%"
                decimalScale={2}
                label={t('fields.baseVat')}
                {...form.field('baseVat')}
              />
            ) : (
              <TextInput
                required={values.vatCategory === 'E'}
                label={t('fields.vatExemptionReason')}
                placeholder={t('fields.vatExemptionExample')}
                {...form.field('vatExemptionReason')}
              />
            )}
          </FieldPair>
        </FormSection>

        <FormSection title={t('settings.access')}>
          {flags.map((flag) => (
            <Switch
              key={flag}
              label={t(`flags.${flag}`)}
              description={t(`flags.${flag}Hint`)}
              {...form.toggle(flag)}
            />
          ))}
        </FormSection>

        <FormSection title={t('settings.stock')}>
          <FieldPair>
            <Select
              label={t('fields.stockLevel')}
              data={stockLevels.map((value) => ({ value, label: t(`stockLevels.${value}`) }))}
              {...form.field('stockManagementLevel')}
            />
          </FieldPair>
        </FormSection>
      </LivePanelForm>
      <RevenueTypesPanel />
    </Page>
  );
}
