import { AppError, unknownReference } from '#core/errors.ts';
import { pickLanguage } from '#core/languages.ts';
import { type Done, done } from '#core/schemas.ts';
import { minutesAfter } from '#core/time/dates.ts';
import { welcomeCustomer } from '#messaging/notifications/server/send-to-customer.ts';
import type { SentCode } from '#organisation/auth/schemas.ts';
import { sendCode, spendCode, verifyCode } from '#organisation/auth/server/verification-codes.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import { lock } from '#platform/database/locks.ts';
import { lockRow } from '#platform/operations/archive.ts';
import type { RequestContext } from '#platform/operations/operation.ts';
import { guest, inCompany, type Scope } from '#platform/operations/scope.ts';
import { hashToken, randomToken } from '#platform/secrets.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import { createCustomer, storeCustomer } from '#relations/customers/server/save-customer.ts';
import { requirePublicCompany } from '#storefront/booking/server/public-operation.ts';
import { customerSessionMinutes } from '#storefront/booking/server/signed-in.ts';
import type { CodeRequest, SignIn, SignInOutcome } from '../schemas.ts';

const purpose = 'customer-sign-in';

/** The answer is the same whether or not the address is known. */
export async function sendSignInCode(
  { runtime, language }: RequestContext,
  request: CodeRequest,
): Promise<SentCode> {
  const { id, name } = await requirePublicCompany(runtime, request.slug);
  return sendCode(runtime, {
    purpose,
    email: request.email,
    subject: `${id} ${name}`,
    language: pickLanguage([request.language, language]),
  });
}

/** The code proves the address. A family may share one, and a newcomer has no name yet. */
export async function signIn(
  { runtime, setCustomerCookie }: RequestContext,
  request: SignIn,
): Promise<SignInOutcome> {
  const company = await requirePublicCompany(runtime, request.slug);
  const { email, subject, language } = await verifyCode(
    runtime,
    purpose,
    request.token,
    request.code,
  );
  if (!subject.startsWith(company.id)) throw new AppError('INVALID_CODE');
  const people = await inCompany(runtime, company.id, guest, async (scope) => {
    // A mistyped number must not use the code up.
    await readPhone(scope, request.phone);
    return findPeople(scope, email);
  });
  const { customerId, name, phone } = request;
  if (customerId && people.every(({ id }) => id !== customerId))
    throw unknownReference('customerId');
  if (people.length > 1 && !customerId) return { step: 'choose', people, token: null };
  if (people.length === 0 && !name) return { step: 'introduce', people, token: null };

  await spendCode(runtime, purpose, request.token);
  const token = await inCompany(runtime, company.id, guest, async (scope) => {
    await lock(scope, `customer-contact ${email}`);
    const person =
      (await findPeople(scope, email)).find(({ id }) => id === (customerId ?? id)) ??
      (await createCustomer(scope, {
        name: name ?? email,
        email,
        phone,
        language: pickLanguage([language]),
        allowDuplicate: true,
      }));
    return startSession({ ...scope, actor: { kind: 'customer', id: person.id } }, person.id, email);
  });
  setCustomerCookie?.(token);
  return { step: 'done', people: [], token };
}

export async function signOut(
  scope: Scope,
  { customerToken = '', setCustomerCookie }: RequestContext,
): Promise<Done> {
  await scope.db
    .deleteFrom('customerSessions')
    .where('tokenHash', '=', hashToken(customerToken))
    .execute();
  setCustomerCookie?.(null);
  return done;
}

/** They go on only if the customer who is kept has the address that was proved. */
export async function moveCustomerSessions(
  scope: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  await scope.db
    .updateTable('customerSessions')
    .set({ customerId: toId })
    .where('customerId', '=', fromId)
    .execute();
}

/** The first one makes the customer registered. */
export async function startSession(
  scope: Scope,
  customerId: string,
  email: string,
): Promise<string> {
  const now = scope.now.toISOString();
  await lockRow(scope, 'customers', customerId);
  const before = await readCustomer(scope, { id: customerId });
  if (!before.registeredAt) {
    const { id, ...stored } = before;
    await storeCustomer(scope, before, { ...stored, registeredAt: now }, 'registered');
    await welcomeCustomer(scope, id);
  }
  await scope.db
    .deleteFrom('customerSessions')
    .where('lastUsedAt', '<', minutesAfter(scope.now, -customerSessionMinutes))
    .execute();
  const token = randomToken();
  await scope.db
    .insertInto('customerSessions')
    .values({ tokenHash: hashToken(token), customerId, email, lastUsedAt: now })
    .execute();
  return token;
}

function findPeople(scope: Scope, email: string): Promise<SignInOutcome['people']> {
  return scope.db
    .selectFrom('customers')
    .select(['id', 'name'])
    .where('email', '=', email)
    .where('archivedAt', 'is', null)
    .orderBy('createdAt')
    .orderBy('name')
    .execute();
}
