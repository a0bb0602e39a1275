import { AppError } from '#core/errors.ts';
import { adminKey, rightsOf } from '#organisation/permissions/server/rights-of.ts';
import { lock } from '#platform/database/locks.ts';
import type { Scope, StaffScope } from '#platform/operations/scope.ts';

/** Call it before locking the employee's row: two Admins may be removing each other. */
export async function refuseLastAdmin(scope: Scope, employeeId: string): Promise<void> {
  await lock(scope, 'last-admin');
  const admins = await scope.db
    .selectFrom('employees')
    .innerJoin('permissionCategories', 'permissionCategories.id', 'employees.permissionCategoryId')
    .select('employees.id')
    .where('key', '=', adminKey)
    .where('employees.active', '=', true)
    .where('archivedAt', 'is', null)
    .where('passwordHash', 'is not', null)
    .execute();
  if (admins.length === 1 && admins[0]?.id === employeeId) throw new AppError('LAST_ADMIN');
}

/** Nobody may take over or shut out a colleague who holds a right that they lack. */
export async function requireNoLesserRights(scope: StaffScope, employeeId: string): Promise<void> {
  if (scope.actor.isAdmin) return;
  const category = await scope.db
    .selectFrom('employees')
    .innerJoin('permissionCategories', 'permissionCategories.id', 'employees.permissionCategoryId')
    .select(['key', 'permissionCategories.active', 'rights'])
    .where('employees.id', '=', employeeId)
    .executeTakeFirst();
  if (
    category &&
    (category.key === adminKey ||
      rightsOf(category).some((right) => !scope.actor.rights.includes(right)))
  ) {
    throw new AppError('FORBIDDEN');
  }
}
