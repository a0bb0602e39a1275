import { formatInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Choice } from '#scheduling/availability/rules/plan-visit.ts';
import { loadSteps } from '#scheduling/availability/server/load-steps.ts';
import type { Dates } from '#scheduling/availability/server/load-working-time.ts';
import { offerSlots } from '#scheduling/availability/server/offer-slots.ts';
import { recommendsTimes } from '#storefront/page-settings/server/page-settings.ts';
import type { SlotQuery, Slots } from '../schemas.ts';
import { guestAccess, refuseGuest } from './guest-access.ts';

export async function listSlots(scope: Scope, query: SlotQuery): Promise<Slots> {
  const location = await readLocation(scope, { id: query.locationId });
  const access = await guestAccess(scope, await readCompany(scope), location);
  // Where only registered customers may book, anyone may still look.
  if (access !== 'registeredOnly') refuseGuest(access);
  const wishes = query.serviceIds.map((serviceId) => ({ serviceId, employeeId: query.employeeId }));
  return slotsFor(scope, location, query, await loadSteps(scope, location, wishes, 'serviceIds'));
}

export async function slotsFor(
  scope: Scope,
  location: Location,
  dates: Dates & Pick<SlotQuery, 'period'>,
  choices: Choice[][],
): Promise<Slots> {
  const recommend = await recommendsTimes(scope);
  const { slots, recommended } = await offerSlots(scope, location, dates, choices, {
    recommend,
    linkedPeriodId: dates.period,
  });
  return {
    slots: slots.map((slot) => ({ ...slot, start: formatInZone(location.timeZone, slot.start) })),
    recommended: recommended.map(({ start }) => formatInZone(location.timeZone, start)),
  };
}
