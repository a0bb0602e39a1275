import { firstPrice, termsFor } from '#catalogue/services/rules/terms.ts';
import type { Service } from '#catalogue/services/schemas.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { formatPhone } from '#core/phone.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { employeeOptions } from '#organisation/employees/server/read-employees.ts';
import { allLocations, readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { lastBookableDate } from '#scheduling/availability/rules/find-slots.ts';
import { isBookableOnline } from '#scheduling/availability/server/load-steps.ts';
import { offerSlots } from '#scheduling/availability/server/offer-slots.ts';
import type { PublicCompany, PublicService, SlotQuery, Slots } from '../schemas.ts';
import { guestAccess, refuseGuest } from './guest-access.ts';

/** The output schema strips every field that it does not name. */
export async function readPublicCompany(
  scope: Scope,
  { service: linkedId }: { service?: string },
): Promise<PublicCompany> {
  const company = await readCompany(scope);
  const locations = (await allLocations(scope)).filter(
    ({ active, adminAccessOnly }) => active && !adminAccessOnly,
  );
  const services = (await findServices(scope)).filter(
    ({ id, active, adminAccessOnly, hidden }) =>
      active && !adminAccessOnly && (!hidden || id === linkedId),
  );
  const employees = (await employeeOptions(scope)).filter(
    ({ id, bookable }) => bookable && services.some((service) => service.employeeIds.includes(id)),
  );
  const locationIds = locations.map(({ id }) => id);
  return {
    ...company,
    phone: company.phone && formatPhone(company.phone),
    currency: company.defaultCurrency,
    language: company.defaultLanguage,
    locations: locations.map((location) => ({
      ...location,
      phone: location.phone && formatPhone(location.phone),
      access: guestAccess(company, location),
      today: dateInZone(location.timeZone, scope.now),
      lastBookableDate: lastBookableDate(location, scope.now),
    })),
    services: services.map((service) => toPublicService(service, locationIds, employees)),
    employees,
  };
}

function toPublicService(
  service: Service,
  publicLocationIds: string[],
  staff: PublicCompany['employees'],
): PublicService {
  const locationIds = service.locationIds.filter((id) => publicLocationIds.includes(id));
  const employees = staff.filter(({ id }) => service.employeeIds.includes(id));
  return {
    ...service,
    bookable: isBookableOnline(service),
    prices: { basic: firstPrice(service) },
    locationIds,
    employeeIds: employees.map(({ id }) => id),
    terms: employees.flatMap((employee) =>
      locationIds
        .filter((locationId) => employee.locationIds.includes(locationId))
        .map((locationId) => {
          const wish = { locationId, employeeId: employee.id };
          const { price, timing } = termsFor(service, wish);
          return { ...wish, price, durationMinutes: timing.durationMinutes };
        }),
    ),
  };
}

export async function listSlots(scope: Scope, query: SlotQuery): Promise<Slots> {
  const location = await readLocation(scope, { id: query.locationId });
  const access = guestAccess(await readCompany(scope), location);
  // Where only registered customers may book, anyone may still look.
  if (access !== 'registeredOnly') refuseGuest(access);
  const wishes = query.serviceIds.map((serviceId) => ({ serviceId, employeeId: query.employeeId }));
  return { slots: await offerSlots(scope, location, query, wishes) };
}
