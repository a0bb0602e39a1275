import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { requireOwn } from '#scheduling/availability/server/own-calendar.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import type { Appointment } from '../schemas.ts';
import { readAppointment } from './read-appointments.ts';

/** The first step of every change to a visit. */
export async function lockAppointment(scope: Scope, id: string): Promise<Appointment> {
  await lockTime(scope);
  const appointment = await readAppointment(scope, { id });
  requireOwn(scope, appointment.items);
  return appointment;
}

export async function lockActiveAppointment(scope: Scope, id: string): Promise<Appointment> {
  const appointment = await lockAppointment(scope, id);
  if (appointment.status !== 'active') throw new AppError('APPOINTMENT_NOT_ACTIVE');
  return appointment;
}

/** The occasions after this one that are still to happen, if the change is to reach them. It goes by date, because one may have been moved past another. */
export async function laterOccasions(
  scope: Scope,
  { seriesId, start }: Appointment,
  reach: 'this' | 'remaining' = 'this',
): Promise<Appointment[]> {
  if (reach === 'this' || seriesId === null) return [];
  const rows = await scope.db
    .selectFrom('appointments')
    .select('id')
    .where('seriesId', '=', seriesId)
    .where('startsAt', '>', start)
    .where('status', '=', 'active')
    .orderBy('startsAt')
    .execute();
  const later: Appointment[] = [];
  for (const { id } of rows) later.push(await lockAppointment(scope, id));
  return later;
}
