import { type RawBuilder, sql } from 'kysely';
import { unknownReference } from '#core/errors.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { alphabetical, isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isActiveLead } from '#relations/crm/server/read-leads.ts';
import { readTags } from '#relations/crm/server/read-tags.ts';
import type { Audience, AudienceCount, FilterChoices } from '../schemas.ts';

const reachable = sql`email is not null and email_consent_at is not null`;
/** A lead's customer record has its say too, and a blocked customer is not reached as a lead. */
const isUnopposed = sql<boolean>`
  email not in (select email from customers where status = 'blocked' and archived_at is null and email is not null)
  and (customer_id is null or exists (
    select from customers own where own.id = leads.customer_id and own.email = leads.email
      and own.email_consent_at is not null and own.archived_at is null))`;

export async function countAudience(scope: Scope, audience: Audience): Promise<AudienceCount> {
  await requireKnownFilters(scope, audience);
  const { rows } = await sql<AudienceCount>`
    select count(distinct email) filter (where ${reachable}) as count,
      count(*) filter (where not (${reachable})) as left_out
    from (${fitting(scope, audience)}) people
  `.execute(scope.db);
  return rows[0] ?? { count: 0, leftOut: 0 };
}

/** Fixes who a campaign goes to. A family that shares an address gets it once. Returns their number. */
export async function addRecipients(
  scope: Scope,
  campaignId: string,
  audience: Audience,
): Promise<number> {
  const { numAffectedRows } = await sql`
    insert into campaign_recipients (campaign_id, ${sql.ref(audience.people === 'leads' ? 'leadId' : 'customerId')}, name, address, due_at)
    select distinct on (email) ${campaignId}::uuid, id, name, email, ${scope.now.toISOString()}::timestamptz
    from (${fitting(scope, audience)}) people
    where ${reachable}
    order by email, created_at, id
  `.execute(scope.db);
  return Number(numAffectedRows ?? 0);
}

/** As things stand now, because a campaign can take days. Nothing if she may no longer be written to. */
export async function findConsenting(
  scope: Scope,
  {
    customerId,
    leadId,
    address,
  }: { customerId: string | null; leadId: string | null; address: string },
): Promise<{ name: string; language: string | null } | undefined> {
  if (leadId) {
    const lead = await scope.db
      .selectFrom('leads')
      .select(['name', 'customerId', 'emailConsentAt'])
      .where('id', '=', leadId)
      .where('email', '=', address)
      .where('deletedAt', 'is', null)
      .where(isUnopposed)
      .executeTakeFirst();
    if (!lead?.emailConsentAt) return undefined;
    return lead.customerId
      ? findConsenting(scope, { ...lead, leadId: null, address })
      : { name: lead.name, language: null };
  }
  return scope.db
    .selectFrom('customers')
    .select(['name', 'language'])
    .where('id', '=', customerId)
    .where('email', '=', address)
    .where('emailConsentAt', 'is not', null)
    .where('archivedAt', 'is', null)
    .where('status', '<>', 'blocked')
    .executeTakeFirst();
}

export async function requireKnownFilters(scope: Scope, audience: Audience): Promise<void> {
  for (const [table, field] of [
    ['services', 'serviceIds'],
    ['locations', 'locationIds'],
  ] as const) {
    // Deleted ones count, because past visits still name them.
    const rows = await scope.db
      .selectFrom(table)
      .select('id')
      .where(isAnyOf('id', audience[field]))
      .execute();
    if (rows.length < audience[field].length) throw unknownReference(`audience.${field}`);
  }
}

export async function filterChoices(scope: Scope): Promise<FilterChoices> {
  const named = (table: 'services' | 'locations'): Promise<FilterChoices['services']> =>
    scope.db
      .selectFrom(table)
      .select(['id', 'name'])
      .where('archivedAt', 'is', null)
      .orderBy(alphabetical('name'))
      .execute();
  return {
    services: await named('services'),
    locations: await named('locations'),
    leadTags: (await readTags(scope, ['lead'])).data,
  };
}

function fittingLeads({ leadStatuses, leadSources, leadTags }: Audience): RawBuilder<unknown> {
  const tests = [
    sql`deleted_at is null`,
    leadStatuses.length > 0 ? isAnyOf('status', leadStatuses) : isActiveLead,
    leadSources.length > 0 && isAnyOf('source', leadSources),
    leadTags.length > 0 && sql`tags && ${leadTags}`,
  ].filter((test) => test !== false);
  return sql`select id, name, email, created_at,
    case when ${isUnopposed} then email_consent_at end as email_consent_at
    from leads where ${sql.join(tests, sql` and `)}`;
}

/** A visit is an appointment or a class that has begun, and was neither cancelled nor missed. */
function fitting(scope: Scope, audience: Audience): RawBuilder<unknown> {
  if (audience.people === 'leads') return fittingLeads(audience);
  const { visitedWithinDays, notVisitedForDays, serviceIds, locationIds, birthdayMonths } =
    audience;
  const now = scope.now.toISOString();
  const daysAgo = (days: number): string => minutesAfter(scope.now, -days * minutesPerDay);
  const ofVisits = [
    visitedWithinDays !== null && sql`max(starts_at) >= ${daysAgo(visitedWithinDays)}`,
    notVisitedForDays !== null && sql`max(starts_at) < ${daysAgo(notVisitedForDays)}`,
    serviceIds.length > 0 && sql`bool_or(service_id = any(${serviceIds}))`,
    locationIds.length > 0 && sql`bool_or(location_id = any(${locationIds}))`,
  ].filter((test) => test !== false);
  const tests = [
    sql`archived_at is null and status <> 'blocked'`,
    birthdayMonths.length > 0 &&
      sql`extract(month from date_of_birth)::int = any(${birthdayMonths})`,
    ofVisits.length > 0 &&
      sql`id in (
        select customer_id from (
          select customer_id, starts_at, location_id, service_id
          from appointments visit join appointment_items item on item.appointment_id = visit.id
          where visit.status in ('active', 'completed')
          union all
          select customer_id, starts_at, location_id, null
          from seats
          join participants on participants.id = participant_id
          join occurrences on occurrences.id = occurrence_id
          where seats.status in ('registered', 'confirmed') and occurrences.status = 'active'
        ) visits
        where starts_at <= ${now}
        group by customer_id
        having ${sql.join(ofVisits, sql` and `)})`,
  ].filter((test) => test !== false);
  return sql`select id, name, email, email_consent_at, created_at from customers where ${sql.join(tests, sql` and `)}`;
}
