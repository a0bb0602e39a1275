import { datesBetween } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { customerWindow, findSlots } from '../rules/find-slots.ts';
import { loadDiaries } from './load-diaries.ts';
import { loadSteps, refuseTooLong, type Wish } from './load-steps.ts';
import type { Dates } from './load-working-time.ts';

export type OfferedSlot = { start: string; employeeIds: string[] };

/** The starts that a customer can book. */
export async function offerSlots(
  scope: Scope,
  location: Location,
  dates: Dates,
  wishes: readonly Wish[],
): Promise<OfferedSlot[]> {
  const choices = await loadSteps(scope, location, wishes, 'serviceIds');
  refuseTooLong(choices, 'serviceIds');
  const { diaries, steps } = await loadDiaries(scope, location, dates, choices);
  const slots = findSlots(
    location,
    datesBetween(dates.from, dates.to),
    customerWindow(location, scope.now),
    steps,
    diaries,
  );
  return slots.map(({ start, employeeIds }) => ({
    start: formatInZone(location.timeZone, start),
    employeeIds,
  }));
}
