import { AppError } from '#core/errors.ts';
import { idSchema } from '#core/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { RequestContext } from '#platform/operations/operation.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import { hashToken } from '#platform/secrets.ts';
import type { Invitation, SignedIn } from '../schemas.ts';
import { setPassword } from './change-password.ts';
import { enterWith } from './log-in.ts';
import { startSession } from './sessions.ts';

type Invited = { id: string; name: string; email: string };

export function readInvitation(
  request: RequestContext,
  { token }: { token: string },
): Promise<Invitation> {
  return withInvited(request, token, async (scope, { name, email }) => ({
    name,
    email,
    companyName: (await readCompany(scope)).name,
  }));
}

/** Setting the password spends the link. */
export async function acceptInvitation(
  request: RequestContext,
  { token, password }: { token: string; password: string },
): Promise<SignedIn> {
  const sessionToken = await withInvited(request, token, async (scope, { id }) => {
    await setPassword(scope, id, password);
    return startSession(scope, id);
  });
  return enterWith(request, sessionToken);
}

/** A token begins with its company's id. */
async function withInvited<Result>(
  { runtime }: RequestContext,
  token: string,
  work: (scope: Scope, invited: Invited) => Promise<Result>,
): Promise<Result> {
  const companyId = idSchema.safeParse(token.split('_')[0]).data;
  if (!companyId) throw new AppError('INVALID_INVITATION');
  return inCompany(runtime, companyId, system, async (scope) => {
    const invited = await scope.db
      .selectFrom('employees')
      .select(['id', 'name', 'email'])
      .where('invitationHash', '=', hashToken(token))
      .where('invitationExpiresAt', '>', scope.now.toISOString())
      .where('archivedAt', 'is', null)
      .forUpdate()
      .executeTakeFirstOrThrow(() => new AppError('INVALID_INVITATION'));
    return work(scope, invited);
  });
}
