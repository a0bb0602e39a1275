import { randomUUID } from 'node:crypto';
import { AppError } from '#core/errors.ts';
import { type Language, pickLanguage } from '#core/languages.ts';
import { createCompany } from '#organisation/company/server/create-company.ts';
import { freeSlug, refuseRegistered } from '#organisation/company/server/find-company.ts';
import { createFounder } from '#organisation/employees/server/account.ts';
import { brokenConstraint } from '#platform/database/queries.ts';
import type { RequestContext } from '#platform/operations/operation.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import type { Registration, RegistrationCodeRequest, SentCode } from '../schemas.ts';
import { hashPassword } from './passwords.ts';
import { sendCode, spendCode, verifyCode } from './verification-codes.ts';

export async function sendRegistrationCode(
  request: RequestContext,
  { companyName, email, language }: RegistrationCodeRequest,
): Promise<SentCode> {
  requireOpenSignup(request.runtime);
  await refuseRegistered(request.runtime, companyName, email);
  return sendCode(request.runtime, {
    purpose: 'registration',
    email,
    subject: companyName,
    language: language ?? pickLanguage([request.language]),
  });
}

export async function register(
  request: RequestContext,
  input: Registration,
): Promise<{ companyId: string }> {
  const { runtime } = request;
  requireOpenSignup(runtime);
  const code = await verifyCode(runtime, 'registration', input.token, input.verificationCode);
  if (code.email !== input.email) throw new AppError('INVALID_CODE');
  const companyId = await foundCompany(runtime, {
    ...input,
    language: input.language ?? pickLanguage([code.language]),
  });
  await spendCode(runtime, 'registration', input.token);
  return { companyId };
}

type Founding = {
  companyName: string;
  name: string;
  email: string;
  password: string;
  language: Language;
};

/** A new company with its founder as Admin. The caller has made sure of the address. */
export async function foundCompany(runtime: Runtime, founding: Founding): Promise<string> {
  const { companyName, name, email, password, language } = founding;
  await refuseRegistered(runtime, companyName, email);
  const slug = await freeSlug(runtime, companyName);
  const passwordHash = await hashPassword(password);
  const companyId = randomUUID();
  try {
    await inCompany(runtime, companyId, system, async (scope) => {
      await createCompany(scope, {
        name: companyName,
        slug,
        founderEmail: email,
        defaultLanguage: language,
      });
      await createFounder(scope, { name, email, passwordHash, language });
    });
    return companyId;
  } catch (error) {
    // Someone took the name, the address or the slug just now. Checking again says which.
    if (/^companies_.+_key$/.test(String(brokenConstraint(error))))
      return foundCompany(runtime, founding);
    throw error;
  }
}

function requireOpenSignup(runtime: Runtime): void {
  if (runtime.settings.DAYBOOK_SIGNUP === 'closed') throw new AppError('SIGNUP_CLOSED');
}
