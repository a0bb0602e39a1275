import { MultiSelect, Switch, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { UnitSelect } from '#catalogue/products/ui/unit-select.tsx';
import { api, client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { KeepStranded } from '#organisation/locations/ui/keep-stranded.tsx';
import { ColleagueMultiSelect } from '#relations/tasks/ui/colleague-selects.tsx';
import { quantityTaken } from '../rules/quantities.ts';
import { type Resource, type ResourceFields, resourceFieldsSchema } from '../schemas.ts';

const blank: ResourceFields = {
  name: '',
  unit: 'pc',
  totalQuantity: 0,
  inRepair: 0,
  inUse: [],
  employeeIds: [],
  productIds: [],
  active: true,
};

export function ResourceForm({
  resource,
  onClose,
}: {
  resource?: Resource;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['resources', 'kit', 'products']);
  const { can } = useSession();
  const locations = useLocations();
  const products = useQuery(api.products.lookup.queryOptions());
  const form = useSchemaForm<ResourceFields, Resource>({
    schema: resourceFieldsSchema,
    values: resource ?? blank,
    save: (values, patch, keepStranded) =>
      resource
        ? client.resources.update({ ...patch, keepStranded, id: resource.id })
        : client.resources.create(values),
    failureTitle: t(resource ? 'failed.update' : 'failed.create'),
    onSaved() {
      toastSaved(t(resource ? 'updated' : 'created'));
      onClose();
    },
  });
  const { inUse, inRepair, totalQuantity } = form.values;
  const unit = t(`products:units.${form.values.unit}`);
  const inStock = totalQuantity - quantityTaken(form.values);

  /** A new resource's total follows what is placed, so that it need not be typed twice. */
  function place(usage: Pick<ResourceFields, 'inUse' | 'inRepair'>): void {
    form.set('inUse', usage.inUse);
    form.set('inRepair', usage.inRepair);
    if (!resource && inStock === 0) form.set('totalQuantity', quantityTaken(usage));
  }

  return (
    <FormSheet
      form={form}
      title={resource?.name ?? t('new')}
      onClose={onClose}
      remedy={<KeepStranded form={form} />}
      readOnly={!can(resource ? 'resources.edit' : 'resources.create')}
      deletion={
        resource &&
        can('resources.create') && {
          question: t('deleteQuestion', { name: resource.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          failed: t('failed.delete'),
          run: () => client.resources.delete({ id: resource.id }),
        }
      }
    >
      <FieldPair>
        <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
        <UnitSelect {...form.field('unit')} />
      </FieldPair>
      <Switch
        label={t('kit:fields.active')}
        description={t('fields.activeHint')}
        {...form.toggle('active')}
      />

      <FormSection title={t('sections.quantities')} hint={t('sections.quantitiesHint')}>
        <FieldPair>
          {locations.map(({ id, name }) => {
            const index = inUse.findIndex(({ locationId }) => locationId === id);
            return (
              <QuantityInput
                key={id}
                unit={unit}
                label={t('fields.inUseAt', { name })}
                placeholder="0"
                value={inUse[index]?.quantity || ''}
                error={form.errorAt(`inUse.${index}`)}
                onChange={(quantity) =>
                  place({
                    inRepair,
                    inUse: [
                      ...inUse.filter(({ locationId }) => locationId !== id),
                      { locationId: id, quantity: Number(quantity) },
                    ],
                  })
                }
              />
            );
          })}
          <QuantityInput
            unit={unit}
            label={t('fields.inRepair')}
            placeholder="0"
            value={inRepair || ''}
            error={form.errorAt('inRepair')}
            onChange={(quantity) => place({ inUse, inRepair: Number(quantity) })}
          />
          <QuantityInput
            unit={unit}
            label={t('fields.total')}
            description={t(inStock < 0 ? 'missing' : 'spare', {
              quantity: Math.abs(inStock),
              unit,
            })}
            {...form.field('totalQuantity')}
          />
        </FieldPair>
      </FormSection>

      <FormSection title={t('sections.assignments')} hint={t('sections.assignmentsHint')}>
        <ColleagueMultiSelect label={t('fields.employees')} {...form.field('employeeIds')} />
        <Loaded query={products}>
          {({ data }) => (
            <MultiSelect
              searchable
              label={t('fields.products')}
              data={data.map(({ id, name }) => ({ value: id, label: name }))}
              {...form.field('productIds')}
            />
          )}
        </Loaded>
      </FormSection>
    </FormSheet>
  );
}
