import { addDays, epochMinute, instantOf, minutesPerDay } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import { saveCommission } from '#organisation/employees/server/commission.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { createCustomer } from '#relations/customers/server/save-customer.ts';
import { type CarriedVisit, carryOverVisits } from '#scheduling/appointments/server/carry-over.ts';
import { loadWorkingTime } from '#scheduling/availability/server/load-working-time.ts';
import type { Chance } from './chance.ts';
import { fillShift, type Slot } from './fill-shift.ts';
import { demoCustomers, demoLocations, serviceCommission } from './salon.ts';
import { daysBack } from './seed-calendar.ts';
import { seedPastSales } from './seed-past-sales.ts';
import type { DemoSalon } from './seed-people.ts';

/** Enough for a month and the month before it. */
const historyDays = 63;
const busyness = 0.3;
const lapsedNames = ['Zita Rácz', 'Viola Pásztor', 'Teréz Budai'];

/** The weeks before the calendar's own, about as busy, so that the analytics have something to compare. */
export async function seedHistory(
  scope: StaffScope,
  salon: DemoSalon,
  chance: Chance,
): Promise<void> {
  for (const { id } of salon.employees.slice(1))
    await saveCommission(scope, { id, serviceCommission, productCommission: 10 });
  const today = dateInZone(demoLocations.downtown.timeZone, scope.now);
  const slotsIn = async (from: number, to: number): Promise<Slot[]> => {
    const dates = { from: addDays(today, -from), to: addDays(today, -to) };
    const slots: Slot[] = [];
    for (const id of Object.values(salon.locationIds)) {
      const staff = await loadWorkingTime(scope, await readLocation(scope, { id }), dates);
      for (const { id: employeeId, working } of staff)
        for (const shift of working)
          slots.push(...fillShift(salon, chance, { locationId: id, employeeId, shift, busyness }));
    }
    return slots.toSorted((first, second) => first.start - second.start);
  };

  const visits: CarriedVisit[] = [];
  const longAgo = (await slotsIn(104, 103)).filter(({ service }) => service.trade !== 'barber');
  for (const [index, name] of lapsedNames.entries()) {
    const slot = longAgo[index];
    const { id } = await createCustomer(scope, { name });
    if (slot) visits.push(visitOf(slot, id, 'completed', chance));
  }

  const slots = await slotsIn(historyDays, daysBack + 1);
  const lastSeen = new Map<string, number>();
  for (const [index, slot] of slots.entries()) {
    // The circle of customers grows, so that each month has new ones.
    const known = salon.customers.slice(0, 30 + Math.floor((80 * index) / slots.length));
    const { id } = chance.pick(
      known.filter(({ isMan }) => isMan === (slot.service.trade === 'barber')),
    );
    // Someone who has just been leaves the chair to a walk-in.
    const isDue = slot.start - (lastSeen.get(id) ?? 0) > 3 * minutesPerDay;
    if (isDue) lastSeen.set(id, slot.start);
    const missed = chance.pick(['cancelled', 'cancelled', 'no-show'] as const);
    visits.push(
      visitOf(slot, isDue ? id : null, chance.happens(0.1) ? missed : 'completed', chance),
    );
  }

  const then = {
    ...scope,
    now: new Date(instantOf(epochMinute(scope.now) - (daysBack - 1) * minutesPerDay)),
  };
  const ids = await carryOverVisits(then, visits);
  const paid = visits.flatMap((visit, index) =>
    visit.isPaid ? [{ ...visit, id: ids[index] ?? '' }] : [],
  );
  await seedPastSales(scope, paid, chance);
}

function visitOf(
  { locationId, employeeId, service, start }: Slot,
  customerId: string | null,
  status: CarriedVisit['status'],
  chance: Chance,
): CarriedVisit {
  const { id: serviceId, name: serviceName, durationMinutes, prices, vatRate, trade } = service;
  const guest = chance.pick(demoCustomers.filter(({ isMan }) => isMan === (trade === 'barber')));
  const price = prices.basic ?? 0;
  return {
    locationId,
    customerId,
    status,
    guestName: customerId ? null : guest.name.replace(/ .*/, ''),
    start: instantOf(start),
    createdAt: instantOf(start - (customerId ? chance.pick([1, 2, 3, 9]) : 0) * minutesPerDay),
    source: customerId && chance.happens(0.45) ? 'online' : 'staff',
    isPaid: status === 'completed',
    notify: false,
    items: [
      { serviceId, serviceName, employeeId, durationMinutes, price, priceType: 'basic', vatRate },
    ],
  };
}
