import { recurringRanges } from '#core/time/recurring.ts';
import { formatInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { activePeriods } from '#scheduling/booking-periods/server/read-periods.ts';
import type { CalendarQuery, PeriodTime } from '../schemas.ts';

/** When booking periods apply, so that the desk sees them before being refused. */
export async function listPeriodTimes(
  scope: Scope,
  { locationId, ...dates }: CalendarQuery,
): Promise<{ data: PeriodTime[] }> {
  const { timeZone } = await readLocation(scope, { id: locationId });
  const data = (await activePeriods(scope, locationId, dates)).flatMap((period) =>
    recurringRanges(period, timeZone, dates).map(({ start, end }) => ({
      name: period.name,
      employeeIds: period.employeeIds,
      start: formatInZone(timeZone, start),
      end: formatInZone(timeZone, end),
    })),
  );
  return { data };
}
