import type { Updateable } from 'kysely';
import { requireWhole } from '#commerce/cash-register/server/till.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Tables } from '#platform/database/database.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type DepositSettings, type PaymentSettings, paymentSettingsSchema } from '../schemas.ts';

export const webhookPath = '/webhooks/stripe';

const subject: Subject = { name: 'paymentSettings', message: 'PAYMENTS', audience: 'company.view' };
const defaults = {
  status: 'none',
  accountId: null,
  asksDeposits: true,
  depositPercent: null,
  depositAmount: null,
  holdMinutes: 15,
};

export async function readPaymentSettings(scope: Scope): Promise<PaymentSettings> {
  const { publicUrl, DAYBOOK_STRIPE_SECRET_KEY: platformKey } = scope.settings;
  const row = await scope.db.selectFrom('paymentSettings').selectAll().executeTakeFirst();
  const method = platformKey && !row?.sealedKey ? 'connect' : 'ownKey';
  // The operator may have taken away the key that a connected account needs.
  const isCutOff = method === 'ownKey' && !row?.sealedKey;
  const isUnreadable = scope.secrets.isForeign(row?.sealedKey);
  return paymentSettingsSchema.parse({
    ...defaults,
    ...row,
    ...((isCutOff || isUnreadable) && { status: 'none' }),
    isUnreadable,
    method,
    webhookUrl: `${publicUrl}${webhookPath}/${scope.companyId}`,
    currency: (await readCompany(scope)).defaultCurrency,
  });
}

export function takesDeposits({ status, asksDeposits }: PaymentSettings): boolean {
  return status === 'active' && asksDeposits;
}

export async function saveDepositSettings(
  scope: Scope,
  changes: Partial<DepositSettings>,
): Promise<PaymentSettings> {
  const { defaultCurrency } = await readCompany(scope);
  requireWhole(changes.depositAmount ?? 0, defaultCurrency, 'depositAmount');
  return writeSettings(scope, changes);
}

/** A connected account is remembered, so that its refunds go on and connecting again finds it. */
export async function disconnect(scope: Scope): Promise<PaymentSettings> {
  const { method } = await readPaymentSettings(scope);
  const forgotten = { accountId: null, sealedKey: null, sealedWebhookSecret: null };
  return writeSettings(scope, { status: 'none', ...(method === 'ownKey' && forgotten) });
}

export async function writeSettings(
  scope: Scope,
  changes: Updateable<Tables['paymentSettings']>,
): Promise<PaymentSettings> {
  const before = await readPaymentSettings(scope);
  const columns = { ...changes, companyId: scope.companyId };
  await scope.db
    .insertInto('paymentSettings')
    .values(columns)
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet(columns))
    .execute();
  const after = await readPaymentSettings(scope);
  await recordChange(scope, subject, { verb: 'updated', id: scope.companyId, before, after });
  return after;
}
