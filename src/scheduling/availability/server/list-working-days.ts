import { datesBetween } from '#core/time/dates.ts';
import { intersect } from '#core/time/ranges.ts';
import { datesRange, formatInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { CalendarQuery, WorkingDay } from '../schemas.ts';
import { loadWorkingTime } from './load-working-time.ts';
import { confinedTo } from './own-calendar.ts';

/** One entry for each employee and date on which she works at the location. */
export async function listWorkingDays(
  scope: Scope,
  query: CalendarQuery,
): Promise<{ data: WorkingDay[] }> {
  const location = await readLocation(scope, { id: query.locationId });
  const only = confinedTo(scope);
  const employees = await loadWorkingTime(scope, location, query, only ? [only] : undefined);
  const wallTime = (minute: number): string =>
    formatInZone(location.timeZone, minute).slice(11, 16);

  const days = datesBetween(query.from, query.to).flatMap((date) => {
    const day = datesRange(location.timeZone, date, date);
    return employees.map(({ id, name, color, working }) => ({
      employeeId: id,
      employeeName: name,
      employeeColor: color,
      date,
      workPeriods: intersect([day], working).map(({ start, end }) => ({
        start: wallTime(start),
        end: end === day.end ? '24:00' : wallTime(end),
      })),
    }));
  });
  return { data: days.filter((day) => day.workPeriods.length > 0) };
}
