import { addDays, instantOf, weekdayOf } from '#core/time/dates.ts';
import { dateInZone, wallToMinute } from '#core/time/zones.ts';
import { readEmployee } from '#organisation/employees/server/read-employees.ts';
import { updateEmployee } from '#organisation/employees/server/save-employee.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { NewEvent } from '#scheduling/events/schemas.ts';
import { registerParticipant } from '#scheduling/events/server/register-participant.ts';
import { createEvent } from '#scheduling/events/server/save-event.ts';
import { scheduleEvent } from '#scheduling/events/server/save-occurrence.ts';
import { updateParticipant } from '#scheduling/events/server/update-participant.ts';
import { demoLocations } from './salon.ts';
import type { DemoSalon } from './seed-people.ts';
import { ringUp } from './seed-till.ts';

/** The owner leads each on four weekly evenings. */
const events: Array<{ event: Omit<NewEvent, 'locationIds'>; weekday: number; people: number }> = [
  {
    event: {
      name: 'Blow-dry masterclass',
      durationMinutes: 60,
      maxCustomer: 4,
      waitingList: true,
      paymentType: 'paid',
      price: 650_000,
    },
    weekday: 2,
    people: 6,
  },
  {
    event: {
      name: 'Braiding course',
      durationMinutes: 60,
      maxCustomer: 8,
      multiItems: true,
      countNr: 4,
      paymentType: 'prepaid',
      price: 3_200_000,
      deposit: 500_000,
      paymentDeadline: 2,
      multiDedicatedPayments: { type: 'percentage', shares: [50, 0, 50, 0] },
    },
    weekday: 4,
    people: 5,
  },
];

/** It runs after the calendar is filled, so the evening hours that it gives the owner are free. */
export async function seedEvents(scope: StaffScope, salon: DemoSalon): Promise<void> {
  const { timeZone } = demoLocations.downtown;
  const locationId = salon.locationIds.downtown;
  const tomorrow = addDays(dateInZone(timeZone, scope.now), 1);
  const { workingHours } = await readEmployee(scope, scope.actor);
  const evenings = events.map(({ weekday }) => ({
    weekday,
    start: '17:30',
    end: '18:30',
    locationId,
  }));
  await updateEmployee(scope, {
    id: scope.actor.id,
    workingHours: [...(workingHours ?? []), ...evenings],
  });
  for (const { event, weekday, people } of events) {
    const { id: eventId } = await createEvent(scope, { ...event, locationIds: [locationId] });
    const date = addDays(tomorrow, (weekday - weekdayOf(tomorrow) + 7) % 7);
    const { data } = await scheduleEvent(scope, {
      eventId,
      locationId,
      employeeId: scope.actor.id,
      start: instantOf(wallToMinute(timeZone, date, '17:30')),
      // One of the dates may be a closing day.
      overbook: true,
      repeat: { unit: 'week', every: 1, count: 4 },
    });
    const id = data[0]?.id ?? '';
    for (const [index, customer] of salon.customers.slice(weekday, weekday + people).entries()) {
      const { id: participantId, dueAmount } = await registerParticipant(scope, {
        id,
        customerId: customer.id,
      });
      if (index >= 2) continue;
      await updateParticipant(scope, {
        id,
        participantId,
        status: 'confirmed',
        reach: 'remaining',
      });
      if (dueAmount > 0)
        await ringUp(scope, { locationId, participantId, items: [{ event: true }] }, 'card');
    }
  }
}
