import { type Selectable, sql } from 'kysely';
import { AppError, notFound } from '#core/errors.ts';
import { minutesAfter } from '#core/time/dates.ts';
import type { Tables } from '#platform/database/database.ts';
import { insertMany } from '#platform/database/insert-many.ts';
import { lock } from '#platform/database/locks.ts';
import type { Subject } from '#platform/operations/changes.ts';
import { requireRight, type Scope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import type { Staff } from '#platform/runtime.ts';
import { anyImportRight, type ImportKind, importRights } from '../schemas.ts';
import type { RowNote } from './planning/plan.ts';

export type ImportRow = Selectable<Tables['imports']>;

export const importSubject: Subject = {
  name: 'import',
  message: 'IMPORTS',
  audience: anyImportRight,
};

const abandonedMinutes = 10;

export function requireKind(staff: Staff, kind: ImportKind): void {
  for (const right of importRights[kind]) requireRight(staff, right);
}

export function findImport(scope: Scope, id: string): Promise<ImportRow> {
  return scope.db
    .selectFrom('imports')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}

export function lockImports(scope: Scope): Promise<void> {
  return lock(scope, 'imports');
}

/** One import runs at a time, so that the second sees what the first wrote. */
export async function refuseWhileImporting(scope: Scope): Promise<void> {
  await lockImports(scope);
  // Its process died before it had written anything.
  await scope.db
    .deleteFrom('imports')
    .where('status', '=', 'preparing')
    .where('updatedAt', '<', minutesAfter(scope.now, -abandonedMinutes))
    .execute();
  const busy = await scope.db
    .selectFrom('imports')
    .select('id')
    .where('status', 'not in', ['done', 'undone'])
    .executeTakeFirst();
  if (busy) throw new AppError('IMPORT_BUSY');
}

export type Counts = Partial<Record<'created' | 'updated' | 'unchanged' | 'skipped', number>>;

/** Adds to the counts, and tells the screens that follow it. */
export async function noteProgress(
  scope: Scope,
  id: string,
  counts: Counts,
  status?: ImportRow['status'],
): Promise<void> {
  await scope.db
    .updateTable('imports')
    .set({
      ...Object.fromEntries(
        Object.entries(counts).map(([name, count]) => [name, sql`${sql.ref(name)} + ${count}`]),
      ),
      status,
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute();
  await announce(scope, {
    message: { type: 'IMPORTS_UPDATE', ids: [id] },
    audience: anyImportRight,
  });
}

export function saveNotes(
  scope: Scope,
  importId: string,
  notes: readonly RowNote[],
): Promise<void> {
  return insertMany(
    scope.db,
    'importNotes',
    notes.map(({ line, isSkipped, text, cells }) => ({
      importId,
      line,
      isSkipped,
      text,
      cells: JSON.stringify(cells),
    })),
    ['cells'],
  );
}
