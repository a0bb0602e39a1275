import { readCompany } from '#organisation/company/server/read-company.ts';
import { readEntitlements } from '#organisation/entitlements/server/enforce.ts';
import type { RequestContext } from '#platform/operations/operation.ts';
import { inCompany, type Scope, type StaffScope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import { hashToken, randomToken } from '#platform/secrets.ts';
import type { Session } from '../schemas.ts';

export async function startSession(scope: Scope, employeeId: string): Promise<string> {
  const token = randomToken();
  const now = scope.now.toISOString();
  await scope.db
    .insertInto('sessions')
    .values({ employeeId, tokenHash: hashToken(token), createdAt: now, lastUsedAt: now })
    .execute();
  return token;
}

export async function readSession(scope: StaffScope): Promise<Session> {
  const company = await readCompany(scope);
  const user = await scope.db
    .selectFrom('employees')
    .select(['id', 'companyId', 'name', 'email', 'phone', 'position', 'color', 'baseLocationId'])
    .select('imageId')
    .where('id', '=', scope.actor.id)
    .executeTakeFirstOrThrow();
  return {
    user: { ...user, admin: scope.actor.isAdmin },
    rights: scope.actor.rights,
    ownCalendarOnly: scope.actor.ownCalendarOnly,
    entitlements: await readEntitlements(scope),
    company,
    firstSettings: company.firstSettings,
  };
}

export async function endSession(scope: StaffScope): Promise<void> {
  await scope.db.deleteFrom('sessions').where('id', '=', scope.actor.sessionId).execute();
  await announce(scope, { recheckAccess: true });
}

export async function endSessionsOf(
  scope: Scope,
  { employeeId }: { employeeId: string },
): Promise<void> {
  await scope.db.deleteFrom('sessions').where('employeeId', '=', employeeId).execute();
  await announce(scope, { recheckAccess: true });
}

/** The first call of the staff app, for which being signed out is no error. */
export async function readStatus({
  runtime,
  token,
}: RequestContext): Promise<{ session: Session | null; signupOpen: boolean }> {
  const staff = token ? await runtime.identify(runtime, token) : null;
  return {
    session:
      staff && !staff.isApiKey
        ? await inCompany(runtime, staff.companyId, staff, readSession)
        : null,
    signupOpen: runtime.settings.DAYBOOK_SIGNUP === 'open',
  };
}
