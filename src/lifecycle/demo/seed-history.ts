import { addDays, epochMinute, instantOf, minutesPerDay } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import { saveCommission } from '#organisation/employees/server/commission.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import { createCustomer } from '#relations/customers/server/save-customer.ts';
import { bookAppointment } from '#scheduling/appointments/server/book-appointment.ts';
import { cancelAppointment } from '#scheduling/appointments/server/cancel-appointment.ts';
import { markNoShow } from '#scheduling/appointments/server/change-status.ts';
import { loadWorkingTime } from '#scheduling/availability/server/load-working-time.ts';
import type { Chance } from './chance.ts';
import type { DemoSalon } from './seed-people.ts';
import { ringUp } from './seed-till.ts';

/** Days before today. The calendar's own busy week begins after the last of them. */
const pastDays = [112, 99, 55, 49, 43, 37, 32, 27, 24, 21, 18, 15, 12, 9];
const visitsPerDay = 5;

/** Some earlier months at the downtown salon, so that the analytics have something to compare. */
export async function seedHistory(
  scope: StaffScope,
  salon: DemoSalon,
  chance: Chance,
): Promise<void> {
  for (const { id } of salon.employees.slice(1))
    await saveCommission(scope, { id, serviceCommission: 30, productCommission: 10 });
  const lapsedNames = ['Zita Rácz', 'Viola Pásztor', 'Teréz Budai'];
  const location = await readLocation(scope, { id: salon.locationIds.downtown });
  const locationId = location.id;
  const at = (minute: number): StaffScope => ({ ...scope, now: new Date(instantOf(minute)) });
  for (const daysAgo of pastDays) {
    const date = addDays(dateInZone(location.timeZone, scope.now), -daysAgo);
    const staff = await loadWorkingTime(scope, location, { from: date, to: date });
    const seen = new Set<string>();
    const shifts = staff.flatMap(({ id, working }) =>
      working.map((shift) => ({ employeeId: id, ...shift })),
    );
    for (const { employeeId, start, end } of shifts.slice(0, visitsPerDay)) {
      const fitting = salon.services.filter(
        (each) => each.employeeIds.includes(employeeId) && start + each.durationMinutes <= end,
      );
      if (fitting.length === 0) continue;
      const { id: serviceId, trade } = chance.pick(fitting);
      const lapsed = daysAgo > 90 && trade !== 'barber' ? lapsedNames.pop() : undefined;
      const customer = lapsed
        ? await createCustomer(scope, { name: lapsed })
        : chance.pick(
            salon.customers.filter(
              ({ id, isMan }) => isMan === (trade === 'barber') && !seen.has(id),
            ),
          );
      seen.add(customer.id);
      const { name, email } = await readCustomer(scope, customer);
      const visit = await bookAppointment(at(start - chance.pick([2, 9, 30]) * minutesPerDay), {
        locationId,
        customerId: customer.id,
        start: instantOf(start),
        items: [{ serviceId, employeeId }],
        booker: email && chance.happens(0.45) ? { name, email, language: null } : undefined,
      });
      const after = at(epochMinute(visit.end));
      if (chance.happens(0.08))
        await cancelAppointment(at(start - minutesPerDay), { id: visit.id });
      else if (chance.happens(0.06)) await markNoShow(after, visit);
      else
        await ringUp(
          after,
          {
            locationId,
            appointmentId: visit.id,
            items: [{ serviceId }],
            tips: chance.happens(0.3) ? [{ amount: 100_000, employeeId }] : [],
          },
          'card',
        );
    }
  }
}
