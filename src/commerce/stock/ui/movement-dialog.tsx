import { Checkbox, SegmentedControl, Select, Text, Textarea, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { SupplierSelect } from '#commerce/suppliers/ui/supplier-select.tsx';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { Fold } from '#kit/form/fold.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { type SchemaForm, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { involvesSupplier } from '../rules/movement-types.ts';
import { type Movement, newMovementSchema, type ProductStock } from '../schemas.ts';
import {
  asksDefect,
  blankMovement,
  isIncoming,
  type MovementValues,
  offeredTypes,
  toMovement,
} from './movement-values.ts';
import { GradeSelect, LocationSelect, ProductSelect } from './parts.tsx';
import { useBatchName } from './use-batch-name.ts';

type Props = { productId?: string; locationId: string; onClose: () => void };
type Form = SchemaForm<MovementValues>;

const schema = z.preprocess(toMovement, newMovementSchema);

/** The quick adjustment: any movement that is entered by hand. */
export function MovementDialog({ productId = '', locationId, onClose }: Props): ReactNode {
  const { t } = useTranslation(['stock', 'products']);
  const { company } = useSession();
  const amount = useQuantity();
  const isAdvanced = company.stockManagementLevel === 'advanced';
  const locations = useLocations();
  const hasSeveral = locations.length > 1;
  const onlyOther = (id: string): string | null =>
    (locations.length === 2 && locations.find((other) => other.id !== id)?.id) || null;
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useSchemaForm<MovementValues, Movement>({
    schema,
    values: {
      ...blankMovement,
      type: isAdvanced ? 'adjustment' : 'in',
      productId,
      locationId,
      toLocationId: onlyOther(locationId),
    },
    save: (values) => client.stock.move(toMovement(values), { context: { idempotencyKey } }),
    onSaved() {
      toastSaved(t('recorded'));
      onClose();
    },
  });
  const { values } = form;
  const { data: stock } = useQuery(
    api.stock.ofProduct.queryOptions({
      input: { id: values.productId },
      enabled: Boolean(values.productId),
    }),
  );
  const level = stock?.locations.find((place) => place.locationId === values.locationId);
  const isIn = isIncoming(values);

  /** A batch that was named for one shelf or direction means nothing for the next. */
  function change(changes: Partial<MovementValues>): void {
    form.setValues({ ...changes, batchNumber: '', expiryDate: null });
  }

  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('adjust')}
      submitLabel={t('record')}
      onClose={onClose}
    >
      <ProductSelect
        required
        data-autofocus={!productId || undefined}
        label={t('fields.product')}
        {...form.field('productId')}
        onChange={(id) => change({ productId: id ?? '' })}
      />
      <FieldPair>
        <Select
          label={t('fields.type')}
          data={offeredTypes(isAdvanced, hasSeveral).map((value) => ({
            value,
            label: t(`types.${value}`),
          }))}
          value={values.type}
          onChange={(type) => type && change({ type })}
        />
        <QuantityInput
          required
          data-autofocus={Boolean(productId) || undefined}
          onFocus={(event) => event.currentTarget.select()}
          unit={stock ? t(`products:units.${stock.unit}`) : ''}
          decimalScale={3}
          label={t('fields.quantity')}
          description={
            stock && level && t('onHand', { quantity: amount(level.quantity, stock.unit) })
          }
          {...form.field('quantity')}
        />
      </FieldPair>
      {values.type === 'adjustment' && (
        <SegmentedControl
          aria-label={t('fields.direction')}
          data={(['increase', 'decrease'] as const).map((value) => ({ value, label: t(value) }))}
          value={values.isDecrease ? 'decrease' : 'increase'}
          onChange={(value) => change({ isDecrease: value === 'decrease' })}
        />
      )}
      <FieldPair>
        {hasSeveral && (
          <LocationSelect
            label={t(values.type === 'transfer' ? 'fields.fromLocation' : 'fields.location')}
            value={values.locationId}
            onChange={(id) => id && change({ locationId: id, toLocationId: onlyOther(id) })}
          />
        )}
        {values.type === 'transfer' && (
          <LocationSelect
            required
            except={values.locationId}
            label={t('fields.toLocation')}
            {...form.field('toLocationId')}
          />
        )}
        {isIn && (
          <MoneyInput
            currency={company.defaultCurrency}
            label={t('fields.unitPrice')}
            description={t('costHint')}
            {...optionalField(form, 'unitPrice')}
          />
        )}
        {isIn && isAdvanced && (
          <>
            <TextInput label={t('fields.batchNumber')} {...form.field('batchNumber')} />
            <DateField clearable label={t('fields.expiryDate')} {...form.field('expiryDate')} />
          </>
        )}
        {!isIn && stock && level && (
          <BatchSelect form={form} unit={stock.unit} batches={level.batches} />
        )}
        {asksDefect(values) && (
          <>
            <GradeSelect {...form.field('qualityGrade')} />
            <TextInput label={t('fields.defectReason')} {...form.field('defectReason')} />
          </>
        )}
      </FieldPair>
      {involvesSupplier(values.type) && (
        <>
          <FieldPair>
            <SupplierSelect required {...form.field('supplierId')} />
            {(['deliveryNoteNumber', 'invoiceNumber', 'purchaseOrderNumber'] as const).map(
              (field) => (
                <TextInput key={field} label={t(`fields.${field}`)} {...form.field(field)} />
              ),
            )}
          </FieldPair>
          <Text size="xs" c="dimmed">
            {t('documentsHint')}
          </Text>
        </>
      )}
      <Fold title={t('more')} form={form} paths={['reference', 'notes']}>
        {isAdvanced && !involvesSupplier(values.type) && (
          <Checkbox
            label={t('fields.documentationRequired')}
            {...form.toggle('documentationRequired')}
          />
        )}
        <TextInput label={t('fields.reference')} {...form.field('reference')} />
        <Textarea autosize minRows={2} label={t('fields.notes')} {...form.field('notes')} />
      </Fold>
    </FormSheet>
  );
}

function BatchSelect({
  form,
  unit,
  batches,
}: { form: Form } & Pick<ProductStock, 'unit'> &
  Pick<ProductStock['locations'][number], 'batches'>): ReactNode {
  const { t } = useTranslation('stock');
  const amount = useQuantity();
  const batchName = useBatchName();
  if (batches.length === 0) return null;
  const { batchNumber, expiryDate } = form.values;
  const chosen = batches.find(
    (batch) => (batch.batchNumber ?? '') === batchNumber && batch.expiryDate === expiryDate,
  );
  return (
    <Select
      label={t('fields.batch')}
      data={[
        { value: 'any', label: t('anyBatch') },
        ...batches.map((batch) => ({
          value: batch.id,
          label: `${batchName(batch)}: ${amount(batch.quantity, unit)}`,
        })),
      ]}
      value={chosen?.id ?? 'any'}
      onChange={(id) => {
        const batch = batches.find((other) => other.id === id);
        form.setValues({
          batchNumber: batch?.batchNumber ?? '',
          expiryDate: batch?.expiryDate ?? null,
        });
      }}
    />
  );
}
