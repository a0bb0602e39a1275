import { invalidField } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { claimTime, refuseBadStart } from '#scheduling/availability/server/claim-time.ts';
import { loadSteps, type Wish } from '#scheduling/availability/server/load-steps.ts';
import { requireOwn } from '#scheduling/availability/server/own-calendar.ts';
import type { Appointment, NewAppointment } from '../schemas.ts';
import { recordAppointment } from './record-change.ts';
import { insertItems, timesOf, toItemChoice } from './save-items.ts';

type Booking = Omit<NewAppointment, 'items'> & {
  items: ReadonlyArray<Wish & { durationMinutes?: number }>;
  /** What an online booker typed, for messages about this visit. */
  booker?: { name: string; email: string; language: string };
};

/** The one way in for staff and customers. The scope's actor decides which limits apply. */
export async function bookAppointment(scope: Scope, booking: Booking): Promise<Appointment> {
  const { locationId, customerId, guestName, booker } = booking;
  if (!customerId && !guestName) throw invalidField('customerId', 'customerOrGuest');
  requireOwn(scope, booking.items);
  await requireLive(scope, 'locations', [locationId], 'locationId');
  await requireLive(scope, 'customers', customerId ? [customerId] : [], 'customerId');
  await requireLive(
    scope,
    'services',
    booking.items.map((item) => item.serviceId),
    'items',
  );

  const location = await readLocation(scope, { id: locationId });
  const steps = await loadSteps(scope, location, booking.items, 'items');
  const start = epochMinute(booking.start);
  refuseBadStart(scope, location, start);
  const plan = await claimTime(
    scope,
    location,
    start,
    steps.map((choices, index) =>
      choices.map((choice) => toItemChoice(choice, booking.items[index]?.durationMinutes)),
    ),
  );

  const { id } = await scope.db
    .insertInto('appointments')
    .values({
      locationId,
      customerId,
      guestName: customerId ? null : guestName,
      notes: booking.notes,
      source: booker ? 'online' : 'staff',
      currency: (await readCompany(scope)).defaultCurrency,
      bookerName: booker?.name,
      bookerEmail: booker?.email,
      bookerLanguage: booker?.language,
      ...timesOf(plan),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertItems(scope, id, plan);

  return recordAppointment(scope, 'created', id);
}
