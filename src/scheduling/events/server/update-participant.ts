import { AppError } from '#core/errors.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isFull, isSeated } from '../rules/seats.ts';
import type { Occurrence, Participant, ParticipantChanges, ParticipantStatus } from '../schemas.ts';
import { readOccurrence, readRun } from './read-occurrences.ts';
import { readParticipant, recordParticipant } from './read-participants.ts';
import { lockSeats, moveUp, restart, setSeats } from './waiting-list.ts';

export async function updateParticipant(
  scope: Scope,
  { id, participantId, status, reach, attended }: ParticipantChanges,
): Promise<Participant> {
  if (status && status !== 'cancelled') {
    const { customerId } = await readParticipant(
      scope,
      await readOccurrence(scope, { id }),
      participantId,
    );
    await requireLive(scope, 'customers', customerId ? [customerId] : [], 'participantId');
  }
  await lockSeats(scope);
  const occurrence = await readOccurrence(scope, { id });
  const before = await readParticipant(scope, occurrence, participantId);
  const run = await readRun(scope, occurrence.runId);
  if (occurrence.status !== 'active' && (status || attended !== undefined))
    throw new AppError('OCCURRENCE_CLOSED');

  if (status) await changeStatus(scope, { occurrence, run, before, status, reach });
  if (attended !== undefined) {
    if (attended && !isSeated(status ?? before.status))
      throw new AppError('STATUS_REFUSED', { reason: 'noSeat' });
    await scope.db
      .updateTable('seats')
      .set({ attended })
      .where('occurrenceId', '=', id)
      .where('participantId', '=', participantId)
      .execute();
  }

  const after = await readParticipant(scope, occurrence, participantId);
  if (status === 'waitingList' && after.status !== status)
    throw new AppError('STATUS_REFUSED', { reason: 'seatFree' });
  await recordParticipant(scope, [occurrence, ...run], {
    verb: 'updated',
    id: participantId,
    customerId: after.customerId,
    before,
    // A change to later dates alone must be announced too.
    after: reach === 'remaining' ? { ...after, reach } : after,
  });
  return after;
}

type StatusChange = Pick<ParticipantChanges, 'reach'> & {
  occurrence: Occurrence;
  run: Occurrence[];
  before: Participant;
  status: ParticipantStatus;
};

async function changeStatus(
  scope: Scope,
  { occurrence, run, before, status, reach }: StatusChange,
): Promise<void> {
  if (status === 'no-show') {
    if (new Date(occurrence.start) > scope.now)
      throw new AppError('STATUS_REFUSED', { reason: 'notStarted' });
    if (!isSeated(before.status) && before.status !== status)
      throw new AppError('STATUS_REFUSED', { reason: 'noSeat' });
    return setSeats(scope, before.id, [occurrence], status);
  }
  if (status === 'waitingList' && !occurrence.waitingList)
    throw new AppError('STATUS_REFUSED', { reason: 'noWaitingList' });

  const seats = await scope.db
    .selectFrom('seats')
    .select(['occurrenceId', 'status'])
    .where('participantId', '=', before.id)
    .execute();
  const statusOn = new Map(seats.map((seat) => [seat.occurrenceId, seat.status]));
  // One waits for a course as a whole.
  const isWhole = status === 'waitingList' || before.status === 'waitingList';
  const dates = run.filter((date) => {
    const old = statusOn.get(date.id);
    if (date.id === occurrence.id) return true;
    // A date that they have called off, or missed, stays so while the others change.
    if (!old || old === 'no-show' || (old === 'cancelled' && before.status !== 'cancelled'))
      return false;
    return isWhole
      ? new Date(date.end) > scope.now
      : reach === 'remaining' && new Date(date.start) > new Date(occurrence.start);
  });

  const gained = dates.filter(
    ({ id }) => isSeated(status) && !isSeated(statusOn.get(id) ?? status),
  );
  if (gained.some(isFull)) throw new AppError('EVENT_FULL');
  await setSeats(scope, before.id, dates, status);
  if (isWhole && status !== before.status)
    await restart(scope, before.id, status === 'waitingList');
  await moveUp(scope, occurrence.runId);
}
