import { addDays, epochMinute, instantOf, minutesPerDay } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { bookAppointment } from '#scheduling/appointments/server/book-appointment.ts';
import { loadWorkingTime } from '#scheduling/availability/server/load-working-time.ts';
import type { Chance } from './chance.ts';
import { fillShift, type Slot } from './fill-shift.ts';
import { demoNotes } from './salon.ts';
import type { DemoSalon } from './seed-people.ts';

export const daysBack = 4;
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
          for (const slot of fillShift(salon, chance, {
            locationId,
            employeeId: id,
            shift,
            busyness,
          }))
            await book(scope, queue, chance, slot);
      }
    }
  }
}

async function book(
  scope: StaffScope,
  salon: DemoSalon,
  chance: Chance,
  { locationId, employeeId, service, start }: Slot,
): Promise<void> {
  // A visit in the past is booked as of the day before it.
  const now = new Date(instantOf(Math.min(epochMinute(scope.now), start - minutesPerDay)));
  await bookAppointment(
    { ...scope, now },
    {
      locationId,
      customerId: nextCustomer(salon, service.trade === 'barber'),
      start: instantOf(start),
      items: [{ serviceId: service.id, employeeId }],
      notes: chance.happens(0.1) ? chance.pick(demoNotes) : null,
    },
  );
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
