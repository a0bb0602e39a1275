import { longestBufferMinutes, longestVisitMinutes } from '#catalogue/services/schemas.ts';
import { addDays, epochMinute } from '#core/time/dates.ts';
import { merge } from '#core/time/ranges.ts';
import { datesRange } from '#core/time/zones.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Choice, Diaries } from '../rules/plan-visit.ts';
import { loadHolds } from './load-holds.ts';
import { type LimitContext, withLimits } from './load-limits.ts';
import { employeesOf } from './load-steps.ts';
import { type Dates, loadWorkingTime } from './load-working-time.ts';
import { loadBusyTime } from './spans.ts';

/** Everything needed to judge a visit that starts on these dates: each employee's time, and each choice's limits. */
export async function loadDiaries<Item extends Choice>(
  scope: Scope,
  location: Location,
  { from, to }: Dates,
  choices: ReadonlyArray<readonly Item[]>,
  context: LimitContext = {},
): Promise<{ diaries: Diaries; steps: Item[][] }> {
  const employeeIds = employeesOf(choices);
  const employees = await loadWorkingTime(
    scope,
    location,
    { from, to: addDays(to, 1) },
    employeeIds,
  );
  const days = datesRange(location.timeZone, from, to);
  const range = {
    start: days.start - longestBufferMinutes,
    end: days.end + longestVisitMinutes + longestBufferMinutes,
  };
  const busy = await loadBusyTime(scope, employeeIds, range);
  const holds = await loadHolds(scope);
  for (const { employeeId, heldFrom, heldUntil } of holds) {
    const held = { start: epochMinute(heldFrom), end: epochMinute(heldUntil) };
    busy.set(employeeId, merge([...(busy.get(employeeId) ?? []), held]));
  }
  return {
    diaries: new Map(
      employeeIds.map((id) => [
        id,
        {
          working: employees.find((employee) => employee.id === id)?.working ?? [],
          busy: busy.get(id) ?? [],
        },
      ]),
    ),
    steps: await withLimits(scope, location, range, choices, context, holds),
  };
}
