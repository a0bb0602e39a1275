import { sql } from 'kysely';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Span } from '../rules/plan-visit.ts';
import { touches } from './spans.ts';

export type Clash = { id: string; start: string; customerName: string };

const mostListed = 20;

/** What holds these employees at these times, named for the confirmation of an overbooking. */
export async function describeClashes(
  scope: Scope,
  timeZone: string,
  wanted: readonly Span[],
): Promise<Clash[]> {
  const rows = await scope.db
    .selectFrom('spans')
    .leftJoin('appointments', 'appointments.id', 'spans.appointmentId')
    .leftJoin('customers', 'customers.id', 'appointments.customerId')
    .leftJoin('blocks', 'blocks.id', 'spans.blockId')
    .leftJoin('occurrences', 'occurrences.id', 'spans.occurrenceId')
    .leftJoin('events', 'events.id', 'occurrences.eventId')
    .innerJoin('employees', 'employees.id', 'spans.employeeId')
    .select([
      sql<string>`coalesce(appointments.id, blocks.id, occurrences.id, spans.id)`.as('id'),
      sql<string>`coalesce(appointments.starts_at, blocks.starts_at, spans.starts_at)`.as(
        'startsAt',
      ),
      sql<string>`coalesce(customers.name, appointments.guest_name, blocks.name, events.name, employees.name)`.as(
        'customerName',
      ),
    ])
    .distinct()
    .where((eb) =>
      eb.or(
        wanted.map((span) => eb.and([eb('spans.employeeId', '=', span.employeeId), touches(span)])),
      ),
    )
    .orderBy('startsAt')
    .limit(mostListed)
    .execute();
  return rows.map(({ startsAt, ...row }) => ({
    ...row,
    start: formatInZone(timeZone, epochMinute(startsAt)),
  }));
}
