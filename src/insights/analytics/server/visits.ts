import { type RawBuilder, sql } from 'kysely';
import { rateOf } from '#core/arithmetic.ts';
import { countWhere } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { wasBooked } from '#scheduling/appointments/server/was-booked.ts';
import { type AnalyticsQuery, type FigureOf, figuresOf, type Visits } from '../schemas.ts';
import { loadFrame } from './frame.ts';

export const isKept = sql<boolean>`status in ('active', 'completed')`;

/** Which of a period's appointments each figure counts. */
export function visitTests({ now }: Scope): Record<FigureOf<'visits'>, RawBuilder<boolean>> {
  return {
    visits: sql`(${isKept} and starts_at <= ${now.toISOString()})`,
    cancelled: sql`status = 'cancelled'`,
    noShows: sql`status = 'no-show'`,
    online: sql`source = 'online'`,
  };
}

export async function readVisits(scope: Scope, query: AnalyticsQuery): Promise<Visits> {
  const { current, previous, isCounted, startsIn } = await loadFrame(scope, query);
  const tests = visitTests(scope);
  const rows = await scope.db
    .selectFrom('appointments')
    .select([startsIn(current).as('isCurrent'), countWhere().as('booked')])
    .select(figuresOf.visits.map((name) => countWhere(tests[name]).as(name)))
    .where(isCounted)
    .where(wasBooked)
    .where(startsIn({ from: previous.from, to: current.to }))
    .groupBy(sql`1`)
    .execute();
  const countsOf = (isCurrent: boolean): Visits['current'] => {
    const {
      booked = 0,
      visits = 0,
      cancelled = 0,
      noShows = 0,
      online = 0,
    } = rows.find((row) => row.isCurrent === isCurrent) ?? {};
    return {
      booked,
      visits,
      cancelled,
      noShows,
      online,
      cancellationRate: rateOf(cancelled, booked),
      noShowRate: rateOf(noShows, visits + noShows),
      onlineShare: rateOf(online, booked),
    };
  };
  return { current: countsOf(true), previous: countsOf(false) };
}
