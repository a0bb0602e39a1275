import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { invalidField, notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { priorities } from '#relations/tasks/schemas.ts';
import type { Activity, ActivityQuery } from '../schemas/activities.ts';
import { customerBehind, nameOf, passes } from './shared.ts';

export const isOpenActivity = sql<boolean>`status in ('pending', 'in_progress')`;

/** The activities of a deleted lead or opportunity are put away with it, and come back with it. */
export const hasLiveParent = sql<boolean>`(
  not exists (select from leads where leads.id = activities.lead_id and leads.deleted_at is not null)
  and not exists (select from opportunities
    where opportunities.id = activities.opportunity_id and opportunities.deleted_at is not null))`;

export function isOverdueActivity(today: string): RawBuilder<boolean> {
  return sql`((${isOpenActivity} and due_date < ${today}) is true)`;
}

export async function readActivity(scope: Scope, { id }: { id: string }): Promise<Activity> {
  return selectActivities(scope, await todayAt(scope))
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}

export async function listActivities(scope: Scope, query: ActivityQuery): Promise<Page<Activity>> {
  const { type, status, priority, only, dueDateFrom, dueDateTo, entityType, entityId } = query;
  const today = await todayAt(scope);
  let activities = selectActivities(scope, today).where(await passes(scope, query));
  if (type) activities = activities.where('type', '=', type);
  if (status) activities = activities.where('status', '=', status);
  if (priority) activities = activities.where('priority', '=', priority);
  if (only)
    activities = activities.where(only === 'open' ? isOpenActivity : isOverdueActivity(today));
  if (dueDateFrom) activities = activities.where('dueDate', '>=', dueDateFrom);
  if (dueDateTo) activities = activities.where('dueDate', '<=', dueDateTo);
  if (entityType) activities = activities.where(`${entityType}Id`, 'is not', null);
  if (entityId) {
    if (!entityType) throw invalidField('entityType', 'required');
    await customerBehind(scope, { entityType, entityId });
    activities = activities.where(`${entityType}Id`, '=', entityId);
  }

  const urgency = sql`array_position(${priorities}::text[], priority)`;
  const order = {
    dueDate: 'dueDate',
    createdAt: 'createdAt',
    subject: alphabetical('subject'),
    priority: urgency,
  } as const;
  return paginate(
    activities
      .orderBy(order[query.sortBy], (by) => by[query.sortOrder]().nullsLast())
      .orderBy(urgency, 'desc')
      .orderBy('id'),
    query,
  );
}

function selectActivities(
  scope: Scope,
  today: string,
): SelectQueryBuilder<Tables, 'activities', Activity> {
  return scope.db
    .selectFrom('activities')
    .select(['id', 'subject', 'type', 'description', 'dueDate', 'status', 'priority', 'tags'])
    .select([
      'assigneeId',
      'outcome',
      'notes',
      'completedAt',
      'followUpDate',
      'followUpNotes',
      'createdAt',
    ])
    .select([
      nameOf('employees', 'assigneeId').as('assigneeName'),
      sql<Activity['entityType']>`case when lead_id is not null then 'lead'
        when opportunity_id is not null then 'opportunity'
        when customer_id is not null then 'customer' end`.as('entityType'),
      sql<string | null>`coalesce(lead_id, opportunity_id, customer_id)`.as('entityId'),
      sql<string | null>`coalesce(
        ${nameOf('leads', 'activities.leadId')},
        ${nameOf('opportunities', 'activities.opportunityId')},
        ${nameOf('customers', 'activities.customerId')})`.as('entityName'),
      isOverdueActivity(today).as('isOverdue'),
    ])
    .where('deletedAt', 'is', null)
    .where(hasLiveParent);
}
