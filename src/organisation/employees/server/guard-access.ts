import { AppError } from '#core/errors.ts';
import { adminKey } from '#organisation/permissions/schemas.ts';
import { lockAccess, requireCovered } from '#organisation/permissions/server/guard-grants.ts';
import { isSelf, type Scope, type StaffScope } from '#platform/operations/scope.ts';
import { isEmployeeField, rightToSet } from '../rules/field-rights.ts';
import type { EmployeeFields } from '../schemas.ts';

/** Refuses the fields that were sent without their right, and names them. */
export function requireFieldRights(
  { actor }: StaffScope,
  input: Partial<EmployeeFields>,
  { isNew = false } = {},
): void {
  const refused = Object.keys(input)
    .filter(isEmployeeField)
    .filter(
      (field) => input[field] !== undefined && !actor.rights.includes(rightToSet(field, isNew)),
    );
  if (refused.length > 0)
    throw new AppError(
      'FORBIDDEN',
      {},
      Object.fromEntries(refused.map((field) => [field, { rule: 'noRight' }])),
    );
}

/** It calls `lockAccess`, because two Admins may be removing each other. */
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
  if (isSelf(scope.actor, employeeId)) return;
  const category = await scope.db
    .selectFrom('employees')
    .innerJoin('permissionCategories', 'permissionCategories.id', 'employees.permissionCategoryId')
    .select(['key', 'rights', 'ownCalendarOnly'])
    .where('employees.id', '=', employeeId)
    .executeTakeFirst();
  if (category) requireCovered(scope, category, 'colleague');
}
