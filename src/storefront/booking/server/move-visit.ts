import { sql } from 'kysely';
import { AppError } from '#core/errors.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { lockActiveAppointment } from '#scheduling/appointments/server/lock-appointment.ts';
import { openManageToken } from '#scheduling/appointments/server/manage-link.ts';
import { updateAppointment } from '#scheduling/appointments/server/update-appointment.ts';
import { loadSteps, withDuration } from '#scheduling/availability/server/load-steps.ts';
import type { Dates } from '#scheduling/availability/server/load-working-time.ts';
import { releaseSpans } from '#scheduling/availability/server/spans.ts';
import type { Slots, Visit } from '../schemas.ts';
import { asCustomer, refuseBlocked } from './admit-booker.ts';
import { slotsFor } from './list-slots.ts';
import { toVisit } from './manage-visit.ts';

/** The times to which a visit could move, with the same people and lengths. Its own time is no obstacle. */
export async function listMoves(opened: Scope, query: Dates & { token: string }): Promise<Slots> {
  const { scope, appointment } = await openMovable(opened, query.token);
  const location = await readLocation(scope, { id: appointment.locationId });
  const choices = [];
  for (const item of appointment.items) {
    const [offered = []] = await loadSteps(
      scope,
      location,
      [{ serviceId: item.serviceId, employeeId: item.employeeId }],
      'token',
    );
    choices.push(offered.map((choice) => ({ ...choice, timing: withDuration(item) })));
  }
  await sql`savepoint moves`.execute(scope.db);
  await releaseSpans(scope, { appointmentId: appointment.id });
  const { slots, recommended } = await slotsFor(scope, location, query, choices);
  await sql`rollback to savepoint moves`.execute(scope.db);
  return { slots: slots.filter(({ start }) => start !== appointment.start), recommended };
}

export async function moveVisit(
  opened: Scope,
  { token, start }: { token: string; start: string },
): Promise<Visit> {
  const { scope, appointment } = await openMovable(opened, token);
  return toVisit(
    scope,
    await updateAppointment(scope, { id: appointment.id, start, reach: 'this' }),
  );
}

async function openMovable(
  opened: Scope,
  token: string,
): Promise<{ scope: Scope; appointment: Appointment }> {
  const appointment = await lockActiveAppointment(
    opened,
    (await openManageToken(opened, token)).id,
  );
  const { cancellable, movable } = await toVisit(opened, appointment);
  if (!cancellable) throw new AppError('CANCELLATION_DEADLINE_PASSED', { reason: 'move' });
  if (!movable) throw new AppError('ONLINE_BOOKING_REFUSED');
  const { customerId } = appointment;
  if (customerId) refuseBlocked(await readCustomer(opened, { id: customerId }));
  return { scope: asCustomer(opened, customerId), appointment };
}
