import { AppError } from '#core/errors.ts';
import { adminKey } from '#organisation/permissions/schemas.ts';
import { lockAccess, requireCovered } from '#organisation/permissions/server/guard-grants.ts';
import type { Scope, StaffScope } from '#platform/operations/scope.ts';

/** Call it before locking the employee's row: two Admins may be removing each other. */
export async function refuseLastAdmin(scope: Scope, employeeId: string): Promise<void> {
  await lockAccess(scope);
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
  const category = await scope.db
    .selectFrom('employees')
    .innerJoin('permissionCategories', 'permissionCategories.id', 'employees.permissionCategoryId')
    .select(['key', 'rights', 'ownCalendarOnly'])
    .where('employees.id', '=', employeeId)
    .executeTakeFirst();
  if (category) requireCovered(scope, category, 'colleague');
}
