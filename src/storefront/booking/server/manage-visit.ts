import { findServices } from '#catalogue/services/server/read-services.ts';
import { findOwnPayment } from '#commerce/payments/server/read-payments.ts';
import { AppError } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { isExpired } from '#organisation/entitlements/server/enforce.ts';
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
import { isBookableOnline } from '#scheduling/availability/server/load-steps.ts';
import type { Visit } from '../schemas.ts';
import { toPlace } from './to-place.ts';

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
      { id, reason, reach: visit.course.length > 0 ? 'remaining' : 'this' },
    ),
  );
}

export async function toVisit(scope: Scope, appointment: Appointment): Promise<Visit> {
  const { id, status, start, end, currency, locationId, items, seriesId } = appointment;
  const { cancellationDeadlineMinutes, timeZone, active, adminAccessOnly, ...location } =
    await scope.db
      .selectFrom('locations')
      .select(['name', 'address', 'zip', 'city', 'country', 'phone', 'cancellationDeadlineMinutes'])
      .select(['timeZone', 'active', 'adminAccessOnly'])
      .where('id', '=', locationId)
      .executeTakeFirstOrThrow();
  const company = await readCompany(scope);
  const services = await findServices(
    scope,
    items.map((item) => item.serviceId),
  );
  const isOnOffer = items.every(({ serviceId, employeeId }) =>
    services.some(
      (service) =>
        service.id === serviceId &&
        service.active &&
        isBookableOnline(service) &&
        service.employeeIds.includes(employeeId) &&
        service.locationIds.includes(locationId),
    ),
  );
  const dates = services.some(({ occasions }) => occasions > 1)
    ? await scope.db
        .selectFrom('appointments')
        .select(['id', 'linkVersion', 'startsAt', 'status'])
        .where('seriesId', '=', seriesId)
        .where('customerId', '=', appointment.customerId)
        .orderBy('startsAt')
        .execute()
    : [];
  const deadline = epochMinute(start) - cancellationDeadlineMinutes;
  const cancellable = status === 'active' && epochMinute(scope.now) < deadline;
  return {
    id,
    status,
    start,
    end,
    currency,
    location: toPlace(location),
    locationId,
    items,
    manageUrl: manageUrlOf(scope, company, await readLink(scope, id)),
    cancellable,
    movable:
      cancellable &&
      isOnOffer &&
      active &&
      !adminAccessOnly &&
      !company.adminAccessOnly &&
      !(await isExpired(scope)),
    payment: await findOwnPayment(scope, { appointmentId: id }),
    changeUntil: formatInZone(timeZone, deadline),
    course: dates.map((date) => ({
      start: formatInZone(timeZone, epochMinute(date.startsAt)),
      status: date.status,
      manageUrl: manageUrlOf(scope, company, date),
    })),
  };
}

async function openToken(scope: Scope, token: string): Promise<Appointment> {
  return readAppointment(scope, await openManageToken(scope, token));
}
