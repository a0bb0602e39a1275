import { AppError } from '#core/errors.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { apiKeyOf, inCompany, type StaffScope } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import { type Import, mostRowsAtOnce } from '../schemas.ts';
import { findTouched } from './find-touched.ts';
import { findImport, importSubject, refuseWhileImporting, requireKind } from './import-rows.ts';
import { readImport } from './read-imports.ts';
import { queueImport, runImport } from './run-import.ts';

const mostNames = 5;

export async function undoImport(
  runtime: Runtime,
  { id }: { id: string },
  staff: Staff,
): Promise<Import> {
  const isQueued = await inCompany(runtime, staff.companyId, staff, (scope) =>
    beginUndo(scope, id),
  );
  if (!isQueued) await runImport(runtime, staff.companyId, id);
  return inCompany(runtime, staff.companyId, staff, (scope) => readImport(scope, { id }));
}

async function beginUndo(scope: StaffScope, id: string): Promise<boolean> {
  requireKind(scope.actor, (await findImport(scope, id)).kind);
  await refuseWhileImporting(scope);
  const row = await findImport(scope, id);
  if (row.status === 'undone') return false;
  const touched = await findTouched(scope, row);
  if (touched.length > 0) {
    const names = await namesOf(scope, touched);
    throw new AppError('IMPORT_TOUCHED', {
      total: touched.length,
      names: names.join(', '),
      reason: names.length > 0 ? 'named' : undefined,
    });
  }
  await scope.db
    .updateTable('imports')
    .set({ status: 'undoing', actorId: scope.actor.id, apiKeyId: apiKeyOf(scope.actor) })
    .where('id', '=', id)
    .execute();
  await recordChange(scope, importSubject, { verb: 'undone', id, after: { name: row.fileName } });
  const isQueued = row.created + row.updated > mostRowsAtOnce;
  await queueImport(scope, id, { isSpare: !isQueued });
  return isQueued;
}

async function namesOf(scope: StaffScope, ids: readonly string[]): Promise<string[]> {
  const rows = await scope.db
    .selectFrom('changes')
    .select('recordName')
    .distinct()
    .where(isAnyOf('recordId', ids.slice(0, 100)))
    .where('recordName', 'is not', null)
    .orderBy('recordName')
    .limit(mostNames)
    .execute();
  return rows.flatMap(({ recordName }) => recordName ?? []);
}
