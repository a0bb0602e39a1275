import { type RawBuilder, sql } from 'kysely';
import { rateOf } from '#core/arithmetic.ts';
import { addDays, minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import type { DatePeriod } from '#core/time/periods.ts';
import { countWhere } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { AnalyticsQuery, FigureOf, Retention } from '../schemas.ts';
import { type Frame, loadFrame } from './frame.ts';
import { isKept } from './visits.ts';

type Counted = FigureOf<'customers'> | 'customerVisits';

/**
 * Each customer's kept appointments, with the start of the one before and the earliest booking of a later one.
 * Latest first, so that one pass over the index gives both.
 */
export function withNeighbours(
  { isCounted }: Frame,
  columns: RawBuilder<unknown> = sql``,
): RawBuilder<unknown> {
  return sql`(select ${columns} customer_id, location_id, starts_at, ends_at,
      lead(starts_at) over own as earlier_at, min(created_at) over own as next_booked_at
    from appointments where customer_id is not null and ${isKept} and ${isCounted}
    window own as (partition by customer_id order by starts_at desc rows between unbounded preceding and 1 preceding))`;
}

/** Which of those rows each figure counts. A figure of customers counts one row for each. */
export function retentionTests(
  scope: Scope,
  frame: Frame,
  dates: DatePeriod,
  lapseDays: number,
): Record<Counted, RawBuilder<boolean>> {
  const isVisit = sql<boolean>`(${frame.startsIn(dates)} and starts_at <= ${scope.now.toISOString()})`;
  const lastSeen = { from: addDays(dates.from, -lapseDays), to: addDays(dates.to, -lapseDays) };
  return {
    customerVisits: isVisit,
    newCustomers: sql`(earlier_at is null and ${isVisit})`,
    returningCustomers: sql`(earlier_at is not null and ${isVisit} and not ${frame.startsIn(dates, 'earlierAt')})`,
    rebooked: sql`(${isVisit} and next_booked_at - ends_at <= interval '24 hours')`,
    lapsed: sql`(next_booked_at is null and ${frame.startsIn(lastSeen)} and starts_at <= ${minutesAfter(scope.now, -lapseDays * minutesPerDay)}
      and customer_id not in (select id from customers where archived_at is not null))`,
  };
}

export async function readRetention(scope: Scope, query: AnalyticsQuery): Promise<Retention> {
  const frame = await loadFrame(scope, query);
  const countsIn = (dates: DatePeriod): RawBuilder<Record<Counted, number>> => {
    const tests = Object.entries(retentionTests(scope, frame, dates, query.lapseDays));
    return sql`json_build_object(${sql.join(tests.map(([name, test]) => sql`${sql.lit(name)}, ${countWhere(test)}`))})`;
  };
  const { current, previous } = await scope.db
    .selectFrom(withNeighbours(frame).as('kept'))
    .select([countsIn(frame.current).as('current'), countsIn(frame.previous).as('previous')])
    .executeTakeFirstOrThrow();
  const withRate = (counts: Record<Counted, number>): Retention['current'] => ({
    ...counts,
    rebookingRate: rateOf(counts.rebooked, counts.customerVisits),
  });
  return { current: withRate(current), previous: withRate(previous) };
}
