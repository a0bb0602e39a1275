import { sql } from 'kysely';
import { instantOf, minutesPerDay } from '#core/time/dates.ts';
import { merge, type Range } from '#core/time/ranges.ts';
import { lock } from '#platform/database/locks.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type Choice, type Placed, type Span, spansOf } from '../rules/plan-visit.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    /** The same transaction may hold some of it again. */
    'time.released': {
      spans: Array<{ employeeId: string | null; startsAt: string; endsAt: string }>;
    };
  }
}

/** Whose time it is. */
export type Holder = { appointmentId: string } | { blockId: string } | { occurrenceId: string };

type HeldResource = { resourceId: string; startsAt: string; endsAt: string; quantity: number };

/** What `claimTime` found. */
export type Claim<Item extends Choice> = {
  locationId: string;
  plan: Array<Placed<Item>>;
  overbooked: boolean;
};

/**
 * Take this first, before any row, in whatever holds or moves time. It is one lock for the company:
 * a visit can need several people, rooms and dates, and finer locks would deadlock over them.
 */
export function lockTime(scope: Scope): Promise<void> {
  return lock(scope, 'time');
}

/**
 * For a query on `spans`. A span is at most a day long, which lets the index on its start serve.
 * Ask for one employee or resource at a time: given a list, and many small companies beside this
 * one, the planner reads the company's whole history.
 */
export function touches({ start, end }: Range): ReturnType<typeof sql<boolean>> {
  return sql<boolean>`spans.starts_at >= ${instantOf(start - minutesPerDay)} and spans.starts_at < ${instantOf(end)} and spans.ends_at > ${instantOf(start)}`;
}

/** What holds each employee within a range, at any location. */
export async function loadBusyTime(
  scope: Scope,
  employeeIds: readonly string[],
  range: Range,
): Promise<Map<string, Range[]>> {
  // Integers in one text: parsing thousands of timestamps, or an array, would take longer than the query.
  const { rows } = await sql<{ id: string; minutes: string }>`select id, array(
    select array[(date_part('epoch', starts_at) / 60)::int, (date_part('epoch', ends_at) / 60)::int]
    from spans where employee_id = wanted.id and ${touches(range)})::text as minutes
    from unnest(${employeeIds}::uuid[]) as wanted (id)`.execute(scope.db);
  return new Map(rows.map(({ id, minutes }) => [id, merge(rangesIn(minutes))]));
}

export async function loadResourceSpans(
  scope: Scope,
  locationId: string,
  range: Range,
  resourceIds: readonly string[],
): Promise<HeldResource[]> {
  // The offset keeps the planner from turning the subquery back into a join.
  const { rows } = await sql<HeldResource>`select held.*
    from unnest(${resourceIds}::uuid[]) as wanted (id), lateral (
      select resource_id, starts_at, ends_at, quantity from spans
      where resource_id = wanted.id and location_id = ${locationId} and ${touches(range)} offset 0) as held`.execute(
    scope.db,
  );
  return rows;
}

/** From `{{1,2},{3,4}}`. */
function rangesIn(text: string): Range[] {
  const minutes = text.match(/\d+/g) ?? [];
  const ranges: Range[] = [];
  for (let index = 0; index < minutes.length; index += 2)
    ranges.push({ start: Number(minutes[index]), end: Number(minutes[index + 1]) });
  return ranges;
}

/** Holds a claim's employees, and its resources for each service's whole duration. */
export async function holdClaim(
  scope: Scope,
  holder: Holder,
  { locationId, plan, overbooked }: Claim<Choice>,
): Promise<void> {
  const resources = plan.flatMap(({ item, start, end }) =>
    (item.resources ?? []).map((need) => ({ ...need, locationId, start, end })),
  );
  await holdSpans(scope, holder, [...spansOf(plan), ...resources], overbooked);
}

type ResourceSpan = Range & { resourceId: string; locationId: string; quantity: number };

export async function holdSpans(
  scope: Scope,
  holder: Holder,
  spans: ReadonlyArray<Span | ResourceSpan>,
  overbooked: boolean,
): Promise<void> {
  const rows = spans.flatMap(({ start, end, ...held }) =>
    Array.from({ length: Math.ceil((end - start) / minutesPerDay) }, (_, day) => ({
      ...holder,
      ...held,
      overbooked,
      startsAt: instantOf(start + day * minutesPerDay),
      endsAt: instantOf(Math.min(end, start + (day + 1) * minutesPerDay)),
    })),
  );
  await scope.db.insertInto('spans').values(rows).execute();
}

export async function replaceResourceSpans(
  scope: Scope,
  holder: Holder,
  spans: readonly ResourceSpan[],
  overbooked: boolean,
): Promise<void> {
  await scope.db
    .deleteFrom('spans')
    .where((eb) => eb.and(holder))
    .where('resourceId', 'is not', null)
    .execute();
  if (spans.length > 0) await holdSpans(scope, holder, spans, overbooked);
}

export async function releaseSpans(scope: Scope, holder: Holder): Promise<void> {
  const spans = await scope.db
    .deleteFrom('spans')
    .where((eb) => eb.and(holder))
    .returning(['employeeId', 'startsAt', 'endsAt'])
    .execute();
  await runHook(scope, 'time.released', { spans });
}
