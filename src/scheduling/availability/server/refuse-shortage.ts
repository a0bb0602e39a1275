import { sql } from 'kysely';
import { usableResources } from '#catalogue/resources/server/read-resources.ts';
import { AppError } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { overlaps } from '#core/time/ranges.ts';
import { formatInZone } from '#core/time/zones.ts';
import { zoneAt } from '#organisation/locations/server/today.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { fullRanges, toUse } from '../rules/capacity.ts';
import { confinedTo, isVisible, seesCalendar } from './own-calendar.ts';
import { lockTime } from './spans.ts';

const mostListed = 50;

/** Lists the upcoming visits and dates of events for which a location would no longer have enough of a resource. */
export async function refuseShortage(
  scope: Scope,
  { resourceId, locationId }: { resourceId: string; locationId: string },
): Promise<void> {
  await lockTime(scope);
  const spans = await scope.db
    .selectFrom('spans')
    .leftJoin('appointments', 'appointments.id', 'spans.appointmentId')
    .leftJoin('customers', 'customers.id', 'appointments.customerId')
    .leftJoin('occurrences', 'occurrences.id', 'spans.occurrenceId')
    .leftJoin('events', 'events.id', 'occurrences.eventId')
    .select(['spans.startsAt', 'spans.endsAt', 'spans.quantity'])
    .select([
      sql<string>`coalesce(appointments.id, occurrences.id)`.as('id'),
      sql<string>`coalesce(appointments.starts_at, occurrences.starts_at)`.as('bookedFor'),
      sql<string>`coalesce(customers.name, appointments.guest_name, events.name)`.as('name'),
      sql<boolean>`(${isVisible(scope)} or occurrences.employee_id = ${confinedTo(scope) ?? null}) is true`.as(
        'isShown',
      ),
    ])
    .where('spans.resourceId', '=', resourceId)
    .where('spans.locationId', '=', locationId)
    .where('spans.endsAt', '>', scope.now.toISOString())
    .orderBy('bookedFor')
    .execute();
  const usable = (await usableResources(scope, locationId)).get(resourceId) ?? 0;
  const full = fullRanges(spans.map(toUse), usable, 0);
  const short = new Map(
    spans
      .filter(({ startsAt, endsAt }) => overlaps(full, epochMinute(startsAt), epochMinute(endsAt)))
      .map((span) => [span.id, span]),
  );
  if (short.size === 0) return;

  const timeZone = await zoneAt(scope, locationId);
  throw new AppError('STRANDS_BOOKINGS', {
    reason: 'resource',
    total: short.size,
    appointments: [...short.values()]
      .filter(({ isShown }) => isShown && seesCalendar(scope))
      .slice(0, mostListed)
      .map(({ id, bookedFor, name }) => ({
        id,
        start: formatInZone(timeZone, epochMinute(bookedFor)),
        customerName: name,
      })),
  });
}
