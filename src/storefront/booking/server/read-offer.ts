import { firstPrice } from '#catalogue/services/rules/terms.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { employeeOptions } from '#organisation/employees/server/read-employees.ts';
import { allLocations, readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { lastBookableDate } from '#scheduling/availability/rules/find-slots.ts';
import { offerSlots } from '#scheduling/availability/server/offer-slots.ts';
import type { PublicCompany, SlotQuery, Slots } from '../schemas.ts';

/** The output schema strips every field that it does not name. */
export async function readPublicCompany(scope: Scope): Promise<PublicCompany> {
  const company = await readCompany(scope);
  const locations = (await allLocations(scope)).filter((location) => location.active);
  const services = (await findServices(scope)).filter((service) => service.active);
  const employees = (await employeeOptions(scope)).filter(
    ({ id, bookable }) => bookable && services.some((service) => service.employeeIds.includes(id)),
  );
  return {
    name: company.name,
    currency: company.defaultCurrency,
    language: company.defaultLanguage,
    locations: locations.map((location) => ({
      ...location,
      today: dateInZone(location.timeZone, scope.now),
      lastBookableDate: lastBookableDate(location, scope.now),
    })),
    services: services.map((service) => ({
      ...service,
      prices: { basic: firstPrice(service) },
      employeeIds: service.employeeIds.filter((id) =>
        employees.some((employee) => employee.id === id),
      ),
    })),
    employees,
  };
}

export async function listSlots(scope: Scope, query: SlotQuery): Promise<Slots> {
  const location = await readLocation(scope, { id: query.locationId });
  const wishes = query.serviceIds.map((serviceId) => ({ serviceId, employeeId: query.employeeId }));
  return { slots: await offerSlots(scope, location, query, wishes) };
}
