import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { finishedStatuses } from '../rules/states.ts';
import type { Lead, LeadQuery, ScoreEntry } from '../schemas/leads.ts';
import { nameOf, passes } from './shared.ts';

export const isActiveLead = sql<boolean>`status <> all(${finishedStatuses})`;

export function isOverdueLead(today: string): RawBuilder<boolean> {
  return sql`((${isActiveLead} and next_follow_up_date < ${today}) is true)`;
}

export async function readLead(scope: Scope, { id }: { id: string }): Promise<Lead> {
  return selectLeads(scope, await todayAt(scope))
    .where('id', '=', id)
    .where('deletedAt', 'is', null)
    .executeTakeFirstOrThrow(notFound);
}

export async function listLeads(scope: Scope, query: LeadQuery): Promise<Page<Lead>> {
  const { status, source, only, sortBy, sortOrder } = query;
  const today = await todayAt(scope);
  let leads = selectLeads(scope, today).where(await passes(scope, query));
  if (status) leads = leads.where('status', '=', status);
  if (source) leads = leads.where('source', '=', source);
  if (only) leads = leads.where(only === 'active' ? isActiveLead : isOverdueLead(today));
  return paginate(
    leads
      .orderBy(sortBy === 'name' ? alphabetical('name') : sortBy, (by) =>
        by[sortOrder]().nullsLast(),
      )
      .orderBy('id'),
    query,
  );
}

/** Newest first. */
export async function readScores(
  scope: Scope,
  { id }: { id: string },
): Promise<{ data: ScoreEntry[] }> {
  await readLead(scope, { id });
  const data = await scope.db
    .selectFrom('leadScores')
    .select([
      'id',
      'activity',
      'scoreChange',
      'score',
      'createdAt',
      nameOf('employees', 'employeeId').as('employeeName'),
    ])
    .where('leadId', '=', id)
    .orderBy('position', 'desc')
    .execute();
  return { data };
}

function selectLeads(scope: Scope, today: string): SelectQueryBuilder<Tables, 'leads', Lead> {
  return scope.db
    .selectFrom('leads')
    .select(['id', 'name', 'email', 'phone', 'companyName', 'jobTitle', 'website', 'source'])
    .select(['status', 'score', 'assigneeId', 'notes', 'tags', 'nextFollowUpDate'])
    .select(['emailConsentAt', 'customerId', 'convertedAt', 'createdAt'])
    .select((eb) => [
      nameOf('employees', 'assigneeId').as('assigneeName'),
      nameOf('customers', 'customerId').as('customerName'),
      sql<boolean>`email_consent_at is not null`.as('emailConsent'),
      isOverdueLead(today).as('isOverdue'),
      jsonBuildObject({
        street: eb.ref('street'),
        city: eb.ref('city'),
        zip: eb.ref('zip'),
        state: eb.ref('state'),
        country: eb.ref('country'),
      }).as('address'),
    ]);
}
