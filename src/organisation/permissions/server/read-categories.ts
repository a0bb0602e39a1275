import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import { notificationAreasSchema } from '#core/notifications.ts';
import { alphabetical } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import type { Category } from '../schemas.ts';
import { rightsOf } from './rights-of.ts';

export const categorySubject: Subject = {
  name: 'permissionCategory',
  message: 'PERMISSIONS',
  // Someone who has just lost every right must hear of it too.
  audience: 'signedIn',
  affectsAccess: true,
};

/** Has every open screen read its rights again, after an employee has changed category. */
export function announceAccessChange(scope: Scope): Promise<void> {
  return announce(scope, {
    message: { type: `${categorySubject.message}_UPDATE`, ids: [] },
    recheckAccess: true,
  });
}

export async function listCategories(scope: Scope): Promise<Category[]> {
  const rows = await scope.db
    .selectFrom('permissionCategories')
    .select(['id', 'key', 'name', 'active', 'rights', 'ownCalendarOnly', 'notificationAreas'])
    .select((eb) =>
      jsonArrayFrom(
        eb
          .selectFrom('employees')
          .select(['employees.id', 'employees.name'])
          .whereRef('permissionCategoryId', '=', 'permissionCategories.id')
          .where('archivedAt', 'is', null)
          .orderBy(alphabetical('employees.name')),
      ).as('employees'),
    )
    .orderBy('key')
    .execute();
  return rows.map((row) => ({
    ...row,
    notificationAreas: notificationAreasSchema.parse(row.notificationAreas),
    rights: rightsOf({ ...row, active: true }).filter((right) => right !== 'admin'),
  }));
}

export async function readCategory(
  scope: Scope,
  { id }: { id: string },
  missing: () => Error = notFound,
): Promise<Category> {
  const category = (await listCategories(scope)).find((candidate) => candidate.id === id);
  if (!category) throw missing();
  return category;
}
