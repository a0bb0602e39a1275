import { sql } from 'kysely';
import { groupBy, unique } from '#core/collections.ts';
import { lock } from '#platform/database/locks.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { notify } from '#relations/notices/server/notify.ts';
import { isFull } from '../rules/seats.ts';
import type { Occurrence, ParticipantStatus } from '../schemas.ts';
import { inOrder, readRun, selectUpcoming } from './read-occurrences.ts';
import { readParticipant, recordParticipant } from './read-participants.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'seats.changed': {
      participantId: string;
      status: ParticipantStatus;
      seats: Array<{ date: Occurrence; before?: ParticipantStatus }>;
    };
  }
}

/** Take this before counting seats, and after `lockTime` and any row of a customer or an event. */
export function lockSeats(scope: Scope): Promise<void> {
  return lock(scope, 'seats');
}

export async function setSeats(
  scope: Scope,
  participantId: string,
  dates: readonly Occurrence[],
  status: ParticipantStatus,
): Promise<void> {
  const old = await scope.db
    .selectFrom('seats')
    .select(['occurrenceId', 'status'])
    .where('participantId', '=', participantId)
    .execute();
  await scope.db
    .updateTable('seats')
    .set({
      status,
      attended: status === 'registered' || status === 'confirmed' ? undefined : false,
    })
    .where('participantId', '=', participantId)
    .where(
      isAnyOf(
        'occurrenceId',
        dates.map(({ id }) => id),
      ),
    )
    .execute();
  const seats = dates.map((date) => ({
    date,
    before: old.find((seat) => seat.occurrenceId === date.id)?.status,
  }));
  await runHook(scope, 'seats.changed', { participantId, status, seats });
}

/** Notes when someone got their seat, or with `toBack` puts them last in the order. */
export async function restart(scope: Scope, participantId: string, toBack = false): Promise<void> {
  const now = scope.now.toISOString();
  await scope.db
    .updateTable('participants')
    .set({ seatedAt: now, updatedAt: now, position: toBack ? sql`default` : undefined })
    .where('id', '=', participantId)
    .execute();
}

/** Seats those who wait, in order, for as long as every date that has not begun has room. */
export async function moveUp(scope: Scope, runId: string): Promise<void> {
  const dates = (await readRun(scope, runId)).filter(({ start }) => new Date(start) > scope.now);
  const waiting = await scope.db
    .selectFrom('seats')
    .innerJoin('participants', 'participants.id', 'participantId')
    .select(['participantId', 'occurrenceId'])
    .where(
      isAnyOf(
        'occurrenceId',
        dates.map(({ id }) => id),
      ),
    )
    .where('status', '=', 'waitingList')
    .orderBy('position')
    .execute();
  for (const [id, seats] of groupBy(waiting, (seat) => seat.participantId)) {
    const wanted = dates.filter((date) => seats.some((seat) => seat.occurrenceId === date.id));
    const [first] = wanted;
    if (!first || wanted.some(isFull)) return;
    await setSeats(scope, id, wanted, 'registered');
    await restart(scope, id);
    for (const date of wanted) date.currentParticipants += 1;
    const { customerId, name } = await readParticipant(scope, first, id);
    await recordParticipant(scope, wanted, {
      verb: 'promoted',
      id,
      customerId,
      before: { status: 'waitingList' },
      after: { status: 'registered' },
    });
    await notify(scope, first.employeeId, {
      message: 'events:notices.promoted',
      values: { name, event: first.eventName },
      link: `/calendar?date=${first.start.slice(0, 10)}&occurrence=${first.id}`,
    });
  }
}

export async function moveUpInEvent(scope: Scope, eventId: string): Promise<void> {
  await lockSeats(scope);
  const dates = await inOrder(selectUpcoming(scope).where('eventId', '=', eventId));
  for (const runId of unique(
    dates.filter((date) => date.waitingCount > 0).map((date) => date.runId),
  ))
    await moveUp(scope, runId);
}
