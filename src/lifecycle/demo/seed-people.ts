import type { Service } from '#catalogue/services/schemas.ts';
import { createService } from '#catalogue/services/server/save-service.ts';
import { slugify } from '#core/text.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { completeSetup } from '#lifecycle/setup/server/complete-setup.ts';
import { createEmployee, updateEmployee } from '#organisation/employees/server/save-employee.ts';
import { createLocation } from '#organisation/locations/server/save-location.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { createCustomer } from '#relations/customers/server/save-customer.ts';
import {
  demoCustomers,
  demoEmployees,
  demoLocations,
  type DemoPlace,
  demoServices,
  type Trade,
} from './salon.ts';

/** What later steps of the demo build on. */
export type DemoSalon = {
  locationIds: Record<DemoPlace, string>;
  employees: Array<{ id: string; trades: Trade[]; locationIds: string[] }>;
  services: Array<Service & { trade: Trade }>;
  customers: Array<{ id: string; isMan: boolean }>;
};

export async function seedPeople(scope: StaffScope): Promise<DemoSalon> {
  const setup = await completeSetup(scope, {
    defaultCurrency: 'huf',
    defaultLanguage: 'en-US',
    baseVat: 27,
    location: demoLocations.downtown,
  });
  const locationIds = {
    downtown: setup.locationId,
    buda: (await createLocation(scope, demoLocations.buda)).id,
  };
  const employees = await seedEmployees(scope, locationIds);
  return {
    locationIds,
    employees,
    services: await seedServices(scope, employees),
    customers: await seedCustomers(scope),
  };
}

async function seedEmployees(
  scope: StaffScope,
  locationIds: DemoSalon['locationIds'],
): Promise<DemoSalon['employees']> {
  const employees: DemoSalon['employees'] = [];
  for (const [index, { name, color, base, trades, hours }] of demoEmployees.entries()) {
    const workingHours =
      hours &&
      (['downtown', 'buda'] as const).flatMap((place) =>
        (hours[place] ?? []).map((period) => ({ ...period, locationId: locationIds[place] })),
      );
    const fields = {
      color,
      workingHours,
      baseLocationId: locationIds[base],
      phone: `+36 30 555 010${index}`,
    };
    const { id } =
      index === 0
        ? await updateEmployee(scope, { ...fields, id: scope.actor.id })
        : await createEmployee(scope, {
            ...fields,
            name,
            email: `${slugify(name).split('-')[0]}@demo.test`,
          });
    employees.push({
      id,
      trades,
      locationIds: workingHours?.map((period) => period.locationId) ?? [locationIds[base]],
    });
  }
  return employees;
}

async function seedServices(
  scope: StaffScope,
  employees: DemoSalon['employees'],
): Promise<DemoSalon['services']> {
  const services: DemoSalon['services'] = [];
  for (const { name, trade, minutes, forints, cleanUp, processing } of demoServices) {
    const skilled = employees.filter((employee) => employee.trades.includes(trade));
    const service = await createService(scope, {
      name,
      processing,
      durationMinutes: minutes,
      bufferAfterMinutes: cleanUp,
      prices: { basic: forints * 100 },
      employeeIds: skilled.map((employee) => employee.id),
      locationIds: [...new Set(skilled.flatMap((employee) => employee.locationIds))],
    });
    services.push({ ...service, trade });
  }
  return services;
}

async function seedCustomers(scope: StaffScope): Promise<DemoSalon['customers']> {
  const customers: DemoSalon['customers'] = [];
  for (const [index, { name, isMan }] of demoCustomers.entries()) {
    const added = new Date(minutesAfter(scope.now, -(400 - index * 2) * minutesPerDay));
    const { id } = await createCustomer(
      { ...scope, now: added },
      {
        name,
        email: index % 7 === 6 ? null : `${slugify(name).replace('-', '.')}@example.test`,
        phone: `+36 ${[20, 30, 70][index % 3]} 555 ${1000 + index * 37}`,
        dateOfBirth:
          index % 2 === 0 ? `${1962 + (index % 43)}-0${1 + (index % 9)}-1${index % 10}` : null,
      },
    );
    customers.push({ id, isMan });
  }
  return customers;
}
