import { AppError } from '#core/errors.ts';
import { pickLanguage } from '#core/languages.ts';
import { type Done, done } from '#core/schemas.ts';
import { findCompanyByName } from '#organisation/company/server/find-company.ts';
import type { RequestContext } from '#platform/operations/operation.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import type { ResetAccount, SentCode } from '../schemas.ts';
import { setPassword } from './change-password.ts';
import { type Account, findAccounts } from './identify.ts';
import { sendCode, spendCode } from './verification-codes.ts';

export async function checkCompany(
  { runtime }: RequestContext,
  { companyName }: { companyName: string },
): Promise<{ companyId: string }> {
  const company = await findCompanyByName(runtime, companyName);
  if (!company) throw new AppError('COMPANY_NOT_FOUND');
  return { companyId: company.id };
}

export async function requireAccount(
  runtime: Runtime,
  { companyId, email }: ResetAccount,
): Promise<Account> {
  const account = (await findAccounts(runtime, email)).find(
    (candidate) => candidate.companyId === companyId,
  );
  if (!account) throw new AppError('USER_NOT_FOUND');
  return account;
}

export async function sendResetCode(
  request: RequestContext,
  input: ResetAccount,
): Promise<SentCode> {
  await requireAccount(request.runtime, input);
  return sendCode(request.runtime, {
    purpose: 'password-reset',
    email: input.email,
    subject: input.companyId,
    language: input.language ?? pickLanguage([request.language]),
  });
}

export async function resetPassword(
  { runtime }: RequestContext,
  { token, password }: { token: string; password: string },
): Promise<Done> {
  const { subject: companyId, email } = await spendCode(runtime, 'password-reset', token);
  const account = await requireAccount(runtime, { companyId, email });
  await inCompany(runtime, companyId, system, (scope) => setPassword(scope, account.id, password));
  return done;
}
