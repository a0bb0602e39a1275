import { termsFor } from '#catalogue/services/rules/terms.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { datesBetween } from '#core/time/dates.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { customerWindow, findSlots, type Slot } from '../rules/find-slots.ts';
import type { Choice } from '../rules/plan-visit.ts';
import { recommendSlots } from '../rules/recommend.ts';
import { loadDiaries } from './load-diaries.ts';
import { refuseTooLong } from './load-steps.ts';
import type { Dates } from './load-working-time.ts';

/** The starts that a customer can book, and on request those of them that leave no unsellable gap. */
export async function offerSlots(
  scope: Scope,
  location: Location,
  dates: Dates,
  choices: ReadonlyArray<readonly Choice[]>,
  { recommend = false, linkedPeriodId }: { recommend?: boolean; linkedPeriodId?: string } = {},
): Promise<{ slots: Slot[]; recommended: Slot[] }> {
  refuseTooLong(choices, 'serviceIds');
  const { diaries, steps } = await loadDiaries(scope, location, dates, choices, { linkedPeriodId });
  const window = customerWindow(location, scope.now);
  const slots = findSlots(location, datesBetween(dates.from, dates.to), window, steps, diaries);
  if (!recommend || slots.length === 0) return { slots, recommended: [] };
  const selling = { ...location, shortest: await shortestBookings(scope, location.id) };
  return { slots, recommended: recommendSlots(slots, steps, diaries, selling) };
}

async function shortestBookings(scope: Scope, locationId: string): Promise<Map<string, number>> {
  const shortest = new Map<string, number>();
  for (const service of await findServices(scope)) {
    if (!service.active || !service.locationIds.includes(locationId)) continue;
    for (const employeeId of service.employeeIds) {
      const { timing } = termsFor(service, { employeeId });
      const minutes =
        timing.bufferBeforeMinutes + timing.durationMinutes + timing.bufferAfterMinutes;
      shortest.set(employeeId, Math.min(minutes, shortest.get(employeeId) ?? Infinity));
    }
  }
  return shortest;
}
