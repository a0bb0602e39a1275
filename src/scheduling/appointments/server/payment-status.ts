import type { Scope } from '#platform/operations/scope.ts';
import { isPaid } from '../rules/payment.ts';
import type { Appointment } from '../schemas.ts';
import { completeAppointment, restoreAppointment } from './change-status.ts';
import { lockAppointment } from './lock-appointment.ts';
import { recordAppointment } from './record-change.ts';

/** The books say how a visit is paid. Its sale completes it. */
export async function setPaymentStatus(
  scope: Scope,
  id: string,
  paymentStatus: Appointment['paymentStatus'],
): Promise<void> {
  let before = await lockAppointment(scope, id);
  if (isPaid({ paymentStatus }) && before.status !== 'completed')
    before = await completeAppointment(scope, { id });
  if (before.paymentStatus === paymentStatus) return;
  await scope.db.updateTable('appointments').set({ paymentStatus }).where('id', '=', id).execute();
  await recordAppointment(scope, 'paymentChanged', id, before);
  // A visit that is still ahead was completed by nothing but the sale that has now been reversed.
  if (isPaid(before) && !isPaid({ paymentStatus }) && new Date(before.start) > scope.now)
    await restoreAppointment({ ...scope, isSilent: true }, { id });
}
