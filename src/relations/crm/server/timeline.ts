import { type RawBuilder, sql } from 'kysely';
import type { Page } from '#core/schemas.ts';
import { paginate } from '#platform/database/queries.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { TimelineEntry, TimelineQuery } from '../schemas/timeline.ts';
import { nameOf, requireEntity, tableOf } from './shared.ts';

/** Newest first. A customer's takes in her leads, and a lead's or a customer's their opportunities. */
export async function readTimeline(
  scope: StaffScope,
  query: TimelineQuery,
): Promise<Page<TimelineEntry>> {
  const { entityType, entityId } = query;
  await requireEntity(scope, query, 'entityId');
  const among = (kind: 'lead' | 'opportunity'): RawBuilder<boolean> => {
    const column = sql.ref(`${kind}Id`);
    if (kind === entityType) return sql`${column} = ${entityId}`;
    if (entityType === 'opportunity') return sql`false`;
    return sql`${column} = any(array(select id from ${sql.table(tableOf[kind])} as own
      where ${sql.ref(`own.${entityType}Id`)} = ${entityId} and own.deleted_at is null))`;
  };
  const [ofLeads, ofOpportunities] = [among('lead'), among('opportunity')];
  const selects = [
    sql`select id, 'activity' as kind, coalesce(completed_at, created_at) as at, 0::bigint as position, subject as title,
        coalesce(nullif(concat_ws(e'\\n', outcome, notes), ''), description) as text, type, status as state, due_date,
        ${nameOf('employees', 'assigneeId')} as person_name
      from activities
      where deleted_at is null and (${ofLeads} or ${ofOpportunities} or customer_id = ${entityId})`,
    sql`select id, case when lead_id is null then 'opportunity' else 'lead' end, created_at, position,
        ${nameOf('opportunities', 'crmSteps.opportunityId')}, null, previous, state, null, ${nameOf('employees', 'employeeId')}
      from crm_steps where ${ofLeads} or ${ofOpportunities}`,
    sql`select id, 'score', created_at, position, activity, null, score_change::text, null, null, ${nameOf('employees', 'employeeId')}
      from lead_scores where ${ofLeads}`,
  ];
  return paginate(
    scope.db
      .selectFrom(
        sql<TimelineEntry & { position: number }>`(${sql.join(selects, sql` union all `)})`.as(
          'entries',
        ),
      )
      .selectAll()
      .orderBy('at', 'desc')
      .orderBy('position', 'desc')
      .orderBy('id'),
    query,
  );
}
