import { Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { DatedListEditor, DayPeriods } from '#kit/form/dated-list-editor.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { PhoneInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { officeHours, WeeklyHoursEditor } from '#kit/form/weekly-hours-editor.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { type Location, type LocationFields, locationFieldsSchema } from '../schemas.ts';
import { useCurrentLocation } from './current-location.tsx';
import { PlaceFields } from './place-fields.tsx';

const blank = {
  name: '',
  city: '',
  address: '',
  zip: '',
  phone: null,
  active: true,
  adminAccessOnly: false,
  onlyRegisteredCustomers: false,
  description: null,
  email: null,
  placesAvailable: null,
  discountBase: 0,
  depositAmount: null,
  depositPercent: null,
  billing: null,
  slotMinutes: 15,
  bookingWindowDays: 90,
  minNoticeMinutes: 60,
  cancellationDeadlineMinutes: 0,
  openingHours: officeHours,
  specialHours: [],
  closingDays: [],
};

export function LocationForm({
  location,
  onClose,
}: {
  location?: Location;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['locations', 'kit']);
  const { can, company } = useSession();
  const [{ timeZone }] = useCurrentLocation();
  const form = useSchemaForm<LocationFields, Location>({
    schema: locationFieldsSchema,
    values: location ?? {
      ...blank,
      timeZone,
      country: company.country ?? '',
      languages: company.languages,
      currencies: company.currencies,
    },
    save: (values, patch) =>
      location
        ? client.locations.update({ ...patch, id: location.id })
        : client.locations.create(values),
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });
  const { openingHours, specialHours, closingDays } = form.values;
  const today = useToday(form.values.timeZone);
  const minutes = t('kit:units.minutes');

  return (
    <FormSheet
      form={form}
      title={location?.name ?? t('new')}
      onClose={onClose}
      readOnly={!can(location ? 'locations.edit' : 'locations.create')}
      deletion={
        location &&
        can('locations.create') && {
          question: t('deleteQuestion', { name: location.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          run: () => client.locations.delete({ id: location.id }),
        }
      }
    >
      <PlaceFields form={form} />
      <PhoneInput label={t('kit:fields.phone')} {...form.field('phone')} />
      <Switch
        label={t('kit:fields.active')}
        description={t('fields.activeHint')}
        {...form.toggle('active')}
      />

      <FormSection title={t('sections.openingHours')}>
        <WeeklyHoursEditor
          form={form}
          path="openingHours"
          value={openingHours}
          fresh={{ weekday: 1, start: '09:00', end: '17:00' }}
          offLabel={t('closed')}
        />
      </FormSection>
      <FormSection title={t('sections.specialHours')} hint={t('sections.specialHint')}>
        <DatedListEditor
          form={form}
          path="specialHours"
          value={specialHours}
          today={today}
          additions={[
            { label: t('addSpecialHours'), entry: { periods: [{ start: '09:00', end: '13:00' }] } },
          ]}
        >
          {({ periods }, path, day) => (
            <DayPeriods form={form} path={path} day={day} periods={periods} />
          )}
        </DatedListEditor>
      </FormSection>
      <FormSection title={t('sections.closingDays')}>
        <DatedListEditor
          form={form}
          path="closingDays"
          value={closingDays}
          today={today}
          additions={[{ label: t('addClosingDay'), entry: { reason: null } }]}
        >
          {(_entry, path) => (
            <TextInput
              aria-label={t('fields.reason')}
              placeholder={t('fields.reason')}
              {...form.field(`${path}.reason`)}
            />
          )}
        </DatedListEditor>
      </FormSection>

      <FormSection title={t('sections.online')} hint={t('sections.onlineHint')}>
        <FieldPair>
          <QuantityInput
            unit={minutes}
            label={t('fields.slotMinutes')}
            {...form.field('slotMinutes')}
          />
          <QuantityInput
            unit={t('kit:units.days')}
            label={t('fields.bookingWindowDays')}
            {...form.field('bookingWindowDays')}
          />
          <QuantityInput
            unit={minutes}
            label={t('fields.minNoticeMinutes')}
            {...form.field('minNoticeMinutes')}
          />
          <QuantityInput
            unit={minutes}
            label={t('fields.cancellationDeadlineMinutes')}
            description={t('fields.cancellationHint')}
            {...form.field('cancellationDeadlineMinutes')}
          />
        </FieldPair>
      </FormSection>
    </FormSheet>
  );
}
