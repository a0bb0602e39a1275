import { adminRights, allRights, type Right } from '#core/rights.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { adminKey } from '../schemas.ts';

/** An employee's category, from a left join: all null when she has none. */
type JoinedCategory = { key: number | null; active: boolean | null; rights: string[] | null };

export function rightsOf(category: JoinedCategory): readonly Right[] {
  if (category.key === adminKey) return adminRights;
  return category.active ? allRights.filter((right) => category.rights?.includes(right)) : [];
}

export async function createAdminCategory(scope: Scope): Promise<string> {
  const { id } = await scope.db
    .insertInto('permissionCategories')
    .values({
      key: adminKey,
      name: 'Admin',
      notificationAreas: ['ownAppointments', 'failedMessages'],
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** The ids of the active employees who hold a right. */
export async function employeesWith(scope: Scope, right: Right): Promise<string[]> {
  const rows = await scope.db
    .selectFrom('employees')
    .innerJoin('permissionCategories as category', 'category.id', 'employees.permissionCategoryId')
    .select(['employees.id', 'key', 'category.active', 'rights'])
    .where('employees.active', '=', true)
    .where('archivedAt', 'is', null)
    .execute();
  return rows.filter((row) => rightsOf(row).includes(right)).map(({ id }) => id);
}
