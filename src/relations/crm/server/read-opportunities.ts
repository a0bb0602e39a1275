import {
  type Expression,
  type RawBuilder,
  type SelectQueryBuilder,
  sql,
  type SqlBool,
} from 'kysely';
import { stepOf } from '#core/arithmetic.ts';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, paginate } from '#platform/database/queries.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { stages } from '../rules/states.ts';
import type { Opportunity, OpportunityFilter, OpportunityQuery } from '../schemas/opportunities.ts';
import { customerBehind, nameOf, passes } from './shared.ts';

const step = sql`(case currency when 'huf' then ${sql.lit(stepOf('huf'))} else 1 end)`;
/** Rounded for each opportunity, so that a sum equals the cards above it. */
export const weightedValue = sql<number>`(round(value * probability / 100.0 / ${step}) * ${step})::bigint`;
export const isOpen = sql<boolean>`closed_date is null`;

function isOverdue(today: string): RawBuilder<boolean> {
  return sql`((${isOpen} and expected_close_date < ${today}) is true)`;
}

export async function readOpportunity(scope: Scope, { id }: { id: string }): Promise<Opportunity> {
  return selectOpportunities(scope, await todayAt(scope))
    .where('id', '=', id)
    .where('deletedAt', 'is', null)
    .executeTakeFirstOrThrow(notFound);
}

export async function listOpportunities(
  scope: Scope,
  query: OpportunityQuery,
): Promise<Page<Opportunity>> {
  const today = await todayAt(scope);
  const order = {
    createdAt: 'createdAt',
    value: 'value',
    probability: 'probability',
    expectedCloseDate: 'expectedCloseDate',
    name: alphabetical('name'),
    stage: sql`array_position(${stages}::text[], stage)`,
    weightedValue,
  } as const;
  return paginate(
    selectOpportunities(scope, today)
      .where(await opportunityPasses(scope, query, today))
      .orderBy(order[query.sortBy], (by) => by[query.sortOrder]().nullsLast())
      .orderBy('id'),
    query,
  );
}

export async function opportunityPasses(
  scope: Scope,
  filter: OpportunityFilter,
  today: string,
): Promise<Expression<SqlBool>> {
  const { leadId, customerId, only } = filter;
  await requireKnown(scope, { customerId });
  if (leadId) await customerBehind(scope, { entityType: 'lead', entityId: leadId }, 'leadId');
  const comparisons = [
    [sql`stage =`, filter.stage],
    [sql`lead_id =`, leadId],
    [sql`customer_id =`, customerId],
    [sql`value >=`, filter.valueFrom],
    [sql`value <=`, filter.valueTo],
    [sql`expected_close_date >=`, filter.dueDateFrom],
    [sql`expected_close_date <=`, filter.dueDateTo],
    [sql`closed_date >=`, filter.closedDateFrom],
    [sql`closed_date <=`, filter.closedDateTo],
  ] as const;
  const tests = [
    await passes(scope, filter),
    ...comparisons.flatMap(([test, value]) => (value === undefined ? [] : [sql`${test} ${value}`])),
    ...(only ? [only === 'open' ? isOpen : isOverdue(today)] : []),
  ];
  return sql<SqlBool>`(${sql.join(tests, sql` and `)})`;
}

export function selectOpportunities(
  scope: Scope,
  today: string,
): SelectQueryBuilder<Tables, 'opportunities', Opportunity> {
  return scope.db
    .selectFrom('opportunities')
    .select(['id', 'name', 'description', 'value', 'currency', 'probability', 'stage', 'tags'])
    .select(['expectedCloseDate', 'closedDate', 'lostReason', 'assigneeId', 'companyName'])
    .select(['contactPerson', 'source', 'leadId', 'customerId', 'createdAt'])
    .select([
      nameOf('employees', 'assigneeId').as('assigneeName'),
      nameOf('leads', 'opportunities.leadId').as('leadName'),
      nameOf('customers', 'customerId').as('customerName'),
      weightedValue.as('weightedValue'),
      isOverdue(today).as('isOverdue'),
    ]);
}
