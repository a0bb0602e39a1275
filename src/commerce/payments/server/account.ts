import { AppError, invalidField } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { lock } from '#platform/database/locks.ts';
import { type Actor, inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import type { OwnKey, PaymentSettings } from '../schemas.ts';
import { readPaymentSettings, writeSettings } from './settings.ts';
import { askStripe, findConnection, stripeClient } from './stripe.ts';

/** Makes the connected account once, and a fresh link to Stripe's onboarding each time. */
export async function startOnboarding(runtime: Runtime, staff: Staff): Promise<{ url: string }> {
  const { companyId } = staff;
  const { publicUrl, DAYBOOK_STRIPE_SECRET_KEY: key } = runtime.settings;
  const [settings, company] = await inCompany(runtime, companyId, staff, async (scope) => {
    return [await readPaymentSettings(scope), await readCompany(scope)] as const;
  });
  if (!key || settings.method !== 'connect')
    throw new AppError('ONLINE_PAYMENT_REFUSED', { reason: 'method' });
  const stripe = stripeClient(runtime.settings, key);

  return askStripe(runtime, async () => {
    const { id } = settings.accountId
      ? { id: settings.accountId }
      : await stripe.accounts.create({
          email: company.email ?? undefined,
          business_profile: { name: company.name },
          metadata: { companyId },
          controller: {
            stripe_dashboard: { type: 'full' },
            fees: { payer: 'account' },
            losses: { payments: 'stripe' },
          },
        });
    // Of two people who start at once, both go on with the first one's account.
    const { accountId } = await inCompany(runtime, companyId, staff, async (scope) => {
      await lock(scope, 'payment settings');
      const now = await readPaymentSettings(scope);
      if (now.status !== 'none') return now;
      return writeSettings(scope, { accountId: now.accountId ?? id, status: 'pending' });
    });
    const page = `${publicUrl}/company/payment-systems`;
    const { url } = await stripe.accountLinks.create({
      account: accountId ?? id,
      type: 'account_onboarding',
      return_url: `${page}?stripe=returned`,
      refresh_url: `${page}?stripe=expired`,
    });
    return { url };
  });
}

export async function saveOwnKey(
  runtime: Runtime,
  { secretKey, webhookSecret }: OwnKey,
  staff: Staff,
): Promise<PaymentSettings> {
  const { method } = await inCompany(runtime, staff.companyId, staff, readPaymentSettings);
  if (method !== 'ownKey') throw new AppError('ONLINE_PAYMENT_REFUSED', { reason: 'method' });
  const account = await askStripe(runtime, () =>
    stripeClient(runtime.settings, secretKey).accounts.retrieveCurrent(),
  ).catch((error: unknown) => {
    throw error instanceof AppError && error.data.reason
      ? invalidField('secretKey', 'stripeKeyRefused')
      : error;
  });
  return inCompany(runtime, staff.companyId, staff, (scope) =>
    writeSettings(scope, {
      accountId: account.id,
      status: statusOf(account, secretKey.includes('_test_')),
      sealedKey: scope.secrets.seal(secretKey),
      sealedWebhookSecret: scope.secrets.seal(webhookSecret),
    }),
  );
}

/** Coming back from onboarding proves nothing, so Stripe is asked. */
export async function refreshAccount(
  runtime: Runtime,
  companyId: string,
  actor: Actor = system,
): Promise<PaymentSettings> {
  const connection = await findConnection(runtime, companyId);
  const account =
    connection &&
    (await askStripe(runtime, () =>
      connection.webhookSecret
        ? connection.stripe.accounts.retrieveCurrent()
        : connection.stripe.accounts.retrieve(connection.accountId),
    ));
  return inCompany(runtime, companyId, actor, async (scope) => {
    const settings = await readPaymentSettings(scope);
    if (!account || settings.status === 'none' || settings.accountId !== account.id)
      return settings;
    const isOwnTestKey = settings.method === 'ownKey' && !connection.isLive;
    return writeSettings(scope, { status: statusOf(account, isOwnTestKey) });
  });
}

/** A test key takes payments before its account is activated. */
function statusOf(
  account: { charges_enabled?: boolean },
  isOwnTestKey: boolean,
): 'active' | 'pending' {
  return account.charges_enabled || isOwnTestKey ? 'active' : 'pending';
}
