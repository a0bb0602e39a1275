import { invalidField, notFound } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { brokenConstraint } from '#platform/database/queries.ts';
import { archive, lockRow } from '#platform/operations/archive.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { ServiceCategory } from '../schemas.ts';
import { serviceSubject } from './read-services.ts';

export const categorySubject: Subject = { ...serviceSubject, name: 'serviceCategory' };

export function findCategories(scope: Scope): Promise<ServiceCategory[]> {
  return scope.db
    .selectFrom('serviceCategories')
    .select(['id', 'name'])
    .where('archivedAt', 'is', null)
    .orderBy('sortOrder')
    .orderBy('id')
    .execute();
}

export async function createCategory(
  scope: Scope,
  { id, name }: { id?: string; name: string },
): Promise<ServiceCategory> {
  const { last } = await scope.db
    .selectFrom('serviceCategories')
    .select((eb) => eb.fn.max('sortOrder').as('last'))
    .executeTakeFirstOrThrow();
  const after = await scope.db
    .insertInto('serviceCategories')
    .values({ id, name, sortOrder: (last ?? 0) + 1 })
    .returning(['id', 'name'])
    .executeTakeFirstOrThrow()
    .catch(explainName);
  await recordChange(scope, categorySubject, { verb: 'created', id: after.id, after });
  return after;
}

export async function renameCategory(
  scope: Scope,
  after: ServiceCategory,
): Promise<ServiceCategory> {
  const { id, name } = after;
  const before = await lockCategory(scope, id);
  await scope.db
    .updateTable('serviceCategories')
    .set({ name })
    .where('id', '=', id)
    .execute()
    .catch(explainName);
  await recordChange(scope, categorySubject, { verb: 'updated', id, before, after });
  return after;
}

export async function deleteCategory(scope: Scope, { id }: { id: string }): Promise<Done> {
  const before = await lockCategory(scope, id);
  await scope.db
    .updateTable('services')
    .set({ categoryId: null })
    .where('categoryId', '=', id)
    .execute();
  await archive(scope, 'serviceCategories', id);
  await recordChange(scope, categorySubject, { verb: 'deleted', id, before });
  return done;
}

async function lockCategory(scope: Scope, id: string): Promise<ServiceCategory> {
  await lockRow(scope, 'serviceCategories', id);
  const category = (await findCategories(scope)).find((other) => other.id === id);
  if (!category) throw notFound();
  return category;
}

function explainName(error: unknown): never {
  throw brokenConstraint(error) === 'service_categories_name'
    ? invalidField('name', 'categoryExists')
    : error;
}
