import { sql } from 'kysely';
import { addDays } from '#core/time/dates.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { seesContacts } from '#relations/customers/server/read-customers.ts';
import { type Appointment, appointmentStatuses } from '#scheduling/appointments/schemas.ts';
import {
  selectAppointments,
  toAppointment,
} from '#scheduling/appointments/server/read-appointments.ts';
import { isVisible } from '#scheduling/availability/server/own-calendar.ts';
import type { VisitExport } from '../schemas.ts';
import { everything, labels, type Listing, type Writer } from './list-file.ts';

type Contacts = { locationName: string; email: string | null; phone: string | null };
type VisitRow = Contacts & { visit: Appointment; item: Appointment['items'][number] };

/** A row for each service. Dates and times are the location's. */
export async function visitList(
  scope: StaffScope,
  { locationId, from, to }: VisitExport,
  { shared: t, flag, money }: Writer,
): Promise<Listing<VisitRow>> {
  await requireLive(scope, 'locations', locationId ? [locationId] : [], 'locationId');
  const contact = (column: string): ReturnType<typeof sql<string | null>> =>
    seesContacts(scope)
      ? sql`(select ${sql.ref(column)} from customers where customers.id = customer_id)`
      : sql`null`;
  let visits = selectAppointments(scope)
    .select([contact('email').as('email'), contact('phone').as('phone')])
    .select(
      sql<string>`(select name from locations where locations.id = location_id)`.as('locationName'),
    )
    .where(isVisible(scope));
  if (locationId) visits = visits.where('locationId', '=', locationId);
  // A day wider than any zone needs. The exact days are picked below.
  if (from) visits = visits.where('startsAt', '>=', `${addDays(from, -1)}T00:00:00Z`);
  if (to) visits = visits.where('startsAt', '<', `${addDays(to, 2)}T00:00:00Z`);
  const rows = await visits
    .orderBy('startsAt')
    .orderBy('id')
    .limit(everything.rowsPerPage + 1)
    .execute();
  const data = rows.flatMap(({ email, phone, locationName, ...row }) => {
    const visit = toAppointment(row);
    const date = visit.start.slice(0, 10);
    return date < (from ?? date) || date > (to ?? date)
      ? []
      : visit.items.map((item) => ({ visit, item, email, phone, locationName }));
  });

  const status = labels(appointmentStatuses, (key) => t(`values.visitStatus.${key}`));
  return {
    page: { data, totalCount: Math.max(data.length, rows.length) },
    columns: [
      [t('fields.date'), ({ item }) => item.start.slice(0, 10)],
      [t('fields.time'), ({ item }) => item.start.slice(11, 16)],
      [t('fields.duration'), ({ item }) => item.durationMinutes],
      [t('fields.customer'), ({ visit }) => visit.customerName],
      [t('fields.email'), ({ email }) => email],
      [t('fields.phone'), ({ phone }) => phone],
      [t('fields.service'), ({ item }) => item.serviceName],
      [t('fields.employee'), ({ item }) => item.employeeName],
      [t('fields.location'), ({ locationName }) => locationName],
      [t('fields.status'), ({ visit }) => status(visit.status)],
      [t('fields.price'), ({ visit, item }) => money(item.price, visit.currency)],
      [t('fields.paid'), ({ visit }) => flag(visit.paymentStatus === 'paid')],
      [t('fields.notes'), ({ visit }) => visit.notes],
      [t('fields.cancellationReason'), ({ visit }) => visit.cancellationReason],
      [t('fields.id'), ({ visit }) => visit.id],
    ],
  };
}
