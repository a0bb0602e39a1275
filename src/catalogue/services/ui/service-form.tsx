import { Input, MultiSelect, Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { type Service, type ServiceFields, serviceFieldsSchema } from '../schemas.ts';

const blank = {
  name: '',
  durationMinutes: 60,
  bufferBeforeMinutes: 0,
  bufferAfterMinutes: 0,
  processing: null,
  prices: { basic: 0 },
  active: true,
  bookable: true,
  hidden: false,
  adminAccessOnly: false,
  categoryId: null,
  descriptions: {},
  localPrices: [],
  vatCategory: null,
  vatExemptionReason: null,
  employeeTerms: [],
  resources: [],
  products: [],
  depositAmount: null,
  depositPercent: null,
  occasions: 1,
  paymentSchedule: null,
};

export function ServiceForm({
  service,
  onClose,
}: {
  service?: Service;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['services', 'kit']);
  const { can, company } = useSession();
  const locations = useLocations();
  const employees = useEmployees();
  const [current] = useCurrentLocation();
  const staffHere = employees.filter(
    ({ bookable, locationIds }) => bookable && locationIds.includes(current.id),
  );
  const form = useSchemaForm<ServiceFields, Service>({
    schema: serviceFieldsSchema,
    values: service ?? {
      ...blank,
      vatRate: company.baseVat,
      locationIds: [current.id],
      employeeIds: staffHere.map(({ id }) => id),
    },
    save: (values, patch) =>
      service
        ? client.services.update({ ...patch, id: service.id })
        : client.services.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  const minutes = t('kit:units.minutes');
  const third = Math.max(1, Math.floor(form.values.durationMinutes / 3));

  return (
    <FormSheet
      form={form}
      title={service?.name ?? t('new')}
      onClose={onClose}
      readOnly={!can(service ? 'services.edit' : 'services.create')}
      deletion={
        service &&
        can('services.create') && {
          question: t('deleteQuestion', { name: service.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          run: () => client.services.delete({ id: service.id }),
        }
      }
    >
      <FieldPair>
        <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
        <QuantityInput
          required
          unit={minutes}
          label={t('fields.duration')}
          {...form.field('durationMinutes')}
        />
        <MoneyInput
          required
          currency={company.defaultCurrency}
          label={t('fields.price')}
          description={t('fields.priceHint')}
          {...form.field('prices.basic')}
        />
        <QuantityInput
          unit="%"
          decimalScale={2}
          label={t('fields.vatRate')}
          {...form.field('vatRate')}
        />
      </FieldPair>

      <FormSection title={t('sections.availability')}>
        <MultiSelect
          label={t('fields.locations')}
          data={locations.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('locationIds')}
        />
        <MultiSelect
          searchable
          label={t('fields.employees')}
          data={employees.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('employeeIds')}
        />
        <Switch
          label={t('fields.bookable')}
          description={t('fields.bookableHint')}
          {...form.toggle('bookable')}
        />
        <Switch
          label={t('kit:fields.active')}
          description={t('fields.activeHint')}
          {...form.toggle('active')}
        />
      </FormSection>

      <FormSection title={t('sections.timing')} hint={t('sections.timingHint')}>
        <FieldPair>
          <QuantityInput
            unit={minutes}
            label={t('fields.bufferBefore')}
            {...form.field('bufferBeforeMinutes')}
          />
          <QuantityInput
            unit={minutes}
            label={t('fields.bufferAfter')}
            {...form.field('bufferAfterMinutes')}
          />
        </FieldPair>
        <Switch
          label={t('fields.hasProcessing')}
          description={t('fields.processingHint')}
          checked={form.values.processing !== null}
          onChange={(event) =>
            form.set(
              'processing',
              event.currentTarget.checked ? { startsAfterMinutes: third, minutes: third } : null,
            )
          }
        />
        {form.values.processing && (
          <FieldPair>
            <QuantityInput
              unit={minutes}
              label={t('fields.processingStart')}
              {...form.field('processing.startsAfterMinutes')}
            />
            <QuantityInput
              unit={minutes}
              label={t('fields.processingMinutes')}
              {...form.field('processing.minutes')}
            />
          </FieldPair>
        )}
        {form.failure?.fields.processing && (
          <Input.Error>{form.failure.fields.processing}</Input.Error>
        )}
      </FormSection>
    </FormSheet>
  );
}
