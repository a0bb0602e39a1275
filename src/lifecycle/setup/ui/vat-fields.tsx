import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { StepProps } from './use-wizard.ts';

/** The usual rate, and with none the reason that invoices must state. */
export function VatFields({ form }: StepProps): ReactNode {
  const { t } = useTranslation(['setup', 'company']);
  return (
    <>
      <QuantityInput
        required
        unit="%"
        decimalScale={2}
        label={t('fields.vat')}
        {...form.field('baseVat')}
      />
      {form.values.baseVat === 0 && (
        <TextInput
          label={t('company:fields.vatExemptionReason')}
          description={t('fields.exemptionHint')}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          {...form.field('company.vatExemptionReason')}
        />
      )}
    </>
  );
}
