import { z } from 'zod';
import type { Visit } from '#commerce/finance/server/balances.ts';
import { awaitsPayment } from '#commerce/payments/server/read-payments.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { bookerOf } from '#scheduling/availability/rules/booker.ts';
import type { Occurrence, ParticipantStatus } from '#scheduling/events/schemas.ts';

/** One person's place on one date: an appointment, or a seat. It holds nothing of anyone else. */
export const bookingSchema = z.object({
  /** Also its iCalendar UID. */
  id: z.string(),
  kind: z.enum(['appointment', 'occurrence']),
  recordId: z.string(),
  /** Shared by the dates that are told together. */
  groupId: z.string(),
  customerId: z.string().nullable(),
  customerName: z.string(),
  booker: z
    .object({ name: z.string(), email: z.string(), language: z.string().nullable() })
    .nullable(),
  linkVersion: z.int().nullable(),
  start: z.string(),
  end: z.string(),
  locationId: z.string(),
  title: z.string(),
  serviceIds: z.array(z.string()),
  employees: z.array(z.object({ id: z.string(), name: z.string() })),
  price: z.int(),
  currency: z.string(),
  reason: z.string().nullable(),
});
export type Booking = z.infer<typeof bookingSchema>;

export type Seat = {
  booking: Booking;
  participantId: string;
  status: ParticipantStatus;
  seatedAt: string;
};

/** Nothing for a visit that was recorded after it happened. */
export async function bookingOfAppointment(
  scope: Scope,
  appointment: Appointment,
): Promise<Booking | undefined> {
  const { id, items, seriesId, cancellationReason, ...facts } = appointment;
  const row = await scope.db
    .selectFrom('appointments')
    .select(['bookerName', 'bookerEmail', 'bookerLanguage', 'linkVersion', 'recordedLate'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (row.recordedLate) return undefined;
  return bookingSchema.parse({
    ...facts,
    id,
    kind: 'appointment',
    recordId: id,
    groupId: seriesId ?? id,
    booker: bookerOf(row),
    linkVersion: row.linkVersion,
    title: items.map((item) => item.serviceName).join(', '),
    serviceIds: items.map((item) => item.serviceId),
    employees: items.map((item) => ({ id: item.employeeId, name: item.employeeName })),
    price: items.reduce((sum, item) => sum + item.price, 0),
    reason: cancellationReason,
  });
}

/** The date itself, for staff. */
export function bookingOfOccurrence(date: Occurrence): Booking {
  return {
    id: date.id,
    kind: 'occurrence',
    recordId: date.id,
    groupId: date.seriesId ?? date.id,
    customerId: null,
    customerName: '',
    booker: null,
    linkVersion: null,
    start: date.start,
    end: date.end,
    locationId: date.locationId,
    title: date.eventName,
    serviceIds: [],
    employees: [{ id: date.employeeId, name: date.employeeName }],
    price: 0,
    currency: '',
    reason: null,
  };
}

export async function seatsOn(
  scope: Scope,
  date: Occurrence,
  participantId?: string,
): Promise<Seat[]> {
  const all = scope.db
    .selectFrom('seats')
    .innerJoin('participants', 'participants.id', 'participantId')
    .leftJoin('customers', 'customers.id', 'customerId')
    .select([
      'participantId',
      'seats.status',
      'seatedAt',
      'customerId',
      'name',
      'guestName',
      'price',
      'currency',
    ])
    .select(['bookerName', 'bookerEmail', 'bookerLanguage'])
    .where('occurrenceId', '=', date.id)
    .orderBy('position');
  const rows = await (
    participantId ? all.where('participantId', '=', participantId) : all
  ).execute();
  return rows.map(({ customerId, name, guestName, price, currency, ...seat }) => ({
    ...seat,
    booking: {
      ...bookingOfOccurrence(date),
      id: `${date.id}-${seat.participantId}`,
      customerId,
      booker: bookerOf(seat),
      customerName: name ?? guestName ?? '',
      price,
      currency,
    },
  }));
}

/** A seat's id is its date's and its participant's. An event's own date has no participant. */
export function visitOf({ id, kind, recordId }: Booking): Visit {
  if (kind === 'appointment') return { appointmentId: id, participantId: null };
  return { appointmentId: null, participantId: id.slice(recordId.length + 1) || null };
}

/** It waits for its online payment. */
export async function isOnlyHeld(scope: Scope, booking: Booking): Promise<boolean> {
  const { appointmentId, participantId } = visitOf(booking);
  if (appointmentId) return awaitsPayment(scope, { appointmentId });
  return participantId !== null && awaitsPayment(scope, { participantId });
}
