import { sql } from 'kysely';
import { unknownReference } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { categorySubject } from './categories.ts';
import { serviceSubject } from './read-services.ts';

/** Puts categories, or the services of one category, in the order of `ids`. */
export async function arrange(
  scope: Scope,
  table: 'services' | 'serviceCategories',
  ids: readonly string[],
): Promise<Done> {
  // Locked in one order, so that two people arranging at once cannot deadlock.
  const rows = await scope.db
    .selectFrom(table)
    .select(['id', 'sortOrder'])
    .where(isAnyOf('id', ids))
    .where('archivedAt', 'is', null)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  if (rows.length < ids.length) throw unknownReference('ids');
  await scope.db
    .updateTable(table)
    .set({ sortOrder: sql<number>`array_position(${ids}::uuid[], id)` })
    .where(isAnyOf('id', ids))
    .execute();
  for (const { id, sortOrder } of rows) {
    await recordChange(scope, table === 'services' ? serviceSubject : categorySubject, {
      verb: 'moved',
      id,
      before: { sortOrder },
      after: { sortOrder: ids.indexOf(id) + 1 },
    });
  }
  return done;
}
