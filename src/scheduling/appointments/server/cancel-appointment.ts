import type { Scope } from '#platform/operations/scope.ts';
import type { Appointment, Cancellation } from '../schemas.ts';
import { setStatus } from './change-status.ts';
import { laterOccasions, lockActiveAppointment } from './lock-appointment.ts';

export async function cancelAppointment(
  scope: Scope,
  { id, reason, reach }: Cancellation,
): Promise<Appointment> {
  const before = await lockActiveAppointment(scope, id);
  const columns = { cancellationReason: reason, cancelledAt: scope.now.toISOString() };
  for (const occasion of await laterOccasions(scope, before, reach))
    await setStatus(scope, occasion, 'cancelled', columns);
  return setStatus(scope, before, 'cancelled', columns);
}
