import { sql } from 'kysely';
import { instantOf, minutesPerDay } from '#core/time/dates.ts';
import { merge, type Range } from '#core/time/ranges.ts';
import { lock } from '#platform/database/locks.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Span } from '../rules/plan-visit.ts';

/** Take this before reading time that you mean to hold. Racing on the constraint alone deadlocks. */
export function lockEmployees(scope: Scope, employeeIds: readonly string[]): Promise<void> {
  return lock(scope, ...employeeIds.map((id) => `time ${id}`));
}

/** What holds each employee within a range, at any location. */
export async function loadBusyTime(
  scope: Scope,
  employeeIds: readonly string[],
  range: Range,
): Promise<Map<string, Range[]>> {
  const rows = await scope.db
    .selectFrom('spans')
    .select('employeeId')
    // Integers in one array: parsing thousands of timestamps would take longer than the query.
    .select(
      sql<
        Array<[number, number]>
      >`array_agg(array[(date_part('epoch', starts_at) / 60)::int, (date_part('epoch', ends_at) / 60)::int])`.as(
        'minutes',
      ),
    )
    .where(isAnyOf('employeeId', employeeIds))
    .where('startsAt', '>=', instantOf(range.start - minutesPerDay))
    .where('startsAt', '<', instantOf(range.end))
    .where('endsAt', '>', instantOf(range.start))
    .groupBy('employeeId')
    .execute();
  return new Map(
    rows.map((row) => [row.employeeId, merge(row.minutes.map(([start, end]) => ({ start, end })))]),
  );
}

export async function holdSpans(
  scope: Scope,
  appointmentId: string,
  spans: readonly Span[],
): Promise<void> {
  await scope.db
    .insertInto('spans')
    .values(
      spans.map(({ employeeId, start, end }) => ({
        appointmentId,
        employeeId,
        startsAt: instantOf(start),
        endsAt: instantOf(end),
      })),
    )
    .execute();
}

export async function releaseSpans(scope: Scope, appointmentId: string): Promise<void> {
  await scope.db.deleteFrom('spans').where('appointmentId', '=', appointmentId).execute();
}
