import { shortestBookings } from '#catalogue/services/server/shortest-bookings.ts';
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
