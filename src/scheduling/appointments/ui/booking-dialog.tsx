import { Alert, Anchor, Group, SimpleGrid, Text, Textarea } from '@mantine/core';
import { useSuspenseQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import { wallTimeSchema } from '#core/time/hours.ts';
import { formatInZone, wallToMinute } from '#core/time/zones.ts';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { WallTimeInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { LocationOption } from '#organisation/locations/schemas.ts';
import { CustomerPicker, type PickedCustomer } from '#relations/customers/ui/customer-picker.tsx';
import { type Appointment, newAppointmentSchema } from '../schemas.ts';
import type { ClickedSlot } from './calendar-grid.tsx';
import { type ItemValues, VisitItems } from './visit-items.tsx';

type Values = {
  customer: PickedCustomer | null;
  date: string;
  time: string;
  items: ItemValues[];
  notes: string | null;
};

const formSchema = newAppointmentSchema.pick({ items: true, notes: true }).extend({
  customer: z.object({}, { error: 'customerOrGuest' }),
  date: dateSchema,
  time: wallTimeSchema,
});

type Props = {
  location: LocationOption;
  onSaved?: (saved: Appointment) => void;
  onClose: () => void;
} & (
  | { slot: ClickedSlot; appointment?: undefined }
  | { appointment: Appointment; slot?: undefined }
);

/** Books the clicked slot, or edits an appointment. */
export function BookingDialog({ location, slot, appointment, onSaved, onClose }: Props): ReactNode {
  const { t } = useTranslation(['appointments', 'kit']);
  const { can, company } = useSession();
  const format = useFormat();
  const allServices = useSuspenseQuery(api.services.lookup.queryOptions()).data.data;
  const services = allServices.filter(
    ({ active, locationIds }) => active && locationIds.includes(location.id),
  );
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [openedVersion] = useState(appointment?.version);
  const firstService = useRef<HTMLInputElement>(null);

  const form = useSchemaForm<Values, Appointment>({
    schema: formSchema,
    values: appointment ? storedValues(appointment) : slotValues(slot, location),
    save({ customer, date, time, items, notes }, patch): Promise<Appointment> {
      const start = formatInZone(location.timeZone, wallToMinute(location.timeZone, date, time));
      const who = { customerId: customer?.id, guestName: customer?.id ? null : customer?.name };
      if (!appointment)
        return client.appointments.create(
          { ...who, start, items, notes, locationId: location.id },
          { context: { idempotencyKey } },
        );
      return client.appointments.update({
        ...(patch.customer && who),
        id: appointment.id,
        start: (patch.date ?? patch.time) && start,
        items: patch.items,
        notes: patch.notes,
        version: form.failure?.is('STALE_RECORD') ? appointment.version : openedVersion,
      });
    },
    onSaved(saved) {
      toastSaved(t(appointment ? 'form.saved' : 'form.booked'));
      onClose();
      onSaved?.(saved);
    },
  });

  const { customer, items } = form.values;
  const minutes = items.reduce((sum, item) => sum + (item.durationMinutes || 0), 0);
  const priceOf = ({ id, serviceId }: ItemValues): number =>
    appointment?.items.find((item) => item.id === id)?.price ??
    services.find((service) => service.id === serviceId)?.prices.basic ??
    0;

  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t(appointment ? 'form.edit' : 'form.new')}
      submitLabel={appointment ? undefined : t('form.book')}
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
        locationId={location.id}
        booked={appointment?.items ?? []}
        firstService={firstService}
      />
      <SimpleGrid cols={2}>
        <DateField label={t('form.date')} {...form.field('date')} />
        <WallTimeInput label={t('form.time')} {...form.field('time')} />
      </SimpleGrid>
      <Textarea autosize minRows={1} label={t('kit:fields.notes')} {...form.field('notes')} />
      <Group justify="space-between">
        <Text size="sm" c="dimmed">
          {t('details.total')} · {format.duration(minutes)}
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

function storedValues({
  customerId,
  customerName,
  customerAlert,
  start,
  items,
  notes,
}: Appointment): Values {
  return {
    customer: { id: customerId, name: customerName, alert: customerAlert },
    date: start.slice(0, 10),
    time: start.slice(11, 16),
    items: items.map(({ id, serviceId, employeeId, durationMinutes }) => ({
      id,
      serviceId,
      employeeId,
      durationMinutes,
    })),
    notes,
  };
}

function slotValues(
  { date, time, employeeId = '' }: ClickedSlot,
  { timeZone }: LocationOption,
): Values {
  const nextQuarter = formatInZone(timeZone, Math.ceil(epochMinute(new Date()) / 15) * 15);
  return {
    customer: null,
    date,
    time: time ?? (nextQuarter.startsWith(date) ? nextQuarter.slice(11, 16) : '09:00'),
    items: [{ serviceId: '', employeeId }],
    notes: null,
  };
}
