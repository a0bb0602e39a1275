import { groupBy, unique } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { covers } from '#core/time/ranges.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { HoursChange, HoursOwner } from '#organisation/locations/server/without-stranding.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { loadWorkingTime } from '#scheduling/availability/server/load-working-time.ts';
import type { Appointment } from '../schemas.ts';
import { toAppointment } from './read-appointments.ts';
import { mostListed, obstacles, selectUpcoming } from './refuse-while-booked.ts';

type Stranded = { itemId: string; appointment: Appointment };

export async function noteStranded(scope: Scope, change: HoursChange): Promise<void> {
  for (const { itemId } of await findStranded(scope, change.owner))
    change.strandedBefore.add(itemId);
}

export async function refuseNewlyStranded(scope: Scope, change: HoursChange): Promise<void> {
  const appointments = unique(
    (await findStranded(scope, change.owner))
      .filter(({ itemId }) => !change.strandedBefore.has(itemId))
      .map(({ appointment }) => appointment),
  ).toSorted((first, second) => epochMinute(first.start) - epochMinute(second.start));
  if (appointments.length === 0) return;
  throw new AppError('STRANDS_BOOKINGS', {
    total: appointments.length,
    appointments: obstacles(scope, appointments).slice(0, mostListed),
  });
}

/** The services of upcoming visits that lie outside their employee's working time. */
async function findStranded(scope: Scope, owner: HoursOwner): Promise<Stranded[]> {
  const upcoming = (await selectUpcoming(scope, owner).execute()).map(toAppointment);
  // By month, so that one booking years ahead does not cost every day until then.
  const months = groupBy(upcoming, ({ locationId, start }) => `${locationId} ${start.slice(0, 7)}`);
  const stranded: Stranded[] = [];
  for (const appointments of months.values()) {
    const [first] = appointments;
    if (!first) continue;
    const to = appointments.reduce((last, { end }) => (end > last ? end : last), first.end);
    const employees = await loadWorkingTime(
      scope,
      await readLocation(scope, { id: first.locationId }),
      { from: first.start.slice(0, 10), to: to.slice(0, 10) },
    );
    const working = new Map(employees.map((employee) => [employee.id, employee.working]));
    for (const appointment of appointments) {
      for (const { id, employeeId, start, end } of appointment.items) {
        if (!covers(working.get(employeeId) ?? [], epochMinute(start), epochMinute(end)))
          stranded.push({ itemId: id, appointment });
      }
    }
  }
  return stranded;
}
