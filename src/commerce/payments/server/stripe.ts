import { Stripe } from 'stripe';
import { AppError } from '#core/errors.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import type { Settings } from '#platform/settings.ts';

export type Connection = {
  stripe: Stripe;
  accountId: string;
  /** For every call about a payment. */
  options: Stripe.RequestOptions;
  isLive: boolean;
  /** Only with the company's own key. */
  webhookSecret: string | null;
};

export function stripeClient(settings: Settings, key: string): Stripe {
  const { hostname, port, protocol } = new URL(settings.DAYBOOK_STRIPE_URL);
  const isPlain = protocol === 'http:';
  return new Stripe(key, {
    host: hostname,
    port: port || (isPlain ? 80 : 443),
    protocol: isPlain ? 'http' : 'https',
    httpClient: Stripe.createFetchHttpClient(),
    timeout: 15_000,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

/** With `accountId`, nothing if the company has changed to another account since. */
export async function findConnection(
  runtime: Runtime,
  companyId: string,
  accountId?: string,
): Promise<Connection | undefined> {
  const { settings, secrets } = runtime;
  const row = await inCompany(runtime, companyId, system, ({ db }) =>
    db.selectFrom('paymentSettings').selectAll().executeTakeFirst(),
  );
  const key = row?.sealedKey ? secrets.open(row.sealedKey) : settings.DAYBOOK_STRIPE_SECRET_KEY;
  if (!row?.accountId || !key || (accountId && accountId !== row.accountId)) return undefined;
  return {
    stripe: stripeClient(settings, key),
    accountId: row.accountId,
    options: row.sealedKey ? {} : { stripeAccount: row.accountId },
    isLive: key.includes('_live_'),
    webhookSecret: row.sealedWebhookSecret && secrets.open(row.sealedWebhookSecret),
  };
}

/** Stripe has answered no, so asking again would change nothing. */
export function isRefusal(error: unknown): boolean {
  const status = error instanceof Stripe.errors.StripeError ? (error.statusCode ?? 500) : 500;
  return status < 500 && status !== 409 && status !== 429;
}

/** For a call that someone waits on. Stripe's own words can quote a key, so only its code is logged. */
export async function askStripe<Result>(
  { logger }: Runtime,
  call: () => Promise<Result>,
): Promise<Result> {
  try {
    return await call();
  } catch (error) {
    if (!(error instanceof Stripe.errors.StripeError)) throw error;
    const { type, code, param, statusCode } = error;
    logger.warn({ type, code, param, statusCode }, 'Stripe call failed');
    const refusal = statusCode === 401 ? 'key' : 'refused';
    throw new AppError('PAYMENT_PROVIDER_FAILED', isRefusal(error) ? { reason: refusal } : {});
  }
}

export function idOf(value: string | { id: string } | null | undefined): string | null {
  return typeof value === 'string' ? value : (value?.id ?? null);
}

const locales = ['en', 'hu', 'de', 'es', 'fr', 'it', 'ro', 'sk'] as const;

export function stripeLocale(language: string): (typeof locales)[number] | undefined {
  return locales.find((locale) => language.startsWith(locale));
}
