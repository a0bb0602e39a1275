import type { WeeklyPeriod } from '#core/time/hours.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { createPeriod } from '#scheduling/booking-periods/server/save-period.ts';
import { createEntry } from '#scheduling/waiting-list/server/save-entry.ts';
import type { DemoSalon } from './seed-people.ts';

const on = (weekdays: number[], start: string, end: string): WeeklyPeriod[] =>
  weekdays.map((weekday) => ({ weekday, start, end }));

const wishes = [
  {
    name: 'Cut and blow-dry',
    times: on([2, 4], '15:00', '19:00'),
    notes: 'Can come at an hour’s notice.',
  },
  { name: 'Balayage', times: on([6], '09:00', '14:00'), notes: 'For a wedding.' },
  { name: 'Gel manicure', times: on([1, 2, 3, 4, 5], '12:00', '14:00') },
];

/** Booking periods and a waiting list. */
export async function seedWaiting(
  scope: StaffScope,
  { locationIds, employees, services, customers }: DemoSalon,
): Promise<void> {
  const women = customers.filter(({ isMan }) => !isMan).map(({ id }) => id);
  await createPeriod(scope, {
    name: 'Walk-in barber hour',
    locationIds: [locationIds.downtown],
    employeeIds: employees.filter(({ trades }) => trades.includes('barber')).map(({ id }) => id),
    times: on([5], '16:00', '17:00'),
    adminAccessOnly: true,
  });
  await createPeriod(scope, {
    name: 'Colour morning for regulars',
    locationIds: [locationIds.buda],
    employeeIds: employees.filter(({ trades }) => trades.includes('colour')).map(({ id }) => id),
    times: on([3], '10:00', '13:00'),
    onlyDedicatedServices: true,
    dedicatedServices: services.filter(({ trade }) => trade === 'colour').map(({ id }) => id),
    onlyDedicatedUsers: true,
    dedicatedUsers: women.slice(0, 4),
  });
  for (const [index, { name, ...wish }] of wishes.entries()) {
    const serviceId = services.find((service) => service.name === name)?.id;
    const customerId = women[index + 4];
    if (serviceId && customerId)
      await createEntry(scope, {
        ...wish,
        locationId: locationIds.downtown,
        serviceId,
        customerId,
      });
  }
}
