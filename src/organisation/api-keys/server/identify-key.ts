// A key is looked up before its company is known.
import { type RawBuilder, sql } from 'kysely';
import { minutesAfter } from '#core/time/dates.ts';
import { adminKey } from '#organisation/permissions/schemas.ts';
import { rightsOf } from '#organisation/permissions/server/rights-of.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import { hashToken } from '#platform/secrets.ts';

export const keyPrefix = 'daybook_key_';
// Use is noted this rarely, so that reading does not cost a write.
const renewalMinutes = 10;

/** Only its maker has seen a key, so it must not outlast her own access. */
export const makerIsAdmin: RawBuilder<boolean> = sql`exists (
  select from employees join permission_categories own
    on (own.company_id, own.id) = (employees.company_id, employees.permission_category_id)
  where (employees.company_id, employees.id) = (api_keys.company_id, api_keys.created_by_id)
    and own.key = ${adminKey} and employees.active and employees.archived_at is null)`;

export function isApiKey(token: string): boolean {
  return token.startsWith(keyPrefix);
}

export async function identifyKey(runtime: Runtime, token: string): Promise<Staff | null> {
  const db = systemScope(runtime.database);
  const now = runtime.clock();
  const found = await db
    .selectFrom('apiKeys')
    .innerJoin('permissionCategories as category', (join) =>
      join
        .onRef('category.companyId', '=', 'apiKeys.companyId')
        .onRef('category.id', '=', 'apiKeys.permissionCategoryId'),
    )
    .select(['apiKeys.id', 'apiKeys.companyId', 'createdById', 'lastUsedAt'])
    .select(['key', 'active', 'rights', 'ownCalendarOnly'])
    .where('tokenHash', '=', hashToken(token))
    .where('revokedAt', 'is', null)
    .where(makerIsAdmin)
    .executeTakeFirst();
  if (!found) return null;

  if ((found.lastUsedAt ?? '') < minutesAfter(now, -renewalMinutes)) {
    await db
      .updateTable('apiKeys')
      .set({ lastUsedAt: now.toISOString() })
      .where('tokenHash', '=', hashToken(token))
      .execute();
  }
  return {
    kind: 'employee',
    id: found.createdById,
    companyId: found.companyId,
    sessionId: found.id,
    isApiKey: true,
    isAdmin: found.key === adminKey,
    rights: rightsOf(found),
    ownCalendarOnly: found.ownCalendarOnly,
  };
}
