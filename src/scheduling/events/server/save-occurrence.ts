import { AppError, invalidField } from '#core/errors.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import type { Choice } from '#scheduling/availability/rules/plan-visit.ts';
import { shiftOnWall, wallDistance } from '#scheduling/availability/rules/repeat.ts';
import type { Overrides, SeriesPreview } from '#scheduling/availability/schemas.ts';
import { claimTime, refuseBadStart } from '#scheduling/availability/server/claim-time.ts';
import { requireOwn } from '#scheduling/availability/server/own-calendar.ts';
import {
  aboutDate,
  bookSeries,
  type Occasion,
  previewSeries,
  startsOf,
} from '#scheduling/availability/server/series.ts';
import {
  type Claim,
  holdClaim,
  lockTime,
  releaseSpans,
} from '#scheduling/availability/server/spans.ts';
import type {
  Event,
  NewOccurrences,
  Occurrence,
  OccurrenceChanges,
  OccurrenceReach,
} from '../schemas.ts';
import { readEvent } from './read-events.ts';
import { occurrenceSubject, readOccurrence, readReached } from './read-occurrences.ts';
import { lockSeats, moveUp } from './waiting-list.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'occurrence.changed': { before?: Occurrence; after: Occurrence };
  }
}

export async function scheduleEvent(
  scope: Scope,
  request: NewOccurrences,
): Promise<{ data: Occurrence[] }> {
  const { starts, book } = await prepare(scope, request);
  const [only] = starts;
  return only && starts.length === 1
    ? { data: [await book(only)] }
    : bookSeries(scope, starts, book);
}

export async function previewSchedule(
  scope: Scope,
  request: NewOccurrences,
): Promise<SeriesPreview> {
  const { starts, book } = await prepare(scope, request);
  return previewSeries(scope, starts, book);
}

export async function updateOccurrence(
  scope: Scope,
  changes: OccurrenceChanges,
): Promise<Occurrence> {
  await lockTime(scope);
  const reached = await readActive(scope, changes);
  const [first] = reached;
  if (changes.version !== undefined && changes.version !== first.version)
    throw new AppError('STALE_RECORD');
  const event = await readEvent(scope, { id: first.eventId });
  const location = await lockLocation(scope, first.locationId);
  const shift = wallDistance(
    first.start,
    formatInZone(location.timeZone, epochMinute(changes.start ?? first.start)),
  );
  // Only what differs on this date reaches the later ones, which may have a stand-in.
  const employeeId = changes.employeeId === first.employeeId ? undefined : changes.employeeId;
  const minutes =
    changes.durationMinutes === first.durationMinutes ? undefined : changes.durationMinutes;
  if (shift === 0 && !employeeId && !minutes) return first;

  for (const { id } of reached) await releaseSpans(scope, { occurrenceId: id });
  for (const before of reached) {
    const start = shiftOnWall(location.timeZone, before.start, shift);
    const wish = {
      ...changes,
      start,
      employeeId: employeeId ?? before.employeeId,
      durationMinutes: minutes ?? before.durationMinutes,
    };
    const claim = await aboutDate(start, () => {
      if (shift !== 0) refuseBadStart(scope, location, epochMinute(start), changes);
      return claimDate(scope, event, location, wish);
    });
    await scope.db
      .updateTable('occurrences')
      .set({
        ...toColumns(wish, claim),
        version: before.version + 1,
        updatedAt: scope.now.toISOString(),
      })
      .where('id', '=', before.id)
      .execute();
    await holdClaim(scope, { occurrenceId: before.id }, claim);
    await recordOccurrence(scope, 'updated', before.id, before);
  }
  return readOccurrence(scope, first);
}

/** The participants stay on a cancelled date, so that the desk can see who they were. */
export async function cancelOccurrence(
  scope: Scope,
  request: OccurrenceReach,
): Promise<Occurrence> {
  await lockTime(scope);
  await lockSeats(scope);
  const reached = await readActive(scope, request);
  for (const before of reached) {
    await releaseSpans(scope, { occurrenceId: before.id });
    await scope.db
      .updateTable('occurrences')
      .set({ status: 'cancelled', version: before.version + 1, updatedAt: scope.now.toISOString() })
      .where('id', '=', before.id)
      .execute();
    await recordOccurrence(scope, 'cancelled', before.id, before);
  }
  // The cancelled date may have been the only full one of its course.
  await moveUp(scope, reached[0].runId);
  return readOccurrence(scope, request);
}

async function readActive(
  scope: Scope,
  request: OccurrenceReach,
): Promise<[Occurrence, ...Occurrence[]]> {
  const reached = await readReached(scope, request);
  requireOwn(scope, reached);
  if (reached[0].status !== 'active') throw new AppError('OCCURRENCE_CLOSED');
  return reached;
}

type Booker = {
  starts: string[];
  book: (start: string, occasion?: Occasion) => Promise<Occurrence>;
};

async function prepare(scope: Scope, request: NewOccurrences): Promise<Booker> {
  const { eventId, locationId } = request;
  await lockTime(scope);
  await requireLive(scope, 'events', [eventId], 'eventId');
  const location = await lockLocation(scope, locationId);
  const event = await readEvent(scope, { id: eventId });
  const { name, multiItems: isCourse, countNr, durationMinutes } = event;
  refuseUnoffered(event, location);
  if (!request.start && !request.starts) throw invalidField('start', 'required');
  const starts =
    request.start && !request.repeat && !request.starts
      ? [request.start]
      : startsOf(location.timeZone, request);
  if (isCourse && starts.length !== countNr)
    throw new AppError('NOT_BOOKABLE', { reason: 'occasions', name, occasions: countNr });

  async function book(start: string, occasion?: Occasion): Promise<Occurrence> {
    const wish = { ...request, start, durationMinutes };
    refuseBadStart(scope, location, epochMinute(start), request);
    const claim = await claimDate(scope, event, location, wish);
    const { id } = await scope.db
      .insertInto('occurrences')
      .values({
        eventId,
        locationId,
        isCourse,
        ...occasion,
        ...toColumns(wish, claim),
        ...createdNow(scope),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await holdClaim(scope, { occurrenceId: id }, claim);
    return recordOccurrence(scope, 'created', id);
  }
  return { starts, book };
}

export function refuseUnoffered({ name, active, locationIds }: Event, location: Location): void {
  if (!location.active) throw new AppError('NOT_BOOKABLE', { name: location.name });
  if (!active) throw new AppError('NOT_BOOKABLE', { name });
  if (!locationIds.includes(location.id))
    throw new AppError('NOT_BOOKABLE', { reason: 'elsewhere', name });
}

export async function lockLocation(scope: Scope, id: string): Promise<Location> {
  await requireLive(scope, 'locations', [id], 'locationId');
  return readLocation(scope, { id });
}

type Wish = Overrides & { start: string; employeeId: string; durationMinutes: number };

export async function claimDate(
  scope: Scope,
  { resources }: Event,
  location: Location,
  { start, employeeId, durationMinutes, overbook }: Wish,
): Promise<Claim<Choice>> {
  requireOwn(scope, [{ employeeId }]);
  await requireLive(
    scope,
    'resources',
    resources.map((need) => need.resourceId),
    'eventId',
  );
  const timing = {
    durationMinutes,
    bufferBeforeMinutes: 0,
    bufferAfterMinutes: 0,
    processing: null,
  };
  return claimTime(scope, location, epochMinute(start), [[{ employeeId, timing, resources }]], {
    takesPlace: false,
    overbook,
  });
}

function toColumns(
  { start, employeeId, durationMinutes }: Wish,
  { overbooked }: Claim<Choice>,
): { employeeId: string; startsAt: string; endsAt: string; overbooked: boolean } {
  const minute = epochMinute(start);
  return {
    employeeId,
    overbooked,
    startsAt: instantOf(minute),
    endsAt: instantOf(minute + durationMinutes),
  };
}

export async function recordOccurrence(
  scope: Scope,
  verb: string,
  id: string,
  before?: Occurrence,
): Promise<Occurrence> {
  const after = await readOccurrence(scope, { id });
  const employeeIds = [after.employeeId, ...(before ? [before.employeeId] : [])];
  await recordChange(scope, occurrenceSubject, { verb, id, before, after, employeeIds });
  // To whoever follows it, a date that is put back is a new one.
  await runHook(scope, 'occurrence.changed', {
    before: before?.status === 'active' ? before : undefined,
    after,
  });
  return after;
}
