import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SupplierSelect } from '#commerce/suppliers/ui/supplier-select.tsx';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { type ProductStock, type Settings, settingsSchema } from '../schemas.ts';

type Props = { stock: ProductStock; level: ProductStock['locations'][number]; onClose: () => void };
type Limit = 'minQuantity' | 'maxQuantity' | 'reorderPoint' | 'reorderQuantity';

export function SettingsForm({ stock, level, onClose }: Props): ReactNode {
  const { t } = useTranslation(['stock', 'products', 'kit']);
  const { company } = useSession();
  const form = useSchemaForm<Settings, ProductStock>({
    schema: settingsSchema,
    values: level.settings,
    save: (_, patch) =>
      client.stock.saveSettings({ ...patch, id: stock.id, locationId: level.locationId }),
    onSaved() {
      toastSaved(t('limitsSaved'));
      onClose();
    },
  });
  const limit = (field: Limit, description?: string): ReactNode => (
    <QuantityInput
      unit={t(`products:units.${stock.unit}`)}
      decimalScale={3}
      label={t(`fields.${field}`)}
      description={description}
      {...optionalField(form, field)}
    />
  );

  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('limitsAt', { product: stock.name, location: level.name })}
      onClose={onClose}
    >
      <FieldPair>
        {limit('minQuantity', t('fields.minHint'))}
        {limit('maxQuantity', t('fields.maxHint'))}
      </FieldPair>
      {company.stockManagementLevel === 'advanced' && (
        <FormSection title={t('reordering')}>
          <Switch
            label={t('fields.autoReorder')}
            description={t('fields.autoReorderHint')}
            {...form.toggle('autoReorder')}
          />
          <FieldPair>
            {limit('reorderPoint')}
            {limit('reorderQuantity')}
            <SupplierSelect
              clearable
              label={t('fields.preferredSupplier')}
              {...form.field('preferredSupplierId')}
            />
            <QuantityInput
              unit={t('kit:units.days')}
              label={t('fields.leadTimeDays')}
              {...optionalField(form, 'leadTimeDays')}
            />
          </FieldPair>
          <Switch
            label={t('fields.batchTracking')}
            description={t('fields.batchTrackingHint')}
            {...form.toggle('batchTracking')}
          />
        </FormSection>
      )}
    </FormSheet>
  );
}
