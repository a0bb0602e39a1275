import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Appointment, Rearrangement } from '../schemas.ts';
import { cancelAppointment } from './cancel-appointment.ts';
import { updateAppointment } from './update-appointment.ts';

/** Several moves and cancellations, all or none. A refusal names its appointment. */
export async function rearrangeAppointments(
  scope: Scope,
  { cancellations, changes }: Rearrangement,
): Promise<{ data: Appointment[] }> {
  const data: Appointment[] = [];
  for (const cancellation of cancellations)
    data.push(await cancelAppointment(scope, cancellation).catch(about(cancellation.id)));
  for (const change of changes)
    data.push(await updateAppointment(scope, change).catch(about(change.id)));
  return { data };
}

function about(appointmentId: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof AppError
      ? new AppError(error.code, { ...error.data, appointmentId }, error.fields)
      : error;
  };
}
