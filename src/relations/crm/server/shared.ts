import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { unknownReference } from '#core/errors.ts';
import { employeesWith } from '#organisation/permissions/server/rights-of.ts';
import { matchesSearch } from '#platform/database/queries.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Subject } from '#platform/operations/changes.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { searchWords } from '#relations/customers/rules/search.ts';
import { notify } from '#relations/notices/server/notify.ts';
import type { CrmFilter, CrmKind, Entity } from '../schemas/shared.ts';

export const tableOf = {
  lead: 'leads',
  opportunity: 'opportunities',
  activity: 'activities',
  customer: 'customers',
} as const;

export function subjectOf(kind: CrmKind): Subject {
  return { name: kind, message: tableOf[kind].toUpperCase(), audience: 'crm.view' };
}

/** The name of the record that a column points at. */
export function nameOf(
  table: 'employees' | 'customers' | 'leads' | 'opportunities',
  column: string,
): RawBuilder<string | null> {
  return sql`(select name from ${sql.table(table)} as named where named.id = ${sql.ref(column)})`;
}

export function employeeIdOf({ actor }: Scope): string | null {
  return actor.kind === 'employee' ? actor.id : null;
}

/** The filters that the three lists share. */
export async function passes(
  scope: Scope,
  { assigneeId, unassigned, tag, searchText }: CrmFilter,
): Promise<Expression<SqlBool>> {
  await requireKnown(scope, { employeeId: assigneeId });
  const tests = [
    sql`deleted_at is null`,
    sql`(${matchesSearch('searchText', searchText)} or ${matchesSearch('searchText', searchWords(searchText))})`,
    ...(assigneeId ? [sql`assignee_id = ${assigneeId}`] : []),
    ...(unassigned ? [sql`assignee_id is null`] : []),
    ...(tag ? [sql`${tag} = any(tags)`] : []),
  ];
  return sql<SqlBool>`(${sql.join(tests, sql` and `)})`;
}

export async function lockRecord(scope: Scope, kind: CrmKind, id: string): Promise<void> {
  await scope.db
    .selectFrom(tableOf[kind])
    .select('id')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .execute();
}

/** Refuses a link to a record that is unknown or deleted. */
export async function requireEntity(
  scope: Scope,
  { entityType, entityId }: Entity,
  field: string,
): Promise<void> {
  if (entityType === 'customer') return requireLive(scope, 'customers', [entityId], field);
  await scope.db
    .selectFrom(tableOf[entityType])
    .select('id')
    .where('id', '=', entityId)
    .where('deletedAt', 'is', null)
    .executeTakeFirstOrThrow(() => unknownReference(field));
}

/** Whose personal data a record about this entity holds. */
export async function customerBehind(
  scope: Scope,
  { entityType, entityId }: Entity,
  field = 'entityId',
): Promise<string | null> {
  const { customerId } = await scope.db
    .selectFrom(tableOf[entityType])
    .select(
      sql<string | null>`${sql.ref(entityType === 'customer' ? 'id' : 'customerId')}`.as(
        'customerId',
      ),
    )
    .where('id', '=', entityId)
    .executeTakeFirstOrThrow(() => unknownReference(field));
  return customerId;
}

/** Tells a new assignee, if she may open the record. */
export async function tellAssignee(
  scope: Scope,
  kind: CrmKind,
  { id, name, assigneeId }: { id: string; name: string; assigneeId: string | null },
  previousId?: string | null,
): Promise<void> {
  if (!assigneeId || assigneeId === previousId || scope.isSilent) return;
  if (!(await employeesWith(scope, 'crm.view')).includes(assigneeId)) return;
  await notify(scope, assigneeId, {
    message: `crm:notices.${kind}`,
    values: { name },
    link: `/crm/${tableOf[kind]}?open=${id}`,
  });
}

export async function recordStep(
  scope: Scope,
  owner: { leadId: string } | { opportunityId: string },
  previous: string | null,
  state: string,
): Promise<void> {
  if (previous === state) return;
  await scope.db
    .insertInto('crmSteps')
    .values({
      ...owner,
      previous,
      state,
      employeeId: employeeIdOf(scope),
      createdAt: scope.now.toISOString(),
    })
    .execute();
}
