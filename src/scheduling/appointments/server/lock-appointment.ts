import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { requireOwn } from '#scheduling/availability/server/own-calendar.ts';
import type { Appointment } from '../schemas.ts';
import { readAppointment } from './read-appointments.ts';

/** The first step of every change to a visit that has not been cancelled or closed. */
export async function lockActiveAppointment(scope: Scope, id: string): Promise<Appointment> {
  await scope.db.selectFrom('appointments').select('id').where('id', '=', id).forUpdate().execute();
  const appointment = await readAppointment(scope, { id });
  requireOwn(scope, appointment.items);
  if (appointment.status !== 'active') throw new AppError('APPOINTMENT_NOT_ACTIVE');
  return appointment;
}
