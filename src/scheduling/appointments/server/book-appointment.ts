import { invalidField } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { type Booker, bookerColumns } from '#scheduling/availability/rules/booker.ts';
import type { SeriesPreview } from '#scheduling/availability/schemas.ts';
import { claimTime, refuseBadStart } from '#scheduling/availability/server/claim-time.ts';
import { loadSteps, type Wish } from '#scheduling/availability/server/load-steps.ts';
import { requireOwn } from '#scheduling/availability/server/own-calendar.ts';
import { refuseCustomerClash } from '#scheduling/availability/server/refuse-customer-clash.ts';
import {
  bookSeries,
  type Occasion,
  previewSeries,
  startsOf,
} from '#scheduling/availability/server/series.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import type { Appointment, NewAppointment, NewSeries } from '../schemas.ts';
import { saveCompanions } from './companions.ts';
import { refuseUnreachable } from './reachable.ts';
import { recordAppointment } from './record-change.ts';
import { forOccasion, insertItems, timesOf } from './save-items.ts';

type Booking = Omit<NewAppointment, 'items'> & {
  items: readonly Wish[];
  booker?: Booker;
  preferredIds?: readonly string[];
  occasion?: Occasion & { totalOccasions: number };
};

/** The one way in for staff and customers. The scope's actor decides which limits apply. */
export async function bookAppointment(scope: Scope, booking: Booking): Promise<Appointment> {
  const { locationId, customerId, guestName, booker, occasion } = booking;
  if (!customerId && !guestName) throw invalidField('customerId', 'customerOrGuest');
  requireOwn(scope, booking.items);
  await lockTime(scope);
  await requireLive(scope, 'locations', [locationId], 'locationId');
  await requireLive(scope, 'customers', customerId ? [customerId] : [], 'customerId');
  await requireLive(
    scope,
    'services',
    booking.items.map((item) => item.serviceId),
    'items',
  );
  await refuseUnreachable(scope, booking.notify, customerId);

  const location = await readLocation(scope, { id: locationId });
  const { defaultCurrency: currency } = await readCompany(scope);
  const steps = await loadSteps(scope, location, booking.items, 'items');
  const start = epochMinute(booking.start);
  const recordedLate = refuseBadStart(scope, location, start, booking);
  const claim = await claimTime(
    scope,
    location,
    start,
    steps.map((choices) => choices.map((choice) => forOccasion(choice, occasion, currency))),
    booking,
  );

  const { id } = await scope.db
    .insertInto('appointments')
    .values({
      locationId,
      customerId,
      currency,
      recordedLate,
      guestName: customerId ? null : guestName,
      notes: booking.notes,
      notify: booking.notify,
      source: booker || scope.actor.kind === 'customer' ? 'online' : 'staff',
      ...bookerColumns(booker),
      seriesId: occasion?.seriesId,
      occasionNumber: occasion?.occasionNumber,
      ...timesOf(claim),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertItems(scope, id, claim);
  await saveCompanions(
    scope,
    { id, customerId: customerId ?? null, companions: [] },
    booking.companions ?? [],
  );
  const booked = await recordAppointment(scope, 'created', id);
  await refuseCustomerClash(scope, [booked], booking);
  return booked;
}

export function bookAppointmentSeries(
  scope: Scope,
  series: NewSeries,
): Promise<{ data: Appointment[] }> {
  return withDates(scope, series, bookSeries);
}

export function previewAppointmentSeries(scope: Scope, series: NewSeries): Promise<SeriesPreview> {
  return withDates(scope, { ...series, allowCustomerClash: true }, previewSeries);
}

async function withDates<Result>(
  scope: Scope,
  series: NewSeries,
  run: (
    scope: Scope,
    starts: string[],
    book: (start: string, occasion: Occasion) => Promise<Appointment>,
  ) => Promise<Result>,
): Promise<Result> {
  await lockTime(scope);
  const starts = startsOf((await readLocation(scope, { id: series.locationId })).timeZone, series);
  return run(scope, starts, (start, occasion) =>
    bookAppointment(scope, {
      ...series,
      start,
      occasion: { ...occasion, totalOccasions: starts.length },
    }),
  );
}
