import { unique } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import type { HoursChange, HoursOwner } from '#organisation/locations/server/without-stranding.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { outsideHours } from '#scheduling/availability/server/outside-hours.ts';
import type { Appointment } from '../schemas.ts';
import { toAppointment } from './read-appointments.ts';
import { obstacles, selectUpcoming } from './refuse-while-booked.ts';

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
  );
  if (appointments.length === 0) return;
  throw new AppError('STRANDS_BOOKINGS', {
    total: appointments.length,
    appointments: obstacles(scope, appointments),
  });
}

/** The services of upcoming visits that lie outside their employee's working time. */
async function findStranded(scope: Scope, owner: HoursOwner): Promise<Stranded[]> {
  const upcoming = (await selectUpcoming(scope, owner).execute()).map(toAppointment);
  return outsideHours(
    scope,
    upcoming.flatMap((appointment) =>
      appointment.items.map(({ id: itemId, employeeId, start, end }) => ({
        itemId,
        appointment,
        locationId: appointment.locationId,
        employeeId,
        start,
        end,
      })),
    ),
  );
}
