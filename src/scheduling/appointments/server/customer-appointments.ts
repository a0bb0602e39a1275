import { sql } from 'kysely';
import type { Page } from '#core/schemas.ts';
import { addDays, monthStart } from '#core/time/dates.ts';
import { isAnyOf, paginate } from '#platform/database/queries.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isVisible } from '#scheduling/availability/server/own-calendar.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import type { Appointment, CustomerAppointmentsQuery } from '../schemas.ts';
import { mergeCompanions } from './companions.ts';
import { appointmentSubject, selectAppointments, toAppointment } from './read-appointments.ts';

/** Latest first, at any location, and also those that she came along to. */
export async function listCustomerAppointments(
  scope: Scope,
  query: CustomerAppointmentsQuery,
): Promise<Page<Appointment>> {
  await requireLive(scope, 'customers', [query.id], 'id');
  const today = scope.now.toISOString().slice(0, 10);
  const monthsAway = (months: number): string =>
    `${addDays(monthStart(today, months), Number(today.slice(8)))}T00:00:00Z`;
  const all = selectAppointments(scope)
    .where(sql<boolean>`(customer_id = ${query.id}
      or id = any(array(select appointment_id from appointment_companions where customer_id = ${query.id})))`)
    .where(isVisible(scope))
    .where(isAnyOf('status', query.statuses));
  const shown =
    query.period === 'all'
      ? all
      : all.where('startsAt', '>=', monthsAway(-6)).where('startsAt', '<', monthsAway(3));
  const page = await paginate(shown.orderBy('startsAt', 'desc').orderBy('id'), query);
  return { ...page, data: page.data.map(toAppointment) };
}

export async function moveCustomerAppointments(
  scope: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  await lockTime(scope);
  const moved = await scope.db
    .updateTable('appointments')
    .set({ customerId: toId })
    .where('customerId', '=', fromId)
    .returning('id')
    .execute();
  await mergeCompanions(scope, fromId, toId);
  for (const { id } of moved) {
    // Own calendars hear of it through the customer's change.
    await recordChange(scope, appointmentSubject, {
      verb: 'updated',
      id,
      before: { customerId: fromId },
      after: { customerId: toId },
      customerId: toId,
      employeeIds: [],
    });
  }
}
