import { AppError, invalidField, unknownReference } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { fold } from '#core/text.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope, StaffScope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { completeRights } from '../rules/menu-levels.ts';
import {
  adminKey,
  type Category,
  type CategoryChanges,
  type CategoryDeletion,
  type NewCategory,
} from '../schemas.ts';
import { lockAccess, requireCovered } from './guard-grants.ts';
import { categorySubject, listCategories, readCategory } from './read-categories.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'permissionCategory.deleting': { categoryId: string; moveToId: string };
  }
}

export async function createCategory(scope: Scope, input: NewCategory): Promise<Category> {
  await lockAccess(scope);
  const others = await listCategories(scope);
  refuseTakenName(others, input.name);
  const { id } = await scope.db
    .insertInto('permissionCategories')
    .values({
      ...input,
      rights: completeRights(input.rights ?? []),
      key: (others.at(-1)?.key ?? adminKey) + 1,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  const after = await readCategory(scope, { id });
  requireCovered(scope, after, 'grant');
  await recordChange(scope, categorySubject, { verb: 'created', id, after });
  return after;
}

export async function updateCategory(
  scope: Scope,
  { id, expected, ...fields }: CategoryChanges,
): Promise<Category> {
  const before = await lockCategory(scope, id);
  refuseStale(before, expected);
  requireCovered(scope, before, 'grant');
  const others = (await listCategories(scope)).filter((other) => other.id !== id);
  if (fields.name) refuseTakenName(others, fields.name);
  await scope.db
    .updateTable('permissionCategories')
    .set({ ...fields, rights: completeRights(fields.rights ?? before.rights) })
    .where('id', '=', id)
    .execute();

  const after = await readCategory(scope, { id });
  requireCovered(scope, after, 'grant');
  await recordChange(scope, categorySubject, { verb: 'updated', id, before, after });
  return after;
}

export async function deleteCategory(
  scope: StaffScope,
  { id, moveToId }: CategoryDeletion,
): Promise<Done> {
  if (!scope.actor.isAdmin) throw new AppError('FORBIDDEN', { reason: 'adminOnly' });
  const before = await lockCategory(scope, id);
  await readCategory(scope, { id: moveToId }, () => unknownReference('moveToId'));
  if (moveToId === id) throw invalidField('moveToId', 'otherCategory');
  await runHook(scope, 'permissionCategory.deleting', { categoryId: id, moveToId });
  await scope.db.deleteFrom('permissionCategories').where('id', '=', id).execute();
  await recordChange(scope, categorySubject, { verb: 'deleted', id, before });
  return done;
}

async function lockCategory(scope: Scope, id: string): Promise<Category> {
  await lockAccess(scope);
  const category = await readCategory(scope, { id });
  if (category.key === adminKey) throw new AppError('ADMIN_CATEGORY_FIXED');
  return category;
}

function refuseTakenName(others: readonly Category[], name: string): void {
  if (others.some((other) => fold(other.name) === fold(name)))
    throw new AppError('CATEGORY_NAME_IN_USE', {}, { name: { rule: 'categoryName' } });
}
