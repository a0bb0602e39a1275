import { findOwnPayment } from '#commerce/payments/server/read-payments.ts';
import { AppError, notFound } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isSeated } from '#scheduling/events/rules/seats.ts';
import { readEvent } from '#scheduling/events/server/read-events.ts';
import { readOccurrence } from '#scheduling/events/server/read-occurrences.ts';
import { registerParticipant } from '#scheduling/events/server/register-participant.ts';
import { openSeatToken, seatUrlOf } from '#scheduling/events/server/seat-link.ts';
import { updateParticipant } from '#scheduling/events/server/update-participant.ts';
import { lockSeats } from '#scheduling/events/server/waiting-list.ts';
import { admitBooker, asCustomer, refuseTooMany } from '#storefront/booking/server/admit-booker.ts';
import { askPayment } from '#storefront/booking/server/ask-payment.ts';
import { signedInCustomerId } from '#storefront/booking/server/signed-in.ts';
import { toPlace } from '#storefront/booking/server/to-place.ts';
import type { BookedSeat, Joining, Seat } from '../schemas.ts';
import { maySee } from './list-classes.ts';

type SeatWithIds = Omit<Seat, 'dates'> & {
  eventId: string;
  dates: Array<Seat['dates'][number] & { id: string }>;
};

export async function joinClass(opened: Scope, request: Joining): Promise<BookedSeat> {
  const { id, eventId, locationId } = await readOccurrence(opened, { id: request.occurrenceId });
  const event = await readEvent(opened, { id: eventId });
  const needsAccount = event.needLogin || event.onlyRegisteredCustomers || event.onlyDedicatedUsers;
  if (needsAccount && !signedInCustomerId(opened))
    throw new AppError('ONLINE_BOOKING_REFUSED', { reason: 'registeredOnly' });
  if (!maySee(opened, event)) throw new AppError('ONLINE_BOOKING_REFUSED');

  const { scope, customerId, booker } = await admitBooker(opened, locationId, request);
  await refuseTooMany(scope, customerId);
  const participant = await registerParticipant(scope, { id, customerId, booker });
  const payment = await askPayment(scope, { participantId: participant.id });
  return { ...(await toSeat(scope, participant.id)), payment };
}

export async function readSeat(scope: Scope, { token }: { token: string }): Promise<SeatWithIds> {
  return toSeat(scope, (await openSeatToken(scope, token)).id);
}

export async function leaveClass(
  scope: Scope,
  { token, date }: { token: string; date?: string },
): Promise<Seat> {
  const { id: participantId, customerId } = await openSeatToken(scope, token);
  await lockSeats(scope);
  const { dates } = await toSeat(scope, participantId);
  const first = dates.find(({ start, cancellable }) => cancellable && start === (date ?? start));
  if (!first) throw new AppError('CANCELLATION_DEADLINE_PASSED');
  await updateParticipant(asCustomer(scope, customerId), {
    id: first.id,
    participantId,
    status: 'cancelled',
    reach: date ? 'this' : 'remaining',
  });
  return toSeat(scope, participantId);
}

export async function toSeat(scope: Scope, id: string): Promise<SeatWithIds> {
  const rows = await scope.db
    .selectFrom('seats')
    .innerJoin('participants', 'participants.id', 'seats.participantId')
    .innerJoin('occurrences', 'occurrences.id', 'seats.occurrenceId')
    .innerJoin('events', 'events.id', 'occurrences.eventId')
    .innerJoin('employees', 'employees.id', 'occurrences.employeeId')
    .innerJoin('locations', 'locations.id', 'occurrences.locationId')
    .select([
      'occurrenceId',
      'eventId',
      'startsAt',
      'endsAt',
      'seats.status',
      'occurrences.status as dateStatus',
    ])
    .select([
      'participants.price',
      'participants.currency',
      'events.name as eventName',
      'employees.name as employeeName',
    ])
    .select([
      'locations.name',
      'locations.address',
      'locations.zip',
      'locations.city',
      'locations.country',
      'locations.phone',
    ])
    .select(['locations.timeZone', 'cancellationDeadlineMinutes'])
    .where('participantId', '=', id)
    .orderBy('startsAt')
    .execute();
  const [first] = rows;
  if (!first) throw notFound();
  const now = epochMinute(scope.now);
  const dates = rows.map((row) => {
    const status = row.dateStatus === 'active' ? row.status : 'cancelled';
    const start = epochMinute(row.startsAt);
    // Leaving a waiting list costs nobody anything, so it has no deadline.
    const deadline = isSeated(status) ? row.cancellationDeadlineMinutes : 0;
    return {
      id: row.occurrenceId,
      start: formatInZone(row.timeZone, start),
      status,
      isOver: epochMinute(row.endsAt) <= now,
      cancellable: (isSeated(status) || status === 'waitingList') && now < start - deadline,
    };
  });
  const standing =
    dates.find(({ isOver, status }) => !isOver && status !== 'cancelled') ?? dates.at(-1);
  return {
    ...first,
    id,
    manageUrl: seatUrlOf(scope, await readCompany(scope), id),
    status: standing?.status ?? 'cancelled',
    location: toPlace(first),
    payment: await findOwnPayment(scope, { participantId: id }),
    dates,
    reviewable: dates.some(({ isOver, status }) => isOver && isSeated(status)),
  };
}
