import { Alert, Anchor, Group, SimpleGrid, Text, Textarea } from '@mantine/core';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { termsFor } from '#catalogue/services/rules/terms.ts';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { WallTimeInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { LocationOption } from '#organisation/locations/schemas.ts';
import { CustomerPicker } from '#relations/customers/ui/customer-picker.tsx';
import { useOverrides } from '#scheduling/availability/ui/overrides.tsx';
import { ReachField } from '#scheduling/availability/ui/reach.tsx';
import { seriesDates, SeriesEditor } from '#scheduling/availability/ui/series-editor.tsx';
import { type ClickedSlot, instantAt } from '#scheduling/availability/ui/slot.ts';
import type { Appointment } from '../schemas.ts';
import {
  type BookingDraft,
  bookingFormSchema,
  type BookingValues,
  type ItemValues,
  newValues,
  storedValues,
} from './booking-values.ts';
import { CompanionsField } from './companions-field.tsx';
import { FreeTimes } from './free-times.tsx';
import { NotifyField } from './notify-field.tsx';
import { VisitItems } from './visit-items.tsx';

type Props = {
  location: LocationOption;
  tabs?: ReactNode;
  onSaved?: (saved: Appointment) => void;
  onClose: () => void;
} & (
  | { slot: ClickedSlot; draft?: BookingDraft; appointment?: undefined }
  | { appointment: Appointment; slot?: undefined; draft?: undefined }
);

/** Books the clicked slot, or edits an appointment. */
export function BookingDialog({
  location,
  slot,
  draft,
  appointment,
  tabs,
  onSaved,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation(['appointments', 'kit']);
  const { can, company } = useSession();
  const format = useFormat();
  const { id: locationId, timeZone } = location;
  const allServices = useSuspenseQuery(api.services.lookup.queryOptions()).data.data;
  const services = allServices.filter(
    ({ active, locationIds }) => active && locationIds.includes(locationId),
  );
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [openedAt] = useState(() => new Date());
  const [openedVersion] = useState(appointment?.version);
  const firstService = useRef<HTMLInputElement>(null);
  const overrides = useOverrides();

  const form = useSchemaForm<BookingValues, Appointment | undefined>({
    schema: bookingFormSchema,
    values: appointment ? storedValues(appointment) : newValues(slot, timeZone, openedAt, draft),
    async save(values, patch): Promise<Appointment | undefined> {
      const confirmed = { allowCustomerClash: false, ...overrides.confirmedFor(values) };
      const context = { idempotencyKey };
      if (starts.length > 0)
        return (
          await client.appointments.createSeries({ ...visit, ...confirmed, starts }, { context })
        ).data[0];
      if (!appointment) return client.appointments.create({ ...visit, ...confirmed }, { context });
      return client.appointments.update({
        ...confirmed,
        ...(patch.customer && who),
        id: appointment.id,
        reach: values.reach,
        start: (patch.date ?? patch.time) && start,
        companions: patch.companions,
        items: patch.items,
        notes: patch.notes,
        notify: patch.notify,
        version: form.failure?.is('STALE_RECORD') ? appointment.version : openedVersion,
      });
    },
    onSaved(saved) {
      toastSaved(t(appointment ? 'form.saved' : 'form.booked'));
      onClose();
      if (saved) onSaved?.(saved);
    },
  });

  const { customer, companions, items, date, time, notes, series }: BookingValues = form.values;
  const start: string | undefined = instantAt(timeZone, date, time);
  const who = { customerId: customer?.id, guestName: customer?.id ? null : customer?.name };
  // Left out, it means: notify whoever can be reached.
  const notify: false | undefined = form.values.notify && undefined;
  const visit = { ...who, companions, locationId, start: start ?? '', items, notes, notify };
  const serviceOf = (item: ItemValues): (typeof services)[number] | undefined =>
    services.find(({ id }) => id === item.serviceId);
  const fixedCount = items
    .map((item) => serviceOf(item)?.occasions ?? 1)
    .find((occasions) => occasions > 1);
  const dates = appointment ? [] : seriesDates(series, timeZone, start, fixedCount);
  const starts: string[] = dates.map((entry) => entry.start ?? '');
  const preview = useQuery(
    api.appointments.previewSeries.queryOptions({
      input: { ...visit, notes: null, guestName: who.guestName ?? '?', starts },
      enabled:
        starts.length > 0 &&
        starts.every(Boolean) &&
        items.every((item) => item.serviceId && item.employeeId),
      gcTime: 0,
    }),
  );

  function priceOf(item: ItemValues): number {
    const stored = appointment?.items.find(
      ({ id, priceType }) => id === item.id && priceType === item.priceType,
    );
    const service = serviceOf(item);
    return stored?.price ?? (service ? termsFor(service, { ...item, locationId }).price : 0);
  }

  return (
    <FormSheet
      kind="dialog"
      form={form}
      tabs={tabs}
      title={t(appointment ? 'form.edit' : 'form.new')}
      submitLabel={appointment ? undefined : t('form.book')}
      remedy={overrides.remedy(form)}
      onClose={onClose}
    >
      {services.length === 0 && (
        <Alert color="yellow">
          {t('form.noServices')}{' '}
          {can('services.create') && (
            <Anchor component={Link} to="/services" inherit underline="always">
              {t('form.toServices')}
            </Anchor>
          )}
        </Alert>
      )}
      <CustomerPicker
        value={customer}
        error={form.errorAt('customer')}
        onChange={(picked) => {
          form.set('customer', picked);
          if (picked && !items[0]?.serviceId)
            requestAnimationFrame(() => firstService.current?.focus());
        }}
      />
      <VisitItems
        form={form}
        items={items}
        services={services}
        locationId={locationId}
        booked={appointment?.items ?? []}
        firstService={firstService}
      />
      <SimpleGrid cols={2}>
        <DateField label={t('form.date')} {...form.field('date')} />
        <WallTimeInput label={t('form.time')} {...form.field('time')} />
      </SimpleGrid>
      <FreeTimes
        locationId={locationId}
        customerId={customer?.id ?? undefined}
        from={start}
        items={items}
        services={services}
        onChoose={(free, chosenItems) =>
          form.setValues({ date: free.slice(0, 10), time: free.slice(11, 16), items: chosenItems })
        }
      />
      {!appointment && (
        <SeriesEditor form={form} dates={dates} fixedCount={fixedCount} preview={preview} />
      )}
      {appointment?.seriesId && <ReachField form={form} />}
      <CompanionsField form={form} />
      <Textarea autosize minRows={1} label={t('kit:fields.notes')} {...form.field('notes')} />
      <NotifyField form={form} />
      <Group justify="space-between">
        <Text size="sm" c="dimmed">
          {t('details.total')} ·{' '}
          {format.duration(items.reduce((sum, item) => sum + (item.durationMinutes || 0), 0))}
        </Text>
        <Text fw={620} className="numeric">
          {format.money(
            items.reduce((sum, item) => sum + priceOf(item), 0),
            appointment?.currency ?? company.defaultCurrency,
          )}
        </Text>
      </Group>
    </FormSheet>
  );
}
