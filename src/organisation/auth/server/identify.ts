// Signing in comes before the company is known, so these two look across companies.
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { adminKey } from '#organisation/permissions/schemas.ts';
import { rightsOf } from '#organisation/permissions/server/rights-of.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import { hashToken } from '#platform/secrets.ts';

export const sessionMinutes = 30 * minutesPerDay;
// Use is noted this rarely, so that reading does not cost a write.
const renewalMinutes = 10;

export async function identify(runtime: Runtime, token: string): Promise<Staff | null> {
  const db = systemScope(runtime.database);
  const now = runtime.clock();
  const session = await db
    .selectFrom('sessions')
    .innerJoin('employees', (join) =>
      join
        .onRef('employees.companyId', '=', 'sessions.companyId')
        .onRef('employees.id', '=', 'sessions.employeeId'),
    )
    .leftJoin('permissionCategories as category', (join) =>
      join
        .onRef('category.companyId', '=', 'employees.companyId')
        .onRef('category.id', '=', 'employees.permissionCategoryId'),
    )
    .select([
      'sessions.id',
      'sessions.companyId',
      'employeeId',
      'lastUsedAt',
      'key',
      'category.active',
      'rights',
      'ownCalendarOnly',
    ])
    .where('tokenHash', '=', hashToken(token))
    .where('lastUsedAt', '>', minutesAfter(now, -sessionMinutes))
    .where('employees.active', '=', true)
    .where('archivedAt', 'is', null)
    .executeTakeFirst();
  if (!session) return null;

  if (session.lastUsedAt < minutesAfter(now, -renewalMinutes)) {
    await db
      .updateTable('sessions')
      .set({ lastUsedAt: now.toISOString() })
      .where('tokenHash', '=', hashToken(token))
      .execute();
  }
  return {
    kind: 'employee',
    id: session.employeeId,
    companyId: session.companyId,
    sessionId: session.id,
    isAdmin: session.key === adminKey,
    rights: rightsOf(session),
    ownCalendarOnly: session.ownCalendarOnly === true,
  };
}

export type Account = {
  id: string;
  companyId: string;
  companyName: string;
  passwordHash: string | null;
};

/** Everyone with this address who can sign in, in any company. */
export function findAccounts(runtime: Runtime, email: string): Promise<Account[]> {
  return systemScope(runtime.database)
    .selectFrom('employees')
    .innerJoin('companies', 'companies.id', 'employees.companyId')
    .select(['employees.id', 'companyId', 'companies.name as companyName', 'passwordHash'])
    .where('employees.email', '=', email)
    .where('passwordHash', 'is not', null)
    .where('employees.active', '=', true)
    .where('archivedAt', 'is', null)
    .orderBy('companies.name')
    .execute();
}
