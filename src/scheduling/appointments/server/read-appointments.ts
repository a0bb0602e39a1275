import { type SelectQueryBuilder, sql } from 'kysely';
import { longestVisitMinutes } from '#catalogue/services/schemas.ts';
import { notFound } from '#core/errors.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import { datesRange, formatInZone } from '#core/time/zones.ts';
import { zoneAt } from '#organisation/locations/server/today.ts';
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

type AppointmentRow = Omit<
  Appointment,
  'start' | 'end' | 'items' | 'customerName' | 'customerAlert'
> & {
  startsAt: string;
  timeZone: string;
  customer: [name: string, alert: string | null] | null;
  items: ItemRow[];
};

// A list and not an object: writing and renaming the keys took a third of a calendar week's time.
type ItemRow = [
  id: string,
  serviceId: string,
  serviceName: string,
  employeeId: string,
  employeeName: string,
  price: number,
  priceType: AppointmentItem['priceType'],
  vatRate: number,
  durationMinutes: number,
  bufferBeforeMinutes: number,
  bufferAfterMinutes: number,
  processing: [startsAfterMinutes: number | null, minutes: number | null],
  resourceIds: string[],
];

const itemRows = sql<ItemRow[]>`to_json(array(
  select json_build_array(
    id, service_id, service_name, employee_id, (select name from employees where id = employee_id),
    price, price_type, vat_rate, duration_minutes, buffer_before_minutes, buffer_after_minutes,
    array[processing_starts_after_minutes, processing_minutes],
    array(select resource_id from service_resources where service_id = item.service_id order by position))
  from appointment_items item where appointment_id = appointments.id order by position))`;

const companionRows = sql<Appointment['companions']>`to_json(array(
  select json_build_object('customerId', customer_id, 'name', coalesce(guest_name, (select name from customers where id = companion.customer_id)))
  from appointment_companions companion where appointment_id = appointments.id order by position))`;

const holdEnd = sql<
  string | null
>`case when source = 'online' and status = 'active' and payment_status = 'unpaid' then (
  select min(hold_until) from online_payments where status = 'waiting' and appointments.id = any(appointment_ids)) end`;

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
  const timeZone = await zoneAt(scope, locationId);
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
      sql<
        AppointmentRow['customer']
      >`(select json_build_array(name, alert) from customers where id = customer_id)`.as(
        'customer',
      ),
      sql<
        number | null
      >`case when series_id is not null then (select total_occasions from series where id = series_id) end`.as(
        'totalOccasions',
      ),
      sql<boolean>`customer_id is not null and not exists (select from appointments earlier where earlier.customer_id = appointments.customer_id and earlier.starts_at < appointments.starts_at and earlier.status in ('active', 'completed'))`.as(
        'firstVisit',
      ),
      itemRows.as('items'),
      companionRows.as('companions'),
      holdEnd.as('heldUntil'),
    ]);
}

/** Each field is named, because spreading is several times slower over the hundreds of a week. */
export function toAppointment(row: AppointmentRow): Appointment {
  let minute = epochMinute(row.startsAt);
  const start = formatInZone(row.timeZone, minute);
  let end = start;
  const items = row.items.map((item): AppointmentItem => {
    const [
      id,
      serviceId,
      serviceName,
      employeeId,
      employeeName,
      price,
      priceType,
      vatRate,
      durationMinutes,
      bufferBeforeMinutes,
      bufferAfterMinutes,
      [startsAfterMinutes, minutes],
      resourceIds,
    ] = item;
    const itemStart = end;
    minute += durationMinutes;
    end = formatInZone(row.timeZone, minute);
    return {
      id,
      serviceId,
      serviceName,
      employeeId,
      employeeName,
      start: itemStart,
      end,
      price,
      priceType,
      vatRate,
      durationMinutes,
      bufferBeforeMinutes,
      bufferAfterMinutes,
      processing: startsAfterMinutes && minutes ? { startsAfterMinutes, minutes } : null,
      resourceIds,
    };
  });
  return {
    id: row.id,
    locationId: row.locationId,
    customerId: row.customerId,
    guestName: row.guestName,
    customerName: row.customer?.[0] ?? row.guestName ?? '',
    customerAlert: row.customer?.[1] ?? null,
    companions: row.companions,
    start,
    end,
    status: row.status,
    paymentStatus: row.paymentStatus,
    heldUntil: row.heldUntil && formatInZone(row.timeZone, epochMinute(row.heldUntil)),
    source: row.source,
    currency: row.currency,
    notes: row.notes,
    cancellationReason: row.cancellationReason,
    notify: row.notify,
    version: row.version,
    overbooked: row.overbooked,
    firstVisit: row.firstVisit,
    seriesId: row.seriesId,
    occasionNumber: row.occasionNumber,
    totalOccasions: row.totalOccasions,
    items,
  };
}
