import type { Scope } from '#platform/operations/scope.ts';
import { releaseSpans } from '#scheduling/availability/server/spans.ts';
import type { Appointment, Cancellation } from '../schemas.ts';
import { lockActiveAppointment } from './lock-appointment.ts';
import { recordAppointment } from './record-change.ts';

export async function cancelAppointment(
  scope: Scope,
  { id, reason }: Cancellation,
): Promise<Appointment> {
  const before = await lockActiveAppointment(scope, id);
  const now = scope.now.toISOString();
  await scope.db
    .updateTable('appointments')
    .set({
      status: 'cancelled',
      cancellationReason: reason,
      cancelledAt: now,
      updatedAt: now,
      version: before.version + 1,
    })
    .where('id', '=', id)
    .execute();
  await releaseSpans(scope, id);

  return recordAppointment(scope, 'cancelled', id, before);
}
