import { admitsEmployee } from '#catalogue/resources/rules/admits-employee.ts';
import type { Resource } from '#catalogue/resources/schemas.ts';
import { findResources } from '#catalogue/resources/server/read-resources.ts';
import { firstPrice, priceTypesOf, termsFor } from '#catalogue/services/rules/terms.ts';
import type { Service } from '#catalogue/services/schemas.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { readShopTerms } from '#commerce/orders/server/settings.ts';
import { readPaymentSettings, takesDeposits } from '#commerce/payments/server/settings.ts';
import { formatPhone } from '#core/phone.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { employeeOptions } from '#organisation/employees/server/read-employees.ts';
import { allLocations } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import { lastBookableDate } from '#scheduling/availability/rules/find-slots.ts';
import { isBookableOnline } from '#scheduling/availability/server/load-steps.ts';
import { readPageSettings } from '#storefront/page-settings/server/page-settings.ts';
import type { PublicCompany, PublicService } from '../schemas.ts';
import { guestAccess } from './guest-access.ts';
import { signedInCustomerId } from './signed-in.ts';

/** The output schema strips every field that it does not name. */
export async function readPublicCompany(
  scope: Scope,
  { service: linkedIds = '' }: { service?: string },
): Promise<PublicCompany> {
  const company = await readCompany(scope);
  const locations = (await allLocations(scope)).filter(
    ({ active, adminAccessOnly }) => active && !adminAccessOnly,
  );
  const resources = await findResources(scope);
  const services = (await findServices(scope))
    .filter(
      ({ id, active, adminAccessOnly, hidden }) =>
        active && !adminAccessOnly && (!hidden || linkedIds.split(',').includes(id)),
    )
    .map((service) => ({ ...service, employeeIds: equippedFor(service, resources) }));
  const teacherIds = await findTeachers(scope);
  const employees = (await employeeOptions(scope)).filter(
    ({ id, bookable }) =>
      bookable &&
      (teacherIds.includes(id) || services.some((service) => service.employeeIds.includes(id))),
  );
  const locationIds = locations.map(({ id }) => id);
  const customerId = signedInCustomerId(scope);
  return {
    ...company,
    page: await readPageSettings(scope),
    hasEvents: teacherIds.length > 0,
    hasShop: (await readShopTerms(scope)) !== undefined,
    takesDeposits: takesDeposits(await readPaymentSettings(scope)),
    customer: customerId ? await readCustomer(scope, { id: customerId }) : null,
    phone: company.phone && formatPhone(company.phone),
    currency: company.defaultCurrency,
    language: company.defaultLanguage,
    locations: await Promise.all(
      locations.map(async (location) => ({
        ...location,
        phone: location.phone && formatPhone(location.phone),
        access: await guestAccess(scope, company, location),
        today: dateInZone(location.timeZone, scope.now),
        lastBookableDate: lastBookableDate(location, scope.now),
      })),
    ),
    services: services.map((service) => toPublicService(service, locationIds, employees)),
    employees,
  };
}

/** The others would be listed and never have a free time. */
function equippedFor(service: Service, resources: readonly Resource[]): string[] {
  const needed = resources.filter(({ id }) =>
    service.resources.some((need) => need.resourceId === id),
  );
  return service.employeeIds.filter((id) =>
    needed.every((resource) => admitsEmployee(resource, id)),
  );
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
    priceTypes: priceTypesOf(service),
    locationIds,
    employeeIds: employees.map(({ id }) => id),
    terms: employees.flatMap((employee) =>
      locationIds
        .filter((locationId) => employee.locationIds.includes(locationId))
        .map((locationId) => {
          const wish = { locationId, employeeId: employee.id };
          const { price, timing } = termsFor(service, wish);
          const prices = Object.fromEntries(
            priceTypesOf(service).map((priceType) => [
              priceType,
              termsFor(service, { ...wish, priceType }).price,
            ]),
          );
          return { ...wish, price, prices, durationMinutes: timing.durationMinutes };
        }),
    ),
  };
}

/** Who leads an upcoming date of a listed event, also of one that shows only after signing in. */
async function findTeachers(scope: Scope): Promise<string[]> {
  const rows = await scope.db
    .selectFrom('occurrences')
    .innerJoin('events', 'events.id', 'eventId')
    .select('employeeId')
    .distinct()
    .where('status', '=', 'active')
    .where('startsAt', '>', scope.now.toISOString())
    .where((eb) => eb.and({ active: true, hidden: false, adminAccessOnly: false }))
    .execute();
  return rows.map(({ employeeId }) => employeeId);
}
