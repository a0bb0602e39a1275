import { type SelectQueryBuilder, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { type ProcessingColumns, withProcessing } from '#catalogue/services/rules/processing.ts';
import { longestVisitMinutes } from '#catalogue/services/schemas.ts';
import { notFound } from '#core/errors.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import { datesRange, formatInZone } from '#core/time/zones.ts';
import type { Tables } from '#platform/database/database.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isVisible } from '#scheduling/availability/server/own-calendar.ts';
import type { Appointment, AppointmentItem, AppointmentQuery } from '../schemas.ts';

export const appointmentSubject: Subject = {
  name: 'appointment',
  message: 'APPOINTMENTS',
  audience: ['calendar.view', 'home.schedule', 'analytics.open'],
};

type AppointmentRow = Omit<Appointment, 'start' | 'end' | 'items'> & {
  startsAt: string;
  timeZone: string;
  items: Array<Omit<AppointmentItem, 'start' | 'end' | 'processing'> & ProcessingColumns>;
};

export async function readAppointment(scope: Scope, { id }: { id: string }): Promise<Appointment> {
  return toAppointment(
    await selectAppointments(scope)
      .where('id', '=', id)
      .where(isVisible(scope))
      .executeTakeFirstOrThrow(notFound),
  );
}

/** Everything that touches these dates, by default without what was cancelled or missed. */
export async function listAppointments(
  scope: Scope,
  { locationId, from, to, includeCancelled }: AppointmentQuery,
): Promise<{ data: Appointment[] }> {
  const { timeZone } = await scope.db
    .selectFrom('locations')
    .select('timeZone')
    .where('id', '=', locationId)
    .executeTakeFirstOrThrow(notFound);
  const { start, end } = datesRange(timeZone, from, to);
  const rows = await selectAppointments(scope)
    .where('locationId', '=', locationId)
    .where(isVisible(scope))
    .where('startsAt', '>=', instantOf(start - longestVisitMinutes))
    .where('startsAt', '<', instantOf(end))
    .where('endsAt', '>', instantOf(start))
    .$if(!includeCancelled, (query) => query.where('status', 'in', ['active', 'completed']))
    .orderBy('startsAt')
    .orderBy('id')
    .execute();
  return { data: rows.map(toAppointment) };
}

export function selectAppointments(
  scope: Scope,
): SelectQueryBuilder<Tables, 'appointments', AppointmentRow> {
  return scope.db
    .selectFrom('appointments')
    .select(['id', 'locationId', 'customerId', 'guestName', 'startsAt', 'status', 'source'])
    .select([
      'currency',
      'paymentStatus',
      'notes',
      'cancellationReason',
      'notify',
      'version',
      'overbooked',
      'seriesId',
      'occasionNumber',
    ])
    .select((eb) => [
      eb
        .selectFrom('locations')
        .select('timeZone')
        .whereRef('locations.id', '=', 'locationId')
        .$asScalar()
        .$notNull()
        .as('timeZone'),
      eb.fn
        .coalesce(
          eb.selectFrom('customers').select('name').whereRef('customers.id', '=', 'customerId'),
          'guestName',
          sql<string>`''`,
        )
        .as('customerName'),
      eb
        .selectFrom('customers')
        .select('alert')
        .whereRef('customers.id', '=', 'customerId')
        .as('customerAlert'),
      eb
        .selectFrom('series')
        .select('totalOccasions')
        .whereRef('series.id', '=', 'seriesId')
        .as('totalOccasions'),
      sql<boolean>`customer_id is not null and not exists (select from appointments earlier where earlier.customer_id = appointments.customer_id and earlier.starts_at < appointments.starts_at and earlier.status in ('active', 'completed'))`.as(
        'firstVisit',
      ),
      jsonArrayFrom(
        eb
          .selectFrom('appointmentItems')
          .innerJoin('employees', 'employees.id', 'employeeId')
          .select([
            'appointmentItems.id',
            'serviceId',
            'serviceName',
            'employeeId',
            'employees.name as employeeName',
          ])
          .select([
            'price',
            'vatRate',
            'durationMinutes',
            'bufferBeforeMinutes',
            'bufferAfterMinutes',
          ])
          .select(['priceType', 'processingStartsAfterMinutes', 'processingMinutes'])
          .select(
            sql<
              string[]
            >`array(select resource_id from service_resources where service_id = appointment_items.service_id order by position)`.as(
              'resourceIds',
            ),
          )
          .whereRef('appointmentId', '=', 'appointments.id')
          .orderBy('appointmentItems.position'),
      ).as('items'),
    ]);
}

export function toAppointment({ startsAt, timeZone, ...row }: AppointmentRow): Appointment {
  let minute = epochMinute(startsAt);
  const start = formatInZone(timeZone, minute);
  let end = start;
  const items = row.items.map((item) => {
    const itemStart = end;
    minute += item.durationMinutes;
    end = formatInZone(timeZone, minute);
    return Object.assign(withProcessing(item), { start: itemStart, end });
  });
  return Object.assign(row, { start, end, items });
}
