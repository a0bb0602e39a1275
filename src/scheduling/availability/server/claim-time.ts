import { AppError } from '#core/errors.ts';
import type { Right } from '#core/rights.ts';
import { epochMinute } from '#core/time/dates.ts';
import { intersect } from '#core/time/ranges.ts';
import { formatInZone } from '#core/time/zones.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { customerWindow, minutesToGrid } from '../rules/find-slots.ts';
import {
  type Choice,
  type Diary,
  forcePlan,
  planVisit,
  spansOf,
  whyNot,
  withoutHours,
} from '../rules/plan-visit.ts';
import type { Overrides } from '../schemas.ts';
import { describeClashes } from './describe-clashes.ts';
import { loadDiaries } from './load-diaries.ts';
import type { LimitContext } from './load-limits.ts';
import { employeesOf, refuseTooLong } from './load-steps.ts';
import { seesCalendar } from './own-calendar.ts';
import type { Claim } from './spans.ts';

const walkInMinutes = 15;

type Terms = LimitContext &
  Overrides & {
    /** For time that was agreed before, and only has to be free. */
    ignoreHours?: boolean;
    /** Where anyone will do, these employees are tried first. */
    preferredIds?: readonly string[];
  };

/** Plans a visit or refuses. Call `lockTime` before it, and `holdClaim` after. */
export async function claimTime<Item extends Choice>(
  scope: Scope,
  location: Location,
  start: number,
  choices: ReadonlyArray<readonly Item[]>,
  terms: Terms = {},
): Promise<Claim<Item>> {
  refuseTooLong(choices, 'items');
  await requireLive(scope, 'employees', employeesOf(choices), 'items');
  const date = formatInZone(location.timeZone, start).slice(0, 10);
  const { steps, ...loaded } = await loadDiaries(
    scope,
    location,
    { from: date, to: date },
    choices,
    terms,
  );
  const diaries = terms.ignoreHours ? withoutHours(loaded.diaries) : loaded.diaries;

  // "Anyone" goes to whoever has the least booked around that day.
  const load = ({ employeeId }: Choice): number =>
    terms.preferredIds?.includes(employeeId) ? -1 : bookedMinutes(diaries.get(employeeId));
  const plan = planVisit(
    start,
    steps.map((step) => step.toSorted((first, second) => load(first) - load(second))),
    diaries,
  );
  if (plan) return { locationId: location.id, plan, overbooked: false };

  const forced = forcePlan(start, steps);
  if (isConfirmed(scope, terms.overbook, 'calendar.overbook'))
    return { locationId: location.id, plan: forced, overbooked: true };
  const appointments = seesCalendar(scope)
    ? await describeClashes(scope, location.timeZone, spansOf(forced))
    : undefined;
  throw new AppError('SLOT_UNAVAILABLE', { ...whyNot(start, steps, diaries), appointments });
}

/** Staff may start a little in the past and off the grid. Customers keep to what is offered. Returns whether it is a past visit. */
export function refuseBadStart(
  scope: Scope,
  location: Location,
  start: number,
  { pastVisit }: Overrides = {},
): boolean {
  const now = epochMinute(scope.now);
  if (scope.actor.kind !== 'customer') {
    const isPast = start < now - walkInMinutes;
    if (isPast && !isConfirmed(scope, pastVisit, 'calendar.pastVisits'))
      throw new AppError('START_IN_PAST');
    return isPast;
  }
  if (start < now) throw new AppError('START_IN_PAST');
  const window = customerWindow(location, scope.now);
  if (start < window.start) throw new AppError('SLOT_UNAVAILABLE', { reason: 'tooSoon' });
  if (start >= window.end) throw new AppError('SLOT_UNAVAILABLE', { reason: 'tooFar' });
  if (minutesToGrid(location, start) > 0)
    throw new AppError('SLOT_UNAVAILABLE', { reason: 'offGrid' });
  return false;
}

/** An override counts only from someone who holds its right. */
export function isConfirmed({ actor }: Scope, flag: boolean | undefined, right: Right): boolean {
  if (!flag) return false;
  if (actor.kind === 'customer' || (actor.kind === 'employee' && !actor.rights.includes(right)))
    throw new AppError('FORBIDDEN', { right });
  return true;
}

function bookedMinutes(diary: Diary | undefined): number {
  return intersect(diary?.busy ?? [], diary?.working ?? []).reduce(
    (sum, range) => sum + range.end - range.start,
    0,
  );
}
