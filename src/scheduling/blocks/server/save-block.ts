import { changedKeys, pickKeys, withDefined } from '#core/collections.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { epochMinute, instantOf, minutesPerDay } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { zoneAt } from '#organisation/locations/server/today.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import type { Span } from '#scheduling/availability/rules/plan-visit.ts';
import { shiftOnWall, wallDistance } from '#scheduling/availability/rules/repeat.ts';
import { isConfirmed } from '#scheduling/availability/server/claim-time.ts';
import { describeClashes } from '#scheduling/availability/server/describe-clashes.ts';
import { requireOwn } from '#scheduling/availability/server/own-calendar.ts';
import { aboutDate, type Occasion, startsOf } from '#scheduling/availability/server/series.ts';
import { holdSpans, lockTime, releaseSpans } from '#scheduling/availability/server/spans.ts';
import type { Block, BlockChanges, BlockRemoval, NewBlock, NewBlockSeries } from '../schemas.ts';
import { blockSubject, readBlock, readReached } from './read-blocks.ts';

const longestDays = 366;

export async function createBlock(
  scope: Scope,
  block: NewBlock & Partial<Occasion>,
): Promise<Block> {
  const { locationId, employeeId, type, name, seriesId, occasionNumber } = block;
  await lockTime(scope);
  await requireLive(scope, 'locations', [locationId], 'locationId');
  const { span, ...times } = await claimBlock(scope, block);
  const { id } = await scope.db
    .insertInto('blocks')
    .values({
      locationId,
      employeeId,
      type,
      name,
      seriesId,
      occasionNumber,
      ...times,
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await holdSpans(scope, { blockId: id }, [span], times.overbooked);
  const after = await readBlock(scope, { id });
  await recordChange(scope, blockSubject, {
    verb: 'created',
    id,
    after,
    employeeIds: [employeeId],
  });
  return after;
}

/** `run` is `bookSeries` or `previewSeries`. */
export async function repeatBlock<Result>(
  scope: Scope,
  series: NewBlockSeries,
  run: (
    scope: Scope,
    starts: string[],
    book: (start: string, occasion: Occasion) => Promise<Block>,
  ) => Promise<Result>,
): Promise<Result> {
  await lockTime(scope);
  const { timeZone } = await readLocation(scope, { id: series.locationId });
  const local = (instant: string): string => formatInZone(timeZone, epochMinute(instant));
  const minutes = wallDistance(local(series.start), local(series.end));
  return run(scope, startsOf(timeZone, series), (start, occasion) =>
    createBlock(scope, {
      ...series,
      ...occasion,
      start,
      end: shiftOnWall(timeZone, start, minutes),
    }),
  );
}

export async function updateBlock(
  scope: Scope,
  { id, reach, version, ...changes }: BlockChanges,
): Promise<Block> {
  await lockTime(scope);
  const reached = await readReached(scope, id, reach);
  const [first] = reached;
  if (version !== undefined && version !== first.version) throw new AppError('STALE_RECORD');
  const timeZone = await zoneAt(scope, first.locationId);
  const moved = (side: 'start' | 'end', block: Block): string =>
    shiftOnWall(
      timeZone,
      block[side],
      wallDistance(first[side], formatInZone(timeZone, epochMinute(changes[side] ?? first[side]))),
    );
  // Only what differs on this block reaches the later ones.
  const differing = pickKeys(changes, changedKeys(first, changes));

  for (const block of reached) await releaseSpans(scope, { blockId: block.id });
  for (const before of reached) {
    const next = withDefined<NewBlock>(before, {
      ...differing,
      start: moved('start', before),
      end: moved('end', before),
    });
    const isUnmoved =
      next.start === before.start &&
      next.end === before.end &&
      next.employeeId === before.employeeId;
    const { span, ...times } = isUnmoved
      ? timesOf(next, before.overbooked)
      : await aboutDate(next.start, () => claimBlock(scope, next));
    await scope.db
      .updateTable('blocks')
      .set({
        ...times,
        employeeId: next.employeeId,
        type: next.type,
        name: next.name,
        version: before.version + 1,
        updatedAt: scope.now.toISOString(),
      })
      .where('id', '=', before.id)
      .execute();
    await holdSpans(scope, { blockId: before.id }, [span], times.overbooked);
    await recordChange(scope, blockSubject, {
      verb: 'updated',
      id: before.id,
      before,
      after: await readBlock(scope, before),
      employeeIds: [before.employeeId, next.employeeId],
    });
  }
  return readBlock(scope, { id });
}

export async function deleteBlock(scope: Scope, { id, reach }: BlockRemoval): Promise<Done> {
  await lockTime(scope);
  for (const before of await readReached(scope, id, reach)) {
    await releaseSpans(scope, { blockId: before.id });
    await scope.db.deleteFrom('blocks').where('id', '=', before.id).execute();
    await recordChange(scope, blockSubject, {
      verb: 'deleted',
      id: before.id,
      before,
      employeeIds: [before.employeeId],
    });
  }
  return done;
}

type Times = { span: Span; startsAt: string; endsAt: string; overbooked: boolean };

/** A block needs no working hours, and may have begun: someone who is ill is off from the morning. */
async function claimBlock(scope: Scope, block: NewBlock): Promise<Times> {
  requireOwn(scope, [block]);
  const timeZone = await zoneAt(scope, block.locationId);
  await requireLive(scope, 'employees', [block.employeeId], 'employeeId');
  const { span } = timesOf(block, false);
  if (span.end <= span.start) throw invalidField('end', 'endAfterStart');
  if (span.end - span.start > longestDays * minutesPerDay)
    throw invalidField('end', 'rangeTooLong', { maximum: longestDays });
  if (
    span.end <= epochMinute(scope.now) &&
    !isConfirmed(scope, block.pastVisit, 'calendar.pastVisits')
  )
    throw new AppError('START_IN_PAST');

  const appointments = await describeClashes(scope, timeZone, [span]);
  if (
    appointments.length > 0 &&
    !block.keepBookings &&
    !isConfirmed(scope, block.overbook, 'calendar.overbook')
  )
    throw new AppError('SLOT_UNAVAILABLE', { reason: 'taken', appointments });
  return timesOf(block, appointments.length > 0);
}

function timesOf({ employeeId, ...block }: NewBlock, overbooked: boolean): Times {
  const [start, end] = [epochMinute(block.start), epochMinute(block.end)];
  return {
    span: { employeeId, start, end },
    startsAt: instantOf(start),
    endsAt: instantOf(end),
    overbooked,
  };
}
