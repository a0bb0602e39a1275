import { z } from 'zod';
import { dateSchema } from '#core/schemas.ts';
import { wallTimeSchema } from '#core/time/hours.ts';
import type { PickedCustomer } from '#relations/customers/ui/customer-picker.tsx';
import type { Reach } from '#scheduling/availability/ui/reach.tsx';
import {
  noSeries,
  seriesFormSchema,
  type SeriesValue,
} from '#scheduling/availability/ui/series-editor.tsx';
import { type ClickedSlot, timeOf } from '#scheduling/availability/ui/slot.ts';
import { type Appointment, type ItemRequest, newAppointmentSchema } from '../schemas.ts';

export type ItemValues = ItemRequest;

export type BookingValues = {
  customer: PickedCustomer | null;
  companions: Appointment['companions'];
  date: string;
  time: string;
  items: ItemValues[];
  notes: string | null;
  notify: boolean;
  series: SeriesValue;
  reach: Reach;
};

/** What a new booking starts with, such as a past visit that is booked again. */
export type BookingDraft = Pick<BookingValues, 'customer' | 'items'> &
  Partial<Pick<BookingValues, 'companions'>>;

export const bookingFormSchema = newAppointmentSchema.pick({ items: true, notes: true }).extend({
  customer: z.object({}, { error: 'customerOrGuest' }),
  date: dateSchema,
  time: wallTimeSchema,
  series: seriesFormSchema,
});

export function storedValues({
  customerId,
  customerName,
  customerAlert,
  companions,
  start,
  items,
  notes,
  notify,
}: Appointment): BookingValues {
  return {
    customer: { id: customerId, name: customerName, alert: customerAlert },
    companions,
    date: start.slice(0, 10),
    time: start.slice(11, 16),
    items: items.map(({ id, serviceId, employeeId, durationMinutes, priceType }) => ({
      id,
      serviceId,
      employeeId,
      durationMinutes,
      priceType,
    })),
    notes,
    notify,
    series: noSeries,
    reach: 'this',
  };
}

export function newValues(
  slot: ClickedSlot,
  timeZone: string,
  openedAt: Date,
  draft?: BookingDraft,
): BookingValues {
  const items = [{ serviceId: '', employeeId: slot.employeeId ?? '' }];
  return {
    customer: null,
    companions: [],
    items,
    ...draft,
    date: slot.date,
    time: timeOf(slot, timeZone, openedAt),
    notes: null,
    notify: true,
    series: noSeries,
    reach: 'this',
  };
}

/** The same customer and services, at today's prices. */
export function draftFrom(appointment: Appointment): BookingDraft {
  const { customer, companions, items } = storedValues(appointment);
  return { customer, companions, items: items.map(({ id, ...item }) => item) };
}
