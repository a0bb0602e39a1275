import { AppError, invalidField } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import { type Booker, bookerColumns } from '#scheduling/availability/rules/booker.ts';
import { customerWindow } from '#scheduling/availability/rules/find-slots.ts';
import { isConfirmed } from '#scheduling/availability/server/claim-time.ts';
import { refuseCustomerClash } from '#scheduling/availability/server/refuse-customer-clash.ts';
import { dueBy } from '../rules/payment.ts';
import { isFull } from '../rules/seats.ts';
import type { Event, NewParticipant, Occurrence, Participant } from '../schemas.ts';
import { readEvent } from './read-events.ts';
import { readOccurrence, readRun } from './read-occurrences.ts';
import { readParticipant, recordParticipant } from './read-participants.ts';
import { lockSeats, moveUp, restart } from './waiting-list.ts';

/** The one way to join, for staff and customers. In a course it takes every date that is still to come. */
export async function registerParticipant(
  scope: Scope,
  {
    id,
    customerId = null,
    guestName,
    booker,
    allowCustomerClash,
  }: NewParticipant & { booker?: Booker },
): Promise<Participant> {
  if (!customerId && !guestName) throw invalidField('customerId', 'customerOrGuest');
  await requireLive(scope, 'customers', customerId ? [customerId] : [], 'customerId');
  await lockSeats(scope);
  const occurrence = await readOccurrence(scope, { id });
  if (occurrence.status !== 'active') throw new AppError('OCCURRENCE_CLOSED');
  const event = await readEvent(scope, { id: occurrence.eventId });
  await refuseRestricted(scope, event, occurrence, customerId);
  if (new Date(occurrence.end) <= scope.now) isConfirmed(scope, true, 'calendar.pastVisits');

  // A course gains room when its only full date passes, and those who wait come first.
  await moveUp(scope, occurrence.runId);
  const dates = (await readRun(scope, occurrence.runId)).filter(
    (date) => date.id === id || new Date(date.end) > scope.now,
  );
  const earlier = customerId
    ? await findEarlier(scope, occurrence.runId, customerId, dates)
    : undefined;
  const isWaiting = dates.some(isFull);
  if (isWaiting && !event.waitingList) throw new AppError('EVENT_FULL');

  await refuseCustomerClash(
    scope,
    dates.map((date) => ({ ...date, customerId })),
    { allowCustomerClash },
  );

  const participant =
    earlier ??
    (await scope.db
      .insertInto('participants')
      .values({
        runId: occurrence.runId,
        customerId,
        guestName: customerId ? null : guestName,
        ...bookerColumns(booker),
        paymentType: event.paymentType,
        paymentDeadline: event.paymentDeadline,
        price: event.price,
        deposit: event.deposit,
        currency: (await readCompany(scope)).defaultCurrency,
        seatedAt: scope.now.toISOString(),
        ...createdNow(scope),
      })
      .returning(['id', 'price', 'currency'])
      .executeTakeFirstOrThrow());
  if (earlier) {
    await restart(scope, earlier.id, true);
    await scope.db
      .updateTable('participants')
      .set(bookerColumns(booker))
      .where('id', '=', earlier.id)
      .execute();
  }
  const status = isWaiting ? 'waitingList' : 'registered';
  await scope.db
    .insertInto('seats')
    .values(
      dates.map((date) => ({
        occurrenceId: date.id,
        participantId: participant.id,
        status,
        dueAmount: dueBy(date, event, participant),
      })),
    )
    .onConflict((conflict) =>
      conflict.columns(['companyId', 'occurrenceId', 'participantId']).doUpdateSet({ status }),
    )
    .execute();
  await runHook(scope, 'seats.changed', {
    participantId: participant.id,
    status,
    seats: dates.map((date) => ({ date })),
  });

  const after = await readParticipant(scope, occurrence, participant.id);
  await recordParticipant(scope, dates, { verb: 'created', id: after.id, customerId, after });
  return after;
}

/** Someone who has cancelled may join again, and keeps their price and what they have paid. */
async function findEarlier(
  scope: Scope,
  runId: string,
  customerId: string,
  dates: readonly Occurrence[],
): Promise<{ id: string; price: number; currency: string } | undefined> {
  const seats = await scope.db
    .selectFrom('participants')
    .innerJoin('seats', 'seats.participantId', 'participants.id')
    .select(['id', 'price', 'currency', 'occurrenceId', 'status'])
    .where('runId', '=', runId)
    .where('customerId', '=', customerId)
    .execute();
  if (
    seats.some(
      ({ occurrenceId, status }) =>
        status !== 'cancelled' && dates.some(({ id }) => id === occurrenceId),
    )
  )
    throw new AppError('ALREADY_REGISTERED');
  return seats[0];
}

/** Being active and the list of dedicated customers bind everyone. The rest binds customers only. */
async function refuseRestricted(
  scope: Scope,
  event: Event,
  occurrence: Occurrence,
  customerId: string | null,
): Promise<void> {
  const { name } = event;
  const location = await readLocation(scope, { id: occurrence.locationId });
  if (!location.active) throw new AppError('NOT_BOOKABLE', { name: location.name });
  if (!event.active) throw new AppError('NOT_BOOKABLE', { name });
  if (event.onlyDedicatedUsers && !event.dedicatedUsers.some((id) => id === customerId))
    throw new AppError('NOT_BOOKABLE', { reason: 'dedicated', name });
  if (scope.actor.kind !== 'customer') return;

  if (!event.bookable || event.adminAccessOnly || location.adminAccessOnly)
    throw new AppError('NOT_BOOKABLE', { name });
  if (!customerId || customerId !== scope.actor.id) throw new AppError('FORBIDDEN');
  const customer = await readCustomer(scope, { id: customerId });
  if (customer.status === 'blocked') throw new AppError('ONLINE_BOOKING_REFUSED');
  const isForRegistered = [event, location, await readCompany(scope)].some(
    (owner) => owner.onlyRegisteredCustomers,
  );
  if ((isForRegistered || event.needLogin) && !customer.registeredAt)
    throw new AppError('ONLINE_BOOKING_REFUSED', { reason: 'registeredOnly' });

  const start = epochMinute(occurrence.start);
  const window = customerWindow(location, scope.now);
  if (start < epochMinute(scope.now)) throw new AppError('START_IN_PAST');
  if (start < window.start || start >= window.end)
    throw new AppError('SLOT_UNAVAILABLE', { reason: start < window.start ? 'tooSoon' : 'tooFar' });
}
