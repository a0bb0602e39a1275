import { MultiSelect, Switch, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { DirectLink } from '#kit/form/direct-link.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FormSection } from '#kit/form/layout.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { ColleagueMultiSelect } from '#relations/tasks/ui/colleague-selects.tsx';
import { type BookingPeriod, type PeriodFields, periodFieldsSchema } from '../schemas.ts';
import { CustomersSelect } from './customers-select.tsx';
import { RecurringFields } from './recurring-fields.tsx';

const blank: Omit<PeriodFields, 'locationIds'> = {
  name: '',
  employeeIds: [],
  times: [],
  fromDate: null,
  toDate: null,
  active: true,
  bookable: true,
  hidden: false,
  adminAccessOnly: false,
  onlyRegisteredCustomers: false,
  onlyDedicatedUsers: false,
  dedicatedUsers: [],
  onlyDedicatedServices: false,
  dedicatedServices: [],
  showComments: false,
};

const onlineSwitches = [
  'bookable',
  'hidden',
  'showComments',
  'onlyRegisteredCustomers',
  'adminAccessOnly',
] as const;

export function PeriodForm({
  period,
  onClose,
}: {
  period?: BookingPeriod;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['booking-periods', 'kit']);
  const { can, company } = useSession();
  const locations = useLocations();
  const [current] = useCurrentLocation();
  const services = useQuery(api.bookingPeriods.services.queryOptions());
  const form = useSchemaForm<PeriodFields, BookingPeriod>({
    schema: periodFieldsSchema,
    values: period ?? { ...blank, locationIds: [current.id] },
    save: (values, patch) =>
      period
        ? client.bookingPeriods.update({ ...patch, id: period.id })
        : client.bookingPeriods.create(values),
    onSaved() {
      toastSaved(t(period ? 'updated' : 'created'));
      onClose();
    },
  });
  const { employeeIds, dedicatedServices, dedicatedUsers } = form.values;

  return (
    <FormSheet
      form={form}
      title={period?.name ?? t('new')}
      onClose={onClose}
      readOnly={!can(period ? 'sessions.edit' : 'sessions.create')}
      deletion={
        period &&
        can('sessions.create') && {
          question: t('deleteQuestion', { name: period.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          run: () => client.bookingPeriods.delete({ id: period.id }),
        }
      }
    >
      <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
      <MultiSelect
        required
        label={t('fields.locations')}
        data={locations.map(({ id, name }) => ({ value: id, label: name }))}
        {...form.field('locationIds')}
      />
      <ColleagueMultiSelect
        label={t('fields.employees')}
        placeholder={employeeIds.length === 0 ? t('everyone') : undefined}
        {...form.field('employeeIds')}
      />
      <Switch
        label={t('kit:fields.active')}
        description={t('hints.active')}
        {...form.toggle('active')}
      />

      <FormSection title={t('sections.when')} hint={t('hints.when')}>
        <RecurringFields form={form} />
      </FormSection>

      <FormSection title={t('sections.keptFor')} hint={t('hints.keptFor')}>
        <Switch
          label={t('fields.onlyDedicatedServices')}
          {...form.toggle('onlyDedicatedServices')}
        />
        {form.values.onlyDedicatedServices && (
          <Loaded query={services}>
            {({ data }) => (
              <MultiSelect
                searchable
                label={t('fields.services')}
                description={dedicatedServices.length === 0 && t('hints.noneChosen')}
                data={data.map(({ id, name }) => ({ value: id, label: name }))}
                {...form.field('dedicatedServices')}
              />
            )}
          </Loaded>
        )}
        <Switch label={t('fields.onlyDedicatedUsers')} {...form.toggle('onlyDedicatedUsers')} />
        <div hidden={!form.values.onlyDedicatedUsers}>
          <CustomersSelect
            label={t('fields.customers')}
            placeholder={t('kit:list.search')}
            description={dedicatedUsers.length === 0 && t('hints.noneChosen')}
            stored={period?.customers ?? []}
            {...form.field('dedicatedUsers')}
          />
        </div>
      </FormSection>

      <FormSection title={t('sections.online')}>
        {onlineSwitches.map((name) => (
          <Switch
            key={name}
            label={t(`fields.${name}`)}
            description={t(`hints.${name}`)}
            {...form.toggle(name)}
          />
        ))}
        {period && form.values.hidden && (
          <DirectLink url={`${company.bookingUrl}?period=${period.id}`} />
        )}
      </FormSection>
    </FormSheet>
  );
}
