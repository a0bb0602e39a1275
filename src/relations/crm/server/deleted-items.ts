import { sql } from 'kysely';
import { AppError, notFound } from '#core/errors.ts';
import { type Done, done, type Page } from '#core/schemas.ts';
import { matchesSearch, paginate } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import {
  type CrmKind,
  crmKinds,
  type DeletedItem,
  type DeletedQuery,
  type Deletion,
} from '../schemas/shared.ts';
import { hasLiveParent } from './read-activities.ts';
import { employeeIdOf, nameOf, subjectOf, tableOf } from './shared.ts';

const nameColumn = { lead: 'name', opportunity: 'name', activity: 'subject' } as const;

export async function deleteItem(
  scope: Scope,
  kind: CrmKind,
  { id, deletionReason, deletionNotes = null }: Deletion,
): Promise<Done> {
  const { name, customerId } = await scope.db
    .updateTable(tableOf[kind])
    .set({
      deletedAt: scope.now.toISOString(),
      deletedById: employeeIdOf(scope),
      deletionReason,
      deletionNotes,
    })
    .where('id', '=', id)
    .where('deletedAt', 'is', null)
    .returning(['customerId', sql<string>`${sql.ref(nameColumn[kind])}`.as('name')])
    .executeTakeFirstOrThrow(notFound);
  await recordChange(scope, subjectOf(kind), {
    verb: 'deleted',
    id,
    customerId,
    before: { name },
    after: { reason: deletionReason, notes: deletionNotes },
  });
  return done;
}

export async function restoreItem(
  scope: Scope,
  kind: CrmKind,
  { id }: { id: string },
): Promise<Done> {
  const { name, customerId, isReachable } = await scope.db
    .updateTable(tableOf[kind])
    .set({ deletedAt: null, deletedById: null, deletionReason: null, deletionNotes: null })
    .where('id', '=', id)
    .where('deletedAt', 'is not', null)
    .returning([
      'customerId',
      sql<string>`${sql.ref(nameColumn[kind])}`.as('name'),
      (kind === 'activity' ? hasLiveParent : sql<boolean>`true`).as('isReachable'),
    ])
    .executeTakeFirstOrThrow(notFound);
  if (!isReachable) throw new AppError('RESTORE_PARENT_FIRST');
  await recordChange(scope, subjectOf(kind), { verb: 'restored', id, customerId, after: { name } });
  return done;
}

/** The last deleted first. */
export function listDeleted(scope: Scope, query: DeletedQuery): Promise<Page<DeletedItem>> {
  const selects = (query.kind ? [query.kind] : crmKinds).map(
    (
      kind,
    ) => sql`select id, ${sql.lit(kind)} as kind, ${sql.ref(nameColumn[kind])} as name, deleted_at,
        ${nameOf('employees', `${tableOf[kind]}.deletedById`)} as deleted_by_name, deletion_reason, deletion_notes
      from ${sql.table(tableOf[kind])}
      where deleted_at is not null and ${matchesSearch('searchText', query.searchText)}`,
  );
  return paginate(
    scope.db
      .selectFrom(sql<DeletedItem>`(${sql.join(selects, sql` union all `)})`.as('items'))
      .selectAll()
      .orderBy('deletedAt', 'desc')
      .orderBy('id'),
    query,
  );
}
