import { AppError } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { intersect, type Range } from '#core/time/ranges.ts';
import { formatInZone } from '#core/time/zones.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { customerWindow, minutesToGrid } from '../rules/find-slots.ts';
import { type Choice, type Diary, type Placed, planVisit, whyNot } from '../rules/plan-visit.ts';
import { loadDiaries } from './load-diaries.ts';
import { employeesOf, refuseTooLong } from './load-steps.ts';
import { lockEmployees } from './spans.ts';

const walkInMinutes = 15;

/** Locks the employees and plans the visit, or refuses. The caller then holds the plan's spans. */
export async function claimTime<Item extends Choice>(
  scope: Scope,
  location: Location,
  start: number,
  steps: ReadonlyArray<readonly Item[]>,
): Promise<Array<Placed<Item>>> {
  refuseTooLong(steps, 'items');
  const employeeIds = employeesOf(steps);
  await requireLive(scope, 'employees', employeeIds, 'items');
  await lockEmployees(scope, employeeIds);
  const date = formatInZone(location.timeZone, start).slice(0, 10);
  const diaries = await loadDiaries(scope, location, { from: date, to: date }, employeeIds);

  // "Anyone" goes to whoever has the least booked around that day.
  const load = (choice: Choice): number => bookedMinutes(diaries.get(choice.employeeId));
  const plan = planVisit(
    start,
    steps.map((choices) => choices.toSorted((first, second) => load(first) - load(second))),
    diaries,
  );
  if (!plan) throw new AppError('SLOT_UNAVAILABLE', { reason: whyNot(start, steps, diaries) });
  return plan;
}

/** Staff may start a little in the past and off the grid. Customers keep to what is offered. */
export function refuseBadStart(scope: Scope, location: Location, start: number): void {
  const now = epochMinute(scope.now);
  if (scope.actor.kind !== 'customer') {
    if (start < now - walkInMinutes) throw new AppError('START_IN_PAST');
    return;
  }
  if (start < now) throw new AppError('START_IN_PAST');
  const window = customerWindow(location, scope.now);
  if (start < window.start) throw new AppError('SLOT_UNAVAILABLE', { reason: 'tooSoon' });
  if (start >= window.end) throw new AppError('SLOT_UNAVAILABLE', { reason: 'tooFar' });
  if (minutesToGrid(location, start) > 0)
    throw new AppError('SLOT_UNAVAILABLE', { reason: 'offGrid' });
}

function bookedMinutes(diary: Diary | undefined): number {
  return intersect(diary?.busy ?? [], diary?.working ?? []).reduce(
    (sum: number, range: Range) => sum + range.end - range.start,
    0,
  );
}
