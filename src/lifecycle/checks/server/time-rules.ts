import { sql } from 'kysely';
import type { Rules } from './rule.ts';

export function timeRules(now: string): Rules {
  return {
    'An employee is booked twice, with no overbooking confirmed': sql`
      select coalesce(appointment_id, block_id, occurrence_id) as id from (
        select *, max(ends_at) over (partition by employee_id order by starts_at, id rows between unbounded preceding and 1 preceding) as busy_until
        from spans where employee_id is not null and not overbooked) as ordered
      where busy_until > starts_at`,

    'An appointment’s length is not that of its services': sql`
      select appointments.id from appointments left join appointment_items on appointment_id = appointments.id
      group by appointments.id, starts_at, ends_at
      having coalesce(sum(duration_minutes), 0) * interval '1 minute' <> ends_at - starts_at`,

    'An appointment does not hold its employee’s time': sql`
      select id from (
        select appointments.id, employee_id, duration_minutes, processing_minutes,
          starts_at + sum(duration_minutes) over (partition by appointments.id order by position) * interval '1 minute' as until
        from appointments join appointment_items on appointment_id = appointments.id where status = 'active') as item,
      lateral (select until - duration_minutes * interval '1 minute' as since) as beginning
      where (duration_minutes - coalesce(processing_minutes, 0)) * interval '1 minute' > (
        select coalesce(sum(least(ends_at, until) - greatest(starts_at, since)), '0') from spans
        where appointment_id = item.id and spans.employee_id = item.employee_id and starts_at < until and ends_at > since)`,

    'A cancelled or missed booking still holds time': sql`
      select appointment_id as id from spans join appointments on appointments.id = appointment_id where status in ('cancelled', 'no-show')
      union all select occurrence_id from spans join occurrences on occurrences.id = occurrence_id where status = 'cancelled'`,

    'A block or an event’s date holds no time': sql`
      select id from blocks where not exists (select from spans where block_id = blocks.id)
      union all select id from occurrences where status = 'active' and not exists (select from spans where occurrence_id = occurrences.id)`,

    // The past may have had more of it.
    'More of a resource is booked than there is': sql`
      select resource_id as id from (
        select resource_id, sum(change) over (partition by resource_id order by moment, change) as used
        from spans, lateral (values (starts_at, quantity), (ends_at, -quantity)) as edge (moment, change)
        where resource_id is not null and not overbooked and starts_at > ${now}) as usage
      join resources on resources.id = resource_id where used > total_quantity`,

    // Lowering the limit leaves everyone her seat. A limit of 0 is none.
    'An event’s date has more people than seats': sql`
      select occurrence_id as id from seats
        join participants on participants.id = participant_id
        join occurrences on occurrences.id = occurrence_id
        join events on events.id = event_id
      where seats.status in ('registered', 'confirmed') and max_customer > 0
      group by occurrence_id, max_customer, events.id
      having count(*) > max_customer and max(seated_at) >= all (
        select occurred_at from changes where record_id = events.id
          and (before ->> 'maxCustomer' = '0' or (before ->> 'maxCustomer')::int > (after ->> 'maxCustomer')::int))`,
  };
}
