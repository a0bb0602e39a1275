import { sql } from 'kysely';
import type { Scope } from '#platform/operations/scope.ts';
import { wasBooked } from '#scheduling/appointments/server/was-booked.ts';
import type { Checklist } from '../schemas.ts';

export function readChecklist(scope: Scope): Promise<Checklist> {
  return scope.db
    .selectNoFrom([
      sql<boolean>`exists (select from employees where register_type <> 'founder' and archived_at is null)`.as(
        'team',
      ),
      sql<boolean>`exists (select from services join service_employees on service_id = services.id
        where active and bookable and not hidden and archived_at is null)
        or exists (select from events join occurrences on event_id = events.id
          where active and bookable and not hidden and status = 'active')`.as('service'),
      sql<boolean>`exists (select from public_pages) or exists (select from companies where logo_id is not null)`.as(
        'look',
      ),
      sql<boolean>`exists (select from appointments where source = 'online' and ${wasBooked})
        or exists (select from participants join seats on participant_id = participants.id
          where booker_email is not null and status <> 'cancelled')`.as('booking'),
    ])
    .executeTakeFirstOrThrow();
}
