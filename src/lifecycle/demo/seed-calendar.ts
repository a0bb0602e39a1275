import { addDays, instantOf } from '#core/time/dates.ts';
import type { Range } from '#core/time/ranges.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { bookAppointment } from '#scheduling/appointments/server/book-appointment.ts';
import { loadWorkingTime } from '#scheduling/availability/server/load-working-time.ts';
import type { Chance } from './chance.ts';
import { demoNotes } from './salon.ts';
import type { DemoSalon } from './seed-people.ts';

const daysBack = 5;
const daysAhead = 12;

/** A busy week around today, thinning out ahead so that online booking has times to offer. */
export async function seedCalendar(
  scope: StaffScope,
  salon: DemoSalon,
  chance: Chance,
): Promise<void> {
  const queue = { ...salon, customers: [...salon.customers] };
  for (const locationId of Object.values(salon.locationIds)) {
    const location = await readLocation(scope, { id: locationId });
    const today = dateInZone(location.timeZone, scope.now);
    for (let offset = -daysBack; offset <= daysAhead; offset += 1) {
      const date = addDays(today, offset);
      const busyness = offset === 0 ? 0.75 : Math.max(0.1, 0.5 - Math.abs(offset) * 0.05);
      for (const { id, working } of await loadWorkingTime(scope, location, {
        from: date,
        to: date,
      })) {
        for (const shift of working)
          await fillShift(scope, queue, chance, { locationId, employeeId: id, shift, busyness });
      }
    }
  }
}

type Shift = { locationId: string; employeeId: string; shift: Range; busyness: number };

async function fillShift(
  scope: StaffScope,
  salon: DemoSalon,
  chance: Chance,
  { locationId, employeeId, shift, busyness }: Shift,
): Promise<void> {
  const services = salon.services.filter((service) => service.employeeIds.includes(employeeId));
  // A visit in the past is booked as of the day before it.
  const then = {
    ...scope,
    now: new Date(Math.min(scope.now.getTime(), Date.parse(instantOf(shift.start - 1440)))),
  };
  for (let start = shift.start; start < shift.end;) {
    const service = chance.pick(services);
    const end = start + service.durationMinutes + service.bufferAfterMinutes;
    if (end > shift.end || !chance.happens(busyness)) {
      start += 45;
      continue;
    }
    await bookAppointment(then, {
      locationId,
      customerId: nextCustomer(salon, service.trade === 'barber'),
      start: instantOf(start),
      items: [{ serviceId: service.id, employeeId }],
      notes: chance.happens(0.1) ? chance.pick(demoNotes) : null,
    });
    start = end;
  }
}

/** They take turns, so that nobody is in two chairs at once. */
function nextCustomer({ customers }: DemoSalon, isMan: boolean): string | undefined {
  const taken = customers.splice(
    customers.findIndex((customer) => customer.isMan === isMan),
    1,
  );
  customers.push(...taken);
  return taken[0]?.id;
}
