import { MultiSelect, Select, TextInput } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { VatFields } from '#catalogue/pricing/ui/vat-fields.tsx';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import {
  type Service,
  type ServiceCategory,
  type ServiceFields,
  serviceFieldsSchema,
} from '../schemas.ts';
import type { FormPart } from './form-part.ts';
import { NeedsFields } from './needs-fields.tsx';
import { DepositFields, OccasionFields } from './payment-fields.tsx';
import { EmployeeTermsFields, PriceFields } from './price-fields.tsx';
import { AccessFields, DescriptionFields } from './public-fields.tsx';
import { TimingFields } from './timing-fields.tsx';

const blank = {
  name: '',
  categoryId: null,
  descriptions: {},
  durationMinutes: 60,
  bufferBeforeMinutes: 0,
  bufferAfterMinutes: 0,
  processing: null,
  prices: { basic: null, premium: null, vip: null },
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
  reminderMinutes: null,
  templateId: null,
  active: true,
  bookable: true,
  hidden: false,
  adminAccessOnly: false,
};

type Props = {
  service?: Service;
  categories: ServiceCategory[];
  MoreFields: ComponentType<FormPart>;
  onClose: () => void;
};

export function ServiceForm({ service, categories, MoreFields, onClose }: Props): ReactNode {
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

  function chooseEmployees(ids: string[]): void {
    form.set('employeeIds', ids);
    form.set(
      'employeeTerms',
      form.values.employeeTerms.filter(({ employeeId }) => ids.includes(employeeId)),
    );
  }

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
          unit={t('kit:units.minutes')}
          label={t('fields.duration')}
          {...form.field('durationMinutes')}
        />
        <MoneyInput
          required={!form.values.prices.premium && !form.values.prices.vip}
          currency={company.defaultCurrency}
          label={t('fields.price')}
          description={t(form.values.occasions > 1 ? 'fields.seriesPriceHint' : 'fields.priceHint')}
          {...optionalField(form, 'prices.basic')}
        />
        {categories.length > 0 && (
          <Select
            label={t('fields.category')}
            data={[
              { value: '', label: t('categories.none') },
              ...categories.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            {...optionalField(form, 'categoryId')}
          />
        )}
      </FieldPair>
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
        onChange={chooseEmployees}
      />
      <div>
        <DescriptionFields form={form} />
        <AccessFields form={form} serviceId={service?.id} />
        <TimingFields form={form} />
        <PriceFields form={form} />
        <EmployeeTermsFields form={form} />
        <NeedsFields form={form} />
        <DepositFields form={form} />
        <OccasionFields form={form} />
        <MoreFields form={form} />
        <VatFields form={form} />
      </div>
    </FormSheet>
  );
}
