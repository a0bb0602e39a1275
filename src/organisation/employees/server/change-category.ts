import { unknownReference } from '#core/errors.ts';
import { requireCovered } from '#organisation/permissions/server/guard-grants.ts';
import { readCategory } from '#organisation/permissions/server/read-categories.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { employeeSubject } from './read-employees.ts';

/** Call `lockAccess` first, so that the category can neither grow nor go meanwhile. */
export async function requireGrantable(scope: Scope, id: string): Promise<void> {
  const missing = (): Error => unknownReference('permissionCategoryId');
  requireCovered(scope, await readCategory(scope, { id }, missing), 'grant');
}

/** Empties a category that is being deleted. Deleted employees are left with none. */
export async function leaveCategory(
  scope: Scope,
  { categoryId, moveToId }: { categoryId: string; moveToId: string },
): Promise<void> {
  const members = scope.db.updateTable('employees').where('permissionCategoryId', '=', categoryId);
  await members.set({ permissionCategoryId: null }).where('archivedAt', 'is not', null).execute();
  const moved = await members.set({ permissionCategoryId: moveToId }).returning('id').execute();
  for (const { id } of moved) {
    await recordChange(scope, employeeSubject, {
      verb: 'updated',
      id,
      before: { permissionCategoryId: categoryId },
      after: { permissionCategoryId: moveToId },
    });
  }
}
