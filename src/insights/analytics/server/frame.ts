import { type RawBuilder, sql } from 'kysely';
import { groupBy } from '#core/collections.ts';
import { instantOf } from '#core/time/dates.ts';
import type { DatePeriod } from '#core/time/periods.ts';
import { datesRange } from '#core/time/zones.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isVisible } from '#scheduling/availability/server/own-calendar.ts';
import { periodBefore } from '../rules/periods.ts';
import type { AnalyticsQuery, Compared } from '../schemas.ts';

/** What every part of the analytics starts from. */
export type Frame = Compared<DatePeriod> & {
  /** Deleted ones too, for their history. */
  locations: Array<{ id: string; timeZone: string }>;
  /** For a query on `appointments`: at those locations, and open to the actor. */
  isCounted: RawBuilder<boolean>;
  /** For the same: starts on one of these dates, by the clock of its own location. */
  startsIn: (dates: DatePeriod, column?: string) => RawBuilder<boolean>;
};

export async function loadFrame(
  scope: Scope,
  { from, to, locationId }: AnalyticsQuery,
): Promise<Frame> {
  await requireKnown(scope, { locationId });
  // The best plan for a day is the worst for a year, and compiling one takes longer than running it.
  await sql`select set_config('plan_cache_mode', 'force_custom_plan', true), set_config('jit', 'off', true),
    set_config('work_mem', '32MB', true)`.execute(scope.db);
  const locations = await scope.db
    .selectFrom('locations')
    .select(['id', 'timeZone'])
    .where((eb) => eb.and({ id: locationId }))
    .execute();
  const zones = groupBy(locations, ({ timeZone }) => timeZone);
  return {
    current: { from, to },
    previous: periodBefore({ from, to }),
    locations,
    isCounted: sql`(${isVisible(scope)} and ${locationId ? sql`location_id = ${locationId}` : sql`true`})`,
    startsIn(dates, column = 'startsAt') {
      const at = sql.ref(column);
      const tests = Array.from(zones, ([timeZone, members]) => {
        const { start, end } = datesRange(timeZone, dates.from, dates.to);
        const isThere =
          zones.size > 1
            ? isAnyOf(
                'locationId',
                members.map(({ id }) => id),
              )
            : sql`true`;
        return sql`(${at} >= ${instantOf(start)} and ${at} < ${instantOf(end)} and ${isThere})`;
      });
      return sql`(${sql.join([sql`false`, ...tests], sql` or `)})`;
    },
  };
}
