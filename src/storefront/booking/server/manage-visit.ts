import { AppError, notFound } from '#core/errors.ts';
import { idSchema } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isSameSecret } from '#platform/secrets.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { cancelAppointment } from '#scheduling/appointments/server/cancel-appointment.ts';
import { lockActiveAppointment } from '#scheduling/appointments/server/lock-appointment.ts';
import { readAppointment } from '#scheduling/appointments/server/read-appointments.ts';
import type { Visit } from '../schemas.ts';

const idLength = 36;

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
  const { bookingUrl } = await readCompany(scope);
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
    manageUrl: `${bookingUrl}/visit/${tokenOf(scope, appointment)}`,
    cancellable:
      status === 'active' &&
      epochMinute(scope.now) < epochMinute(start) - cancellationDeadlineMinutes,
  };
}

/** Signed, not stored: any later message can carry the link, and the database alone cannot. */
function tokenOf(scope: Scope, { id }: Appointment): string {
  return `${id}${scope.secrets.sign('manage-visit', id).slice(0, 24)}`;
}

async function openToken(scope: Scope, token: string): Promise<Appointment> {
  const id = idSchema.safeParse(token.slice(0, idLength)).data;
  // The booker is cleared when staff give the visit to someone else, which ends the link.
  const booked =
    id &&
    (await scope.db
      .selectFrom('appointments')
      .select('id')
      .where('id', '=', id)
      .where('bookerEmail', 'is not', null)
      .executeTakeFirst());
  const appointment = booked ? await readAppointment(scope, booked) : undefined;
  if (!appointment || !isSameSecret(token, tokenOf(scope, appointment))) throw notFound();
  return appointment;
}
