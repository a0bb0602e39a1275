import { AppError } from '#core/errors.ts';
import type { RequestContext } from '#platform/operations/operation.ts';
import { countHit, forgetHits } from '#platform/operations/rate-limit.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import type { Login, SignedIn } from '../schemas.ts';
import { type Account, findAccounts, identify } from './identify.ts';
import { isPassword } from './passwords.ts';
import { readSession, startSession } from './sessions.ts';

export async function logIn(request: RequestContext, login: Login): Promise<SignedIn> {
  const { runtime } = request;
  // The tight limit is per address too, so that a stranger cannot easily lock someone out.
  const attemptsKey = `login ${login.email} ${request.address}`;
  await countHit(runtime, attemptsKey, { hits: 10, minutes: 15 });
  await countHit(runtime, `login ${login.email}`, { hits: 200, minutes: 60 });
  const account = await findAccount(runtime, login);
  await forgetHits(runtime, attemptsKey);

  const token = await inCompany(runtime, account.companyId, system, (scope) =>
    startSession(scope, account.id),
  );
  return enterWith(request, token);
}

/** Hands a new session to the caller. */
export async function enterWith(request: RequestContext, token: string): Promise<SignedIn> {
  const { runtime } = request;
  const staff = await identify(runtime, token);
  if (!staff) throw new AppError('INVALID_CREDENTIALS');
  request.setSessionCookie?.(token);
  return { token, ...(await inCompany(runtime, staff.companyId, staff, readSession)) };
}

async function findAccount(
  runtime: Runtime,
  { email, password, companyId }: Login,
): Promise<Account> {
  const accounts = (await findAccounts(runtime, email)).filter(
    (account) => !companyId || account.companyId === companyId,
  );
  if (accounts.length === 0) await isPassword(null, password);
  const fits = await Promise.all(
    accounts.map((account) => isPassword(account.passwordHash, password)),
  );
  const [first, ...others] = accounts.filter((_, index) => fits[index]);

  if (!first) throw new AppError('INVALID_CREDENTIALS');
  if (others.length > 0) {
    throw new AppError('COMPANY_CHOICE_REQUIRED', {
      companies: [first, ...others].map((account) => ({
        id: account.companyId,
        name: account.companyName,
      })),
    });
  }
  return first;
}
