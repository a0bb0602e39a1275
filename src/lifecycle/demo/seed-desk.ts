import { addDays, instantOf } from '#core/time/dates.ts';
import { dateInZone, wallToMinute } from '#core/time/zones.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import {
  bookAppointmentSeries,
  previewAppointmentSeries,
} from '#scheduling/appointments/server/book-appointment.ts';
import { cancelAppointment } from '#scheduling/appointments/server/cancel-appointment.ts';
import { completeAppointment, markNoShow } from '#scheduling/appointments/server/change-status.ts';
import { listAppointments } from '#scheduling/appointments/server/read-appointments.ts';
import { addTreatmentNote } from '#scheduling/appointments/server/treatment-notes.ts';
import { bookSeries } from '#scheduling/availability/server/series.ts';
import { repeatBlock } from '#scheduling/blocks/server/save-block.ts';
import { demoLocations } from './salon.ts';
import { daysBack } from './seed-calendar.ts';
import type { DemoSalon } from './seed-people.ts';

const { timeZone } = demoLocations.downtown;

/** What a desk leaves behind: closed visits with notes, a regular's series and a weekly meeting. */
export async function seedDesk(scope: StaffScope, salon: DemoSalon): Promise<void> {
  const today = dateInZone(timeZone, scope.now);
  const at = (days: number, time: string): string =>
    instantOf(wallToMinute(timeZone, addDays(today, days), time));
  const locationId = salon.locationIds.downtown;

  const { data: past } = await listAppointments(scope, {
    locationId,
    from: addDays(today, -daysBack),
    to: addDays(today, -1),
  });
  for (const [index, { id, items }] of past.entries()) {
    if (index % 17 === 5) await markNoShow(scope, { id });
    else if (index % 17 === 11) await cancelAppointment(scope, { id, reason: 'Called in ill' });
    else await completeAppointment(scope, { id });
    if (items[0]?.processing)
      await addTreatmentNote(scope, {
        id,
        text: '7.1 and 8.0, half each, with 6%. Left on for 30 minutes.',
      });
  }

  // Before opening time, where nothing can be booked.
  const meeting = {
    locationId,
    employeeId: scope.actor.id,
    type: 'meeting',
    name: 'Team meeting',
    start: at(1, '08:00'),
    end: at(1, '08:45'),
  } as const;
  await repeatBlock(
    scope,
    { ...meeting, repeat: { unit: 'week', every: 1, count: 6 } },
    bookSeries,
  );

  const service = salon.services.find(({ trade }) => trade === 'barber');
  const employee = salon.employees.find(({ trades }) => trades.includes('barber'));
  if (!service || !employee) return;
  const regular = {
    locationId,
    customerId: salon.customers.find(({ isMan }) => isMan)?.id,
    companions: [{ name: 'Marci' }],
    start: at(7, '11:00'),
    items: [{ serviceId: service.id, employeeId: employee.id }],
  };
  const { data: dates } = await previewAppointmentSeries(scope, {
    ...regular,
    repeat: { unit: 'week', every: 2, count: 5 },
  });
  await bookAppointmentSeries(scope, {
    ...regular,
    starts: dates.filter(({ problem }) => !problem).map(({ start }) => start),
  });
}
