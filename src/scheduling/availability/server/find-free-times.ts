import { addDays, datesBetween, epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { findSlots } from '../rules/find-slots.ts';
import { planVisit } from '../rules/plan-visit.ts';
import type { FreeTime, FreeTimesQuery } from '../schemas.ts';
import { loadDiaries } from './load-diaries.ts';
import { loadSteps, refuseTooLong } from './load-steps.ts';
import { confinedTo } from './own-calendar.ts';

const mostTimes = 8;
const searchedDays = [3, 28, 60, 60, 60];

/** The next grid times at which staff could book a visit, across employees. */
export async function findFreeTimes(
  scope: Scope,
  query: FreeTimesQuery,
): Promise<{ data: FreeTime[] }> {
  const location = await readLocation(scope, { id: query.locationId });
  await requireLive(scope, 'customers', query.customerId ? [query.customerId] : [], 'customerId');
  const choices = await loadSteps(
    scope,
    location,
    query.items.map((item) => ({ ...item, employeeId: confinedTo(scope) ?? item.employeeId })),
    'items',
  );
  refuseTooLong(choices, 'items');
  const window = {
    start: Math.max(epochMinute(query.from), epochMinute(scope.now)),
    end: Infinity,
  };

  const data: FreeTime[] = [];
  let from = formatInZone(location.timeZone, window.start).slice(0, 10);
  for (const days of searchedDays) {
    const to = addDays(from, days - 1);
    const { diaries, steps } = await loadDiaries(scope, location, { from, to }, choices, query);
    for (const { start } of findSlots(location, datesBetween(from, to), window, steps, diaries)) {
      data.push({
        start: formatInZone(location.timeZone, start),
        employeeIds: planVisit(start, steps, diaries)?.map(({ item }) => item.employeeId) ?? [],
      });
      if (data.length === mostTimes) return { data };
    }
    from = addDays(to, 1);
  }
  return { data };
}
