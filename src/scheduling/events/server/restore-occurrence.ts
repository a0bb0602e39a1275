import { groupBy } from '#core/collections.ts';
import { epochMinute } from '#core/time/dates.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseBadStart } from '#scheduling/availability/server/claim-time.ts';
import { aboutDate } from '#scheduling/availability/server/series.ts';
import { holdClaim, lockTime } from '#scheduling/availability/server/spans.ts';
import { dueBy } from '../rules/payment.ts';
import { seatsOnRestoring } from '../rules/restored-seats.ts';
import type { Event, Occurrence, OccurrenceRestoration } from '../schemas.ts';
import { readEvent } from './read-events.ts';
import { readOccurrence, readReached, readRun } from './read-occurrences.ts';
import { claimDate, lockLocation, recordOccurrence, refuseUnoffered } from './save-occurrence.ts';
import { lockSeats, moveUp } from './waiting-list.ts';

/** Puts cancelled dates back with their participants, all or none, if the time is still free. */
export async function restoreOccurrence(
  scope: Scope,
  request: OccurrenceRestoration,
): Promise<Occurrence> {
  await lockTime(scope);
  const reached = await readReached(scope, request);
  const [first] = reached;
  if (first.status === 'active') return first;
  await requireLive(scope, 'events', [first.eventId], 'id');
  const event = await readEvent(scope, { id: first.eventId });
  const location = await lockLocation(scope, first.locationId);
  refuseUnoffered(event, location);
  await lockSeats(scope);
  const standing = (await readRun(scope, first.runId)).filter(
    ({ end }) => new Date(end) > scope.now,
  );

  for (const date of reached) {
    const claim = await aboutDate(date.start, () => {
      refuseBadStart(scope, location, epochMinute(date.start), request);
      return claimDate(scope, event, location, { ...date, overbook: request.overbook });
    });
    await scope.db
      .updateTable('occurrences')
      .set({
        status: 'active',
        overbooked: claim.overbooked,
        version: date.version + 1,
        updatedAt: scope.now.toISOString(),
      })
      .where('id', '=', date.id)
      .execute();
    await holdClaim(scope, { occurrenceId: date.id }, claim);
    if (new Date(date.end) > scope.now) await reseat(scope, event, date, standing);
    await recordOccurrence(scope, 'restored', date.id, date);
  }
  for (const runId of new Set(reached.map((date) => date.runId))) await moveUp(scope, runId);
  return readOccurrence(scope, first);
}

/** Writes the date's seats afresh, and has each person told as if they had just joined. */
async function reseat(
  scope: Scope,
  event: Event,
  date: Occurrence,
  standing: readonly Occurrence[],
): Promise<void> {
  const rows = await scope.db
    .selectFrom('participants')
    .innerJoin('seats', 'seats.participantId', 'participants.id')
    .leftJoin('customers', 'customers.id', 'participants.customerId')
    .select([
      'participantId',
      'price',
      'currency',
      'occurrenceId',
      'seats.status',
      'customers.archivedAt',
    ])
    .where('runId', '=', date.runId)
    .orderBy('position')
    .execute();
  const people = Array.from(groupBy(rows, (row) => row.participantId).values()).flatMap((seats) =>
    seats.slice(0, 1).map((person) => ({
      ...person,
      isDeleted: person.archivedAt !== null,
      seats: new Map(seats.map((seat) => [seat.occurrenceId, seat.status])),
    })),
  );

  for (const { person, status } of seatsOnRestoring(date, standing, people)) {
    const { participantId } = person;
    await scope.db
      .insertInto('seats')
      .values({
        occurrenceId: date.id,
        participantId,
        status,
        dueAmount: dueBy(date, event, person),
      })
      .onConflict((conflict) =>
        conflict.columns(['companyId', 'occurrenceId', 'participantId']).doUpdateSet({ status }),
      )
      .execute();
    if (status !== 'cancelled')
      await runHook(scope, 'seats.changed', { participantId, status, seats: [{ date }] });
  }
}
