import { AppError, notFound, unknownReference } from '#core/errors.ts';
import { lockAccess } from '#organisation/permissions/server/guard-grants.ts';
import { readCategory } from '#organisation/permissions/server/read-categories.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { refuseApiKey, type Scope, type StaffScope } from '#platform/operations/scope.ts';
import { hashToken, randomToken } from '#platform/secrets.ts';
import type { ApiKey, IssuedApiKey, NewApiKey } from '../schemas.ts';
import { keyPrefix, makerIsAdmin } from './identify-key.ts';

const subject: Subject = {
  name: 'apiKey',
  message: 'API_KEYS',
  audience: 'admin',
  affectsAccess: true,
};

export async function createKey(scope: StaffScope, input: NewApiKey): Promise<IssuedApiKey> {
  // Otherwise a leaked key could leave others behind it.
  refuseApiKey(scope.actor);
  await lockAccess(scope);
  await readCategory(scope, { id: input.permissionCategoryId }, () =>
    unknownReference('permissionCategoryId'),
  );
  const token = `${keyPrefix}${randomToken()}`;
  const { id } = await scope.db
    .insertInto('apiKeys')
    .values({
      ...input,
      tokenHash: hashToken(token),
      ending: token.slice(-4),
      createdById: scope.actor.id,
      createdAt: scope.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordChange(scope, subject, { verb: 'created', id, after: input });
  return { ...(await readKey(scope, id)), token };
}

export async function revokeKey(scope: Scope, { id }: { id: string }): Promise<ApiKey> {
  const revoked = await scope.db
    .updateTable('apiKeys')
    .set({ revokedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .where('revokedAt', 'is', null)
    .returning('name')
    .executeTakeFirst();
  if (revoked) await recordChange(scope, subject, { verb: 'revoked', id, after: revoked });
  return readKey(scope, id);
}

/** Employees move to another category, but a program must never gain rights that way. */
export async function refuseWhileKeyed(
  scope: Scope,
  { categoryId }: { categoryId: string },
): Promise<void> {
  const names = (await listKeys(scope))
    .filter((key) => key.status !== 'revoked' && key.permissionCategoryId === categoryId)
    .map(({ name }) => name);
  if (names.length > 0) throw new AppError('CATEGORY_HAS_KEYS', { names: names.join(', ') });
}

/** Those in use first, and then the newest. */
export async function listKeys(scope: Scope): Promise<ApiKey[]> {
  const rows = await scope.db
    .selectFrom('apiKeys')
    .innerJoin('employees as maker', 'maker.id', 'apiKeys.createdById')
    .leftJoin('permissionCategories as category', 'category.id', 'apiKeys.permissionCategoryId')
    .select(['apiKeys.id', 'apiKeys.name', 'ending', 'apiKeys.permissionCategoryId'])
    .select(['apiKeys.createdAt', 'lastUsedAt', 'revokedAt', makerIsAdmin.as('works')])
    .select(['maker.name as createdByName', 'category.name as permissionCategoryName'])
    .orderBy('revokedAt', 'desc')
    .orderBy('apiKeys.createdAt', 'desc')
    .execute();
  return rows.map(({ revokedAt, works, ...key }) => ({
    ...key,
    status: revokedAt ? 'revoked' : works ? 'active' : 'paused',
  }));
}

async function readKey(scope: Scope, id: string): Promise<ApiKey> {
  const key = (await listKeys(scope)).find((candidate) => candidate.id === id);
  if (!key) throw notFound();
  return key;
}
