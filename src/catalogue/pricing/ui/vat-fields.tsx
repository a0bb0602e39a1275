import { Autocomplete, Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPercent } from '#core/money.ts';
import { vatCategories } from '#core/vat.ts';
import { Fold } from '#kit/form/fold.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Vat } from '../schemas.ts';

export function VatFields({ form }: { form: FormControls & { values: Vat } }): ReactNode {
  const { t } = useTranslation('pricing');
  const { company } = useSession();
  const { language } = useFormat();
  const { vatRate, vatCategory } = form.values;

  function chooseCategory(value: string | null): void {
    const isUntaxed = value && value !== 'S';
    form.set('vatCategory', value || null);
    form.set('vatRate', isUntaxed ? 0 : vatRate || company.baseVat);
    if (!isUntaxed) form.set('vatExemptionReason', null);
  }

  return (
    <Fold
      form={form}
      paths={['vatRate', 'vatCategory', 'vatExemptionReason']}
      title={t('vat.title')}
      summary={
        vatCategory && vatCategory !== 'S'
          ? t(`vat.categories.${vatCategory}`)
          : formatPercent(vatRate, language)
      }
    >
      <FieldPair>
        <QuantityInput unit="%" decimalScale={2} label={t('vat.rate')} {...form.field('vatRate')} />
        <Select
          label={t('vat.category')}
          data={[
            { value: '', label: t('vat.companys') },
            ...vatCategories.map((value) => ({ value, label: t(`vat.categories.${value}`) })),
          ]}
          {...form.field('vatCategory')}
          onChange={chooseCategory}
        />
      </FieldPair>
      {vatCategory && vatCategory !== 'S' && (
        <Autocomplete
          label={t('vat.reason')}
          description={t('vat.reasonHint')}
          data={company.country === 'HU' ? ['AAM', 'TAM'] : []}
          {...form.field('vatExemptionReason')}
        />
      )}
    </Fold>
  );
}
