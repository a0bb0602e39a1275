import { sql } from 'kysely';
import { longestVisitMinutes } from '#catalogue/services/schemas.ts';
import { AppError } from '#core/errors.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Confirmations } from '../schemas.ts';
import { confinedTo, seesCalendar } from './own-calendar.ts';

/** An appointment, or a date of an event. */
type Booked = { id: string; customerId: string | null; start: string; end: string };
type Other = { id: string; startsAt: string; timeZone: string; title: string; employeeId: string };

/** A warning for those who ask for it, and no rule: a parent may book for a child under one name. */
export async function refuseCustomerClash(
  scope: Scope,
  bookings: readonly Booked[],
  { allowCustomerClash = true }: Confirmations,
): Promise<void> {
  if (allowCustomerClash) return;
  for (const booked of bookings) {
    const others = booked.customerId ? await findOthers(scope, booked) : [];
    if (others.length === 0) continue;
    throw new AppError('CUSTOMER_CLASH', {
      appointments: others
        .filter((other) => maySee(scope, other))
        .map(({ id, startsAt, timeZone, title }) => ({
          id,
          start: formatInZone(timeZone, epochMinute(startsAt)),
          customerName: title,
        })),
    });
  }
}

function maySee(scope: Scope, { employeeId }: Other): boolean {
  return seesCalendar(scope) && (confinedTo(scope) ?? employeeId) === employeeId;
}

/** At any location. A visit is named after its first service. */
async function findOthers({ db }: Scope, { id, customerId, start, end }: Booked): Promise<Other[]> {
  const isThen = sql<boolean>`other.id <> ${id} and other.ends_at > ${start} and other.starts_at < ${end}
    and other.starts_at >= ${instantOf(epochMinute(start) - longestVisitMinutes)}`;
  const visits = await db
    .selectFrom('appointments as other')
    .innerJoin('appointmentItems as item', 'item.appointmentId', 'other.id')
    .innerJoin('employees', 'employees.id', 'item.employeeId')
    .innerJoin('locations', 'locations.id', 'other.locationId')
    .select(['other.id', 'other.startsAt', 'locations.timeZone', 'item.employeeId'])
    .select(sql<string>`item.service_name || ' · ' || employees.name`.as('title'))
    .where('other.customerId', '=', customerId)
    .where('other.status', '=', 'active')
    .where('item.position', '=', 0)
    .where(isThen)
    .execute();
  const classes = await db
    .selectFrom('participants')
    .innerJoin('seats', 'seats.participantId', 'participants.id')
    .innerJoin('occurrences as other', 'other.id', 'seats.occurrenceId')
    .innerJoin('events', 'events.id', 'other.eventId')
    .innerJoin('locations', 'locations.id', 'other.locationId')
    .select([
      'other.id',
      'other.startsAt',
      'locations.timeZone',
      'other.employeeId',
      'events.name as title',
    ])
    .where('participants.customerId', '=', customerId)
    .where('seats.status', 'in', ['registered', 'confirmed'])
    .where('other.status', '=', 'active')
    .where(isThen)
    .execute();
  return [...visits, ...classes];
}
