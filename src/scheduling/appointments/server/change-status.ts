import type { Updateable } from 'kysely';
import { AppError } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import type { Tables } from '#platform/database/database.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseCustomerClash } from '#scheduling/availability/server/refuse-customer-clash.ts';
import { releaseSpans } from '#scheduling/availability/server/spans.ts';
import { isPaid } from '../rules/payment.ts';
import type { Appointment, Restoration } from '../schemas.ts';
import { lockActiveAppointment, lockAppointment } from './lock-appointment.ts';
import { appointmentSubject } from './read-appointments.ts';
import { asRecorded, recordAppointment } from './record-change.ts';
import { reschedule } from './reschedule.ts';
import { syncRating } from './sync-rating.ts';
import { deleteNotesOf } from './treatment-notes.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    /** `referenceId` is the appointment's id. */
    'appointment.completed': { referenceId: string; locationId: string; serviceIds: string[] };
    /** A completed appointment is put back or deleted, or its services are about to be replaced. */
    'appointment.reopened': { referenceId: string };
  }
}

type ById = { id: string };

export async function completeAppointment(scope: Scope, { id }: ById): Promise<Appointment> {
  return setStatus(scope, await lockActiveAppointment(scope, id), 'completed');
}

export async function markNoShow(scope: Scope, { id }: ById): Promise<Appointment> {
  const before = await lockActiveAppointment(scope, id);
  if (epochMinute(before.start) > epochMinute(scope.now))
    throw new AppError('APPOINTMENT_NOT_STARTED');
  return setStatus(scope, before, 'no-show');
}

/** Puts a mistaken status back, if the time is still free. */
export async function restoreAppointment(
  scope: Scope,
  { id, overbook, allowCustomerClash }: Restoration,
): Promise<Appointment> {
  const before = await lockAppointment(scope, id);
  if (before.status === 'active') return before;
  if (isPaid(before)) throw new AppError('APPOINTMENT_PAID');
  const { start, items, customerId } = before;
  await requireLive(scope, 'customers', customerId ? [customerId] : [], 'customerId');
  const times =
    before.status === 'completed'
      ? {}
      : await reschedule(scope, before, {
          start: epochMinute(start),
          items,
          customerId,
          overbook,
          ignoreHours: true,
        });
  if (before.status !== 'completed')
    await refuseCustomerClash(scope, [before], { allowCustomerClash });
  return setStatus(scope, before, 'active', {
    ...times,
    cancellationReason: null,
    cancelledAt: null,
  });
}

/** For one that was made by mistake. Only the change record keeps it. */
export async function deleteAppointment(scope: Scope, { id }: ById): Promise<Done> {
  const before = await lockAppointment(scope, id);
  if (before.paymentStatus !== 'unpaid') throw new AppError('APPOINTMENT_PAID');
  await syncRating(scope, { ...before, status: 'active' });
  await runHook(scope, 'appointment.changed', { verb: 'deleted', before });
  await deleteNotesOf(scope, id);
  if (before.status === 'completed')
    await runHook(scope, 'appointment.reopened', { referenceId: id });
  await releaseSpans(scope, { appointmentId: id });
  await scope.db.deleteFrom('appointments').where('id', '=', id).execute();
  await recordChange(scope, appointmentSubject, {
    verb: 'deleted',
    id,
    before: asRecorded(before),
    customerId: before.customerId,
    employeeIds: before.items.map((item) => item.employeeId),
  });
  return done;
}

export async function setStatus(
  scope: Scope,
  before: Appointment,
  status: Appointment['status'],
  columns: Updateable<Tables['appointments']> = {},
): Promise<Appointment> {
  const { id } = before;
  await scope.db
    .updateTable('appointments')
    .set({ ...columns, status, version: before.version + 1, updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
  if (status === 'cancelled' || status === 'no-show')
    await releaseSpans(scope, { appointmentId: id });
  await syncRating(scope, { ...before, status });
  if (before.status === 'completed')
    await runHook(scope, 'appointment.reopened', { referenceId: id });
  if (status === 'completed')
    await runHook(scope, 'appointment.completed', {
      referenceId: id,
      locationId: before.locationId,
      serviceIds: before.items.map((item) => item.serviceId),
    });
  return recordAppointment(scope, status === 'active' ? 'restored' : status, id, before);
}
