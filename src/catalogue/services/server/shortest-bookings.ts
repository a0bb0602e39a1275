import { sql } from 'kysely';
import type { Scope } from '#platform/operations/scope.ts';

const minutesHeld = sql<number>`buffer_before_minutes + coalesce(own.duration_minutes, services.duration_minutes) + buffer_after_minutes`;

/** The fewest minutes, buffers included, for which each employee can be booked at a location. */
export async function shortestBookings(
  scope: Scope,
  locationId: string,
): Promise<Map<string, number>> {
  const rows = await scope.db
    .selectFrom('services')
    .innerJoin('serviceLocations as offered', 'offered.serviceId', 'services.id')
    .innerJoin('serviceEmployees as own', 'own.serviceId', 'services.id')
    .select((eb) => ['own.employeeId', eb.fn.min(minutesHeld).as('minutes')])
    .where('offered.locationId', '=', locationId)
    .where('services.active', '=', true)
    .where('services.archivedAt', 'is', null)
    .groupBy('own.employeeId')
    .execute();
  return new Map(rows.map(({ employeeId, minutes }) => [employeeId, minutes]));
}
