import { AppError } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { cancelAppointment } from '#scheduling/appointments/server/cancel-appointment.ts';
import { lockActiveAppointment } from '#scheduling/appointments/server/lock-appointment.ts';
import {
  manageUrlOf,
  openManageToken,
  readLink,
} from '#scheduling/appointments/server/manage-link.ts';
import { readAppointment } from '#scheduling/appointments/server/read-appointments.ts';
import type { Visit } from '../schemas.ts';

export async function readVisit(scope: Scope, { token }: { token: string }): Promise<Visit> {
  return toVisit(scope, await openToken(scope, token));
}

export async function cancelVisit(
  scope: Scope,
  { token, reason }: { token: string; reason?: string | null },
): Promise<Visit> {
  const { id, customerId } = await openToken(scope, token);
  const visit = await toVisit(scope, await lockActiveAppointment(scope, id));
  if (!visit.cancellable) throw new AppError('CANCELLATION_DEADLINE_PASSED');
  return toVisit(
    scope,
    await cancelAppointment(
      { ...scope, actor: { kind: 'customer', id: customerId } },
      { id, reason },
    ),
  );
}

export async function toVisit(scope: Scope, appointment: Appointment): Promise<Visit> {
  const { id, status, start, end, currency } = appointment;
  const { cancellationDeadlineMinutes, ...location } = await scope.db
    .selectFrom('locations')
    .select(['name', 'address', 'zip', 'city', 'phone', 'cancellationDeadlineMinutes'])
    .where('id', '=', appointment.locationId)
    .executeTakeFirstOrThrow();
  return {
    id,
    status,
    start,
    end,
    currency,
    location,
    items: appointment.items,
    manageUrl: manageUrlOf(scope, await readCompany(scope), await readLink(scope, id)),
    cancellable:
      status === 'active' &&
      epochMinute(scope.now) < epochMinute(start) - cancellationDeadlineMinutes,
  };
}

async function openToken(scope: Scope, token: string): Promise<Appointment> {
  return readAppointment(scope, await openManageToken(scope, token));
}
