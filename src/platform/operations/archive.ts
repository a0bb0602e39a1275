import { unknownReference } from '#core/errors.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from './scope.ts';

/** Deleting one of these keeps the row, so that history keeps its name. */
type ArchivableTable =
  | 'locations'
  | 'revenueTypes'
  | 'employees'
  | 'customers'
  | 'services'
  | 'events'
  | 'serviceCategories'
  | 'products'
  | 'resources';

export async function archive(scope: Scope, table: ArchivableTable, id: string): Promise<void> {
  await scope.db
    .updateTable(table)
    .set({ archivedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
}

/**
 * Refuses ids that are unknown, deleted or another company's, naming the field that held them.
 * The rows stay locked against `archive` until the transaction ends.
 */
export async function requireLive(
  scope: Scope,
  table: ArchivableTable,
  ids: readonly string[],
  field: string,
): Promise<void> {
  if (ids.length === 0) return;
  const rows = await scope.db
    .selectFrom(table)
    .select('id')
    .where(isAnyOf('id', ids))
    .where('archivedAt', 'is', null)
    .forKeyShare()
    .execute();
  if (rows.length < new Set(ids).size) throw unknownReference(field);
}

/** Before an edit or a deletion. It waits for whoever has called `requireLive` on the row. */
export async function lockRow(scope: Scope, table: ArchivableTable, id: string): Promise<void> {
  await scope.db.selectFrom(table).select('id').where('id', '=', id).forUpdate().execute();
}
