import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { giftCardTaxes, type VoucherSettings, voucherSettingsSchema } from '../schemas.ts';

export function SettingsDialog({
  settings,
  onClose,
}: {
  settings: VoucherSettings;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('vouchers');
  const form = useSchemaForm({
    schema: voucherSettingsSchema,
    values: settings,
    save: (_, changes) => client.vouchers.saveSettings(changes),
    onSaved() {
      toastSaved(t('settings.saved'));
      onClose();
    },
  });
  return (
    <FormSheet kind="dialog" form={form} title={t('settings.title')} onClose={onClose}>
      <Select
        label={t('settings.tax')}
        description={t('settings.taxHint')}
        data={giftCardTaxes.map((value) => ({ value, label: t(`taxes.${value}`) }))}
        {...form.field('giftCardTax')}
      />
      <QuantityInput
        unit={t('settings.months')}
        label={t('settings.validity')}
        description={t('settings.validityHint')}
        {...optionalField(form, 'validityMonths')}
      />
    </FormSheet>
  );
}
