// Inside a booking's transaction this only takes a note. A worker makes the messages.
import { sql } from 'kysely';
import { isSame } from '#core/collections.ts';
import { epochMinute, minutesPerDay } from '#core/time/dates.ts';
import type { HookPayloads } from '#platform/operations/hooks.ts';
import { isSelf, type Scope } from '#platform/operations/scope.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { isSeated } from '#scheduling/events/rules/seats.ts';
import type { ParticipantStatus } from '#scheduling/events/schemas.ts';
import { bookingOfAppointment, bookingOfOccurrence, isOnlyHeld, seatsOn } from './booking.ts';
import { startMessaging } from './jobs.ts';
import { watchForReminders } from './remind.ts';
import type { News } from './tell-news.ts';

type Note = Omit<News, 'actorId'>;

export async function noteAppointment(
  scope: Scope,
  { verb, before, after }: HookPayloads['appointment.changed'],
): Promise<void> {
  const appointment = after ?? before;
  const booking =
    appointment && !scope.isSilent && (await bookingOfAppointment(scope, appointment));
  if (!booking) return;
  const note = (type: News['type'], more?: Partial<Note>): Note => ({
    type,
    booking,
    toCustomer: appointment.notify,
    staffIds: staffOf(before, after),
    ...more,
  });
  const minutesLeft = epochMinute(booking.end) - epochMinute(scope.now);
  // Catching up on last week's visits thanks nobody.
  if (verb === 'completed')
    return minutesLeft > -minutesPerDay ? save(scope, [note(verb)]) : undefined;
  if (minutesLeft <= 0) return;
  if (verb === 'cancelled' || (verb === 'deleted' && appointment.status === 'active'))
    return save(scope, [note(verb)]);
  if (!after || after.status !== 'active') return;

  if (
    before?.start !== after.start ||
    before.status !== 'active' ||
    !isSame(outline(before), outline(after))
  )
    await watchForReminders(
      scope,
      booking,
      before?.start === after.start && before.status === 'active',
    );
  if (!before || before.status === 'cancelled') return save(scope, [note('created')]);
  if (verb !== 'updated') return;
  if (before.customerId !== after.customerId) {
    const former = await bookingOfAppointment(scope, before);
    const farewell = former
      ? [note('cancelled', { booking: former, toCustomer: before.notify, staffIds: null })]
      : [];
    return save(scope, [...farewell, note('created')]);
  }
  if (after.notify && !before.notify) return save(scope, [note('created', { staffIds: null })]);
  if (!isSame(outline(before), outline(after))) return save(scope, [note('updating')]);
  // Nobody is told of this one: it withdraws what still waits.
  if (before.notify && !after.notify) await save(scope, [note('updating', { staffIds: null })]);
}

export async function noteOccurrence(
  scope: Scope,
  { before, after }: HookPayloads['occurrence.changed'],
): Promise<void> {
  if (scope.isSilent || new Date(after.end) <= scope.now) return;
  const booking = bookingOfOccurrence(after);
  const change = before ? 'updating' : 'created';
  const type = after.status === 'cancelled' ? 'cancelled' : change;
  if (before?.start !== after.start) await watchForReminders(scope, booking, false);
  const seats = before ? await seatsOn(scope, after) : [];
  await save(scope, [
    {
      type,
      booking,
      toCustomer: false,
      staffIds: [after.employeeId, before?.employeeId ?? after.employeeId],
    },
    ...seats
      .filter(
        ({ status }) => isSeated(status) || (status === 'waitingList' && type === 'cancelled'),
      )
      .map((seat): Note => ({ type, booking: seat.booking, toCustomer: true, staffIds: null })),
  ]);
}

export async function noteSeats(
  scope: Scope,
  { participantId, status, seats }: HookPayloads['seats.changed'],
): Promise<void> {
  for (const { date, before } of scope.isSilent ? [] : seats) {
    const type = seatNews(before, status);
    if (!type || new Date(date.end) <= scope.now) continue;
    // The event's leader already gets a notice of a move up.
    const staffIds = type === 'created' || type === 'cancelled' ? [date.employeeId] : null;
    const own = await seatsOn(scope, date, participantId);
    await save(
      scope,
      own.map(({ booking }) => ({ type, booking, toCustomer: true, staffIds })),
    );
  }
}

function seatNews(
  before: ParticipantStatus | undefined,
  status: ParticipantStatus,
): News['type'] | undefined {
  if (status === before) return undefined;
  if (status === 'waitingList') return 'waitingListJoined';
  if (status === 'cancelled') return status;
  if (!isSeated(status)) return undefined;
  if (before === 'waitingList') return 'waitingListPromoted';
  return before === undefined || before === 'cancelled' ? 'created' : undefined;
}

async function save(scope: Scope, all: Note[]): Promise<void> {
  const { db } = scope;
  const notes: Note[] = [];
  for (const note of all) if (!(await isOnlyHeld(scope, note.booking))) notes.push(note);
  if (notes.length === 0) return;
  const earlier = await db
    .selectFrom('bookingNews')
    .select('id')
    .where('transactionId', '=', sql<number>`txid_current()`)
    .limit(1)
    .executeTakeFirst();
  await db
    .insertInto('bookingNews')
    .values(
      notes.map((note) => ({
        news: JSON.stringify({
          ...note,
          actorId:
            scope.actor.kind === 'employee' && !isSelf(scope.actor, scope.actor.id)
              ? null
              : scope.actor.id,
        }),
      })),
    )
    .execute();
  if (!earlier) await startMessaging(scope);
}

/** What a customer would want to hear of. */
function outline({ start, end, items }: Appointment): unknown[] {
  return [start, end, items.map(({ serviceId, employeeId }) => [serviceId, employeeId])];
}

function staffOf(...versions: Array<Appointment | undefined>): string[] {
  return versions.flatMap((version) => version?.items ?? []).map((item) => item.employeeId);
}
