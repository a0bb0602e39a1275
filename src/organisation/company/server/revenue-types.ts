import { AppError, invalidField, notFound } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { alphabetical, brokenConstraint } from '#platform/database/queries.ts';
import { archive, lockRow } from '#platform/operations/archive.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { revenueKeys, type RevenueType } from '../schemas.ts';
import { companySubject } from './read-company.ts';

const subject: Subject = { ...companySubject, name: 'revenueType' };

export async function addBuiltInRevenueTypes(scope: Scope): Promise<void> {
  await scope.db
    .insertInto('revenueTypes')
    .values(revenueKeys.map((key) => ({ key })))
    .execute();
}

/** The built-in types, then the company's own by name. */
export async function findRevenueTypes(scope: Scope): Promise<RevenueType[]> {
  const types = await scope.db
    .selectFrom('revenueTypes')
    .select(['id', 'key', 'name'])
    .where('archivedAt', 'is', null)
    .orderBy(alphabetical('name'))
    .execute();
  const rank = ({ key }: RevenueType): number =>
    key ? revenueKeys.indexOf(key) : revenueKeys.length;
  return types.toSorted((first, second) => rank(first) - rank(second));
}

export async function createRevenueType(
  scope: Scope,
  input: { name: string },
): Promise<RevenueType> {
  const after = await scope.db
    .insertInto('revenueTypes')
    .values(input)
    .returning(['id', 'key', 'name'])
    .executeTakeFirstOrThrow()
    .catch(explainName);
  await recordChange(scope, subject, { verb: 'created', id: after.id, after });
  return after;
}

export async function renameRevenueType(
  scope: Scope,
  { id, name }: { id: string; name: string },
): Promise<RevenueType> {
  const before = await lockType(scope, id);
  const update = scope.db.updateTable('revenueTypes').set({ name }).where('id', '=', id);
  await update.execute().catch(explainName);
  const after = { ...before, name };
  await recordChange(scope, subject, { verb: 'updated', id, before, after });
  return after;
}

export async function deleteRevenueType(scope: Scope, { id }: { id: string }): Promise<Done> {
  const before = await lockType(scope, id);
  if (before.key) throw new AppError('REVENUE_TYPE_BUILT_IN');
  await archive(scope, 'revenueTypes', id);
  await recordChange(scope, subject, { verb: 'deleted', id, before });
  return done;
}

async function lockType(scope: Scope, id: string): Promise<RevenueType> {
  await lockRow(scope, 'revenueTypes', id);
  const type = (await findRevenueTypes(scope)).find((other) => other.id === id);
  if (!type) throw notFound();
  return type;
}

function explainName(error: unknown): never {
  throw brokenConstraint(error) === 'revenue_types_name'
    ? invalidField('name', 'listedTwice')
    : error;
}
