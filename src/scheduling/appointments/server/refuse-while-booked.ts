import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { confinedTo, seesCalendar } from '#scheduling/availability/server/own-calendar.ts';
import type { Appointment } from '../schemas.ts';
import { selectAppointments, toAppointment } from './read-appointments.ts';

type Target =
  | { locationId: string }
  | { customerId: string }
  | { employeeId: string }
  | { serviceId: string };

type Obstacle = Pick<Appointment, 'id' | 'start' | 'customerName'>;

const mostListed = 50;

/** Vetoes deleting something that upcoming appointments need, and lists them to those who may see them. */
export async function refuseWhileBooked(scope: Scope, target: Target): Promise<void> {
  const upcoming = await selectUpcoming(scope, target).limit(mostListed).execute();
  if (upcoming.length === 0) return;

  throw new AppError('HAS_FUTURE_BOOKINGS', {
    appointments: obstacles(scope, upcoming.map(toAppointment)),
  });
}

/** Paying completes a visit, so one that is completed and has not begun is still to come. */
export function selectUpcoming(
  scope: Scope,
  target: Target,
): ReturnType<typeof selectAppointments> {
  const now = scope.now.toISOString();
  return selectAppointments(scope)
    .where('endsAt', '>', now)
    .where((eb) =>
      eb('status', '=', 'active').or(eb('status', '=', 'completed').and('startsAt', '>', now)),
    )
    .where((eb) =>
      'locationId' in target || 'customerId' in target
        ? eb.and(target)
        : eb.exists(
            eb
              .selectFrom('appointmentItems')
              .select('position')
              .whereRef('appointmentId', '=', 'appointments.id')
              .where((item) => item.and(target)),
          ),
    )
    .orderBy('startsAt');
}

/** The appointments that a refusal lists: those that the actor may see. */
export function obstacles(scope: Scope, appointments: readonly Appointment[]): Obstacle[] {
  if (!seesCalendar(scope)) return [];
  const only = confinedTo(scope);
  return appointments
    .filter(({ items }) => !only || items.some((item) => item.employeeId === only))
    .slice(0, mostListed)
    .map(({ id, start, customerName }) => ({ id, start, customerName }));
}
