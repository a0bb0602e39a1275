import type { StoredMessage } from '#messaging/outbox/server/stored-message.ts';
import type { Scope } from '#platform/operations/scope.ts';
import {
  selectAppointments,
  toAppointment,
} from '#scheduling/appointments/server/read-appointments.ts';
import { isSeated } from '#scheduling/events/rules/seats.ts';
import { readOccurrence } from '#scheduling/events/server/read-occurrences.ts';
import { type Booking, bookingOfAppointment, seatsOn } from './booking.ts';

type State = 'booked' | 'waiting' | 'off';
export type Standing = { booking: Booking; state: State; notify: boolean };

const uuidLength = 36;
const stateTold: Partial<Record<StoredMessage['purpose'], State>> = {
  created: 'booked',
  updating: 'booked',
  today: 'booked',
  completed: 'booked',
  waitingListPromoted: 'booked',
  waitingListJoined: 'waiting',
  cancelled: 'off',
  deleted: 'off',
};

/** How a booking stands now. Nothing once it is deleted. */
export async function findStanding(scope: Scope, id: string): Promise<Standing | undefined> {
  // A seat's id is its date's and its participant's.
  const [recordId, participantId] = [id.slice(0, uuidLength), id.slice(uuidLength + 1)];
  if (participantId) return findSeat(scope, recordId, participantId);
  const row = await selectAppointments(scope).where('id', '=', id).executeTakeFirst();
  const booking = row && (await bookingOfAppointment(scope, toAppointment(row)));
  return (
    booking && { booking, state: row.status === 'cancelled' ? 'off' : 'booked', notify: row.notify }
  );
}

/** Whether the customer is still booked, waiting or off, as the message says. */
export function isAsTold(
  { purpose, customerId }: StoredMessage,
  standing: Standing | undefined,
): boolean {
  const isTheirs = standing && standing.booking.customerId === customerId;
  return (isTheirs ? standing.state : 'off') === stateTold[purpose];
}

/** What a customer is told of a change to. */
export function outlineOf({ start, end, locationId, serviceIds, employees }: Booking): string {
  const employeeIds = employees.map(({ id }) => id);
  return [Date.parse(start), Date.parse(end), locationId, ...serviceIds, ...employeeIds].join();
}

async function findSeat(
  scope: Scope,
  id: string,
  participantId: string,
): Promise<Standing | undefined> {
  const row = await scope.db
    .selectFrom('occurrences')
    .select('id')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) return undefined;
  const date = await readOccurrence(scope, row);
  const [seat] = await seatsOn(scope, date, participantId);
  if (!seat) return undefined;
  const unseated = seat.status === 'waitingList' ? 'waiting' : 'off';
  const state = isSeated(seat.status) ? 'booked' : unseated;
  return {
    booking: seat.booking,
    state: date.status === 'cancelled' ? 'off' : state,
    notify: true,
  };
}
