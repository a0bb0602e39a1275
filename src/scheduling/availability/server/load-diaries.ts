import { longestBufferMinutes, longestVisitMinutes } from '#catalogue/services/schemas.ts';
import { addDays } from '#core/time/dates.ts';
import { datesRange } from '#core/time/zones.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Diaries } from '../rules/plan-visit.ts';
import { type Dates, loadWorkingTime } from './load-working-time.ts';
import { loadBusyTime } from './spans.ts';

/** Enough of each employee's time to judge any visit that starts on these dates. */
export async function loadDiaries(
  scope: Scope,
  location: Location,
  { from, to }: Dates,
  employeeIds: readonly string[],
): Promise<Diaries> {
  const employees = await loadWorkingTime(
    scope,
    location,
    { from, to: addDays(to, 1) },
    employeeIds,
  );
  const { start, end } = datesRange(location.timeZone, from, to);
  const busy = await loadBusyTime(scope, employeeIds, {
    start: start - longestBufferMinutes,
    end: end + longestVisitMinutes + longestBufferMinutes,
  });
  return new Map(employees.map(({ id, working }) => [id, { working, busy: busy.get(id) ?? [] }]));
}
