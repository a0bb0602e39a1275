import { type RawBuilder, sql } from 'kysely';
import type { Page } from '#core/schemas.ts';
import { paginate } from '#platform/database/queries.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { TimelineEntry, TimelineQuery } from '../schemas/timeline.ts';
import { customerBehind, nameOf, requireEntity, tableOf } from './shared.ts';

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
  const { rights } = scope.actor;
  const ofCustomer = rights.includes('customers.contactDetails')
    ? await customerBehind(scope, query)
    : null;
  // An opportunity has no address, and shows the mail of whoever it is with.
  const leadIds = {
    lead: sql`array[${entityId}::uuid]`,
    opportunity: sql`array(select lead_id from opportunities where id = ${entityId})`,
    customer: sql`array(select id from leads where customer_id = ${entityId})`,
  }[entityType];
  if (rights.includes('email.view')) selects.push(mailWith(leadIds, ofCustomer));
  if (rights.includes('campaigns.view')) selects.push(campaignsTo(leadIds, ofCustomer));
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

function mailWith(leadIds: RawBuilder<unknown>, customerId: string | null): RawBuilder<unknown> {
  return sql`select id, 'mail', dated_at, 0, subject, preview, status, null, null, coalesce(nullif(from_name, ''), from_address)
    from mail_messages
    where status in ('received', 'sent') and not is_purged
      and folder_id not in (select id from mail_folders where role in ('trash', 'junk'))
      and id in (select mail_id from mail_correspondents where address = any(array(
        select email from leads where id = any(${leadIds}) and deleted_at is null
        union select email from customers where id = ${customerId})))`;
}

function campaignsTo(leadIds: RawBuilder<unknown>, customerId: string | null): RawBuilder<unknown> {
  return sql`select campaign_recipients.id, 'campaign', sent_at, 0, campaigns.name, null, null,
      case when unsubscribed_at is not null then 'unsubscribed' end, null, null
    from campaign_recipients join campaigns on campaigns.id = campaign_id
    where sent_at is not null and (lead_id = any(${leadIds}) or customer_id = ${customerId})`;
}
