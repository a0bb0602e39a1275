import {} from '@mantine/core';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { officeHours } from '#kit/form/weekly-hours-editor.tsx';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { type Location, type LocationFields, locationFieldsSchema } from '../schemas.ts';
import { BookingTab } from './booking-tab.tsx';
import { useCurrentLocation } from './current-location.tsx';
import { FinancesTab } from './finances-tab.tsx';
import { GeneralTab } from './general-tab.tsx';
import { HoursTab } from './hours-tab.tsx';
import { KeepStranded } from './keep-stranded.tsx';

const blank = {
  name: '',
  city: '',
  address: '',
  zip: '',
  phone: null,
  email: null,
  description: null,
  active: true,
  adminAccessOnly: false,
  onlyRegisteredCustomers: false,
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

const tabNames = ['general', 'hours', 'booking', 'finances'] as const;
type TabName = (typeof tabNames)[number];

const fieldsOf: Record<TabName, Array<keyof LocationFields>> = {
  general: [
    'name',
    'address',
    'zip',
    'city',
    'country',
    'timeZone',
    'description',
    'phone',
    'email',
  ],
  hours: ['openingHours', 'specialHours', 'closingDays'],
  booking: [
    'languages',
    'slotMinutes',
    'bookingWindowDays',
    'minNoticeMinutes',
    'cancellationDeadlineMinutes',
    'placesAvailable',
  ],
  finances: ['currencies', 'discountBase', 'depositAmount', 'depositPercent', 'billing'],
};

export function LocationForm({
  location,
  onClose,
}: {
  location?: Location;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('locations');
  const { can, holds, isExpired, company } = useSession();
  const { languages, currencies } = company;
  const [{ timeZone }] = useCurrentLocation();
  const [tab, setTab] = useState<TabName>('general');

  const form = useSchemaForm<LocationFields, Location>({
    schema: locationFieldsSchema,
    values: location ?? {
      ...blank,
      timeZone,
      languages,
      currencies,
      country: company.country ?? '',
    },
    save(values, patch, keepStranded) {
      return location
        ? client.locations.update({ ...patch, id: location.id, keepStranded })
        : client.locations.create(values);
    },
    onSaved() {
      toastSaved(t('saved'));
      onClose();
    },
  });

  /** Turns to the first tab that needs correcting. */
  function submit(event?: SyntheticEvent): void {
    const faults = locationFieldsSchema.safeParse(form.values).error?.issues ?? [];
    const faulty = tabNames.find((name) =>
      fieldsOf[name].some((field) => faults.some(({ path }) => path[0] === field)),
    );
    if (faulty) setTab(faulty);
    form.submit(event);
  }

  const tabs = tabNames.map((name) => ({
    name,
    label: t(`tabs.${name}`),
    hasError: fieldsOf[name].some((field) => form.errorAt(field)),
  }));
  return (
    <FormSheet
      form={{ ...form, submit }}
      title={location?.name ?? t('new')}
      onClose={onClose}
      readOnly={!can(location ? 'locations.edit' : 'locations.create')}
      tabs={<SheetTabs tabs={tabs} value={tab} onChange={setTab} />}
      deletion={
        location &&
        (isExpired
          ? location.active &&
            holds('locations.edit') && {
              label: t('deactivate.label'),
              question: t('deactivate.question', { name: location.name }),
              consequence: t('deactivate.consequence'),
              done: t('saved'),
              run: () => client.locations.update({ id: location.id, active: false }),
            }
          : can('locations.create') && {
              question: t('deleteQuestion', { name: location.name }),
              consequence: t('deleteConsequence'),
              done: t('deleted'),
              run: () => client.locations.delete({ id: location.id }),
            })
      }
      remedy={<KeepStranded form={form} />}
    >
      {tab === 'general' && <GeneralTab form={form} location={location} />}
      {tab === 'hours' && <HoursTab form={form} />}
      {tab === 'booking' && <BookingTab form={form} />}
      {tab === 'finances' && <FinancesTab form={form} />}
    </FormSheet>
  );
}
