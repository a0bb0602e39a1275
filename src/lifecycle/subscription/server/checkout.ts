// Stripe is read afresh before a purchase is granted, so its webhook, the return page and the sweep may come in any order.
import { randomUUID } from 'node:crypto';
import { Stripe } from 'stripe';
import { askStripe, stripeClient, stripeLocale } from '#commerce/payments/server/stripe.ts';
import { isSame, unique } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { readCompanyBilling } from '#organisation/company/server/sellers.ts';
import { readEmployee } from '#organisation/employees/server/read-employees.ts';
import { lockSubscription } from '#organisation/entitlements/server/periods.ts';
import { brokenConstraint, searchTextOf } from '#platform/database/queries.ts';
import { createdNow, inCompany, type StaffScope, system } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import { taxFor } from '../rules/tax.ts';
import { lineDates, lineTitle } from '../rules/wording.ts';
import { billingCurrency, type Checkout, type Order, subscriptionPath } from '../schemas.ts';
import { cancelPurchase, grantPurchase } from './grant-purchase.ts';
import { sellerOf, stripeKeyOf, wordsIn } from './operator.ts';
import {
  announceSubscription,
  findOpenPurchase,
  type Purchase,
  readPurchase,
} from './purchases.ts';
import { quoteOrder } from './read-subscription.ts';

type Draft = Pick<
  Purchase,
  | 'id'
  | 'kind'
  | 'description'
  | 'lines'
  | 'amount'
  | 'vatRate'
  | 'vatCategory'
  | 'seller'
  | 'buyer'
  | 'language'
>;

const sessionSeconds = 3600;

/** An earlier unpaid purchase is closed first, so that nothing can be paid for twice. */
export async function startPurchase(
  runtime: Runtime,
  order: Order,
  staff: Staff,
): Promise<Checkout> {
  const { companyId } = staff;
  const work = <Result>(run: (scope: StaffScope) => Promise<Result>): Promise<Result> =>
    inCompany(runtime, companyId, staff, run);
  // In this order: one that is granted in between is then either priced in, or found to be paid.
  const earlier = await work(findOpenPurchase);
  const draft = await work((scope) => draftPurchase(scope, order));
  const closed = earlier && (await followPurchase(runtime, companyId, earlier.id, { close: true }));
  if (closed?.status === 'paid') throw new AppError('PURCHASE_REFUSED', { reason: 'justPaid' });

  const session = await atStripe(runtime, ({ checkout }) =>
    checkout.sessions.create(sessionOf(runtime, companyId, draft)),
  );
  // If this fails, nobody has been given the session's address, so it cannot be paid.
  await work(async (scope) => {
    // A location may have been added while Stripe was asked.
    await lockSubscription(scope);
    if (!isSame(await quoteOrder(scope, order), { lines: draft.lines, amount: draft.amount }))
      throw new AppError('PURCHASE_REFUSED', { reason: 'changed' });
    await scope.db
      .insertInto('subscriptionPurchases')
      .values({
        ...draft,
        lines: JSON.stringify(draft.lines),
        seller: JSON.stringify(draft.seller),
        buyer: JSON.stringify(draft.buyer),
        sessionId: session.id,
        searchText: searchTextOf(draft.description),
        ...createdNow(scope),
      })
      .execute()
      .catch(explainSecondPurchase);
    await announceSubscription(scope);
  });
  return { id: draft.id, status: 'pending', url: session.url };
}

/** Brings a purchase in step with its session. With `close`, one that is still open is ended first. */
export async function followPurchase(
  runtime: Runtime,
  companyId: string,
  id: string,
  { close = false } = {},
): Promise<Checkout> {
  const { sessionId, invoiceNumber } = await inCompany(runtime, companyId, system, (scope) =>
    readPurchase(scope, id),
  );
  if (invoiceNumber) return { id, status: 'paid', url: null };

  const session = await atStripe(runtime, async ({ checkout: { sessions } }) => {
    const read = (): Promise<Stripe.Checkout.Session> => sessions.retrieve(sessionId);
    const found = await read().catch(unlessMissing);
    // Expiring fails if it has been paid this very moment.
    return close && found?.status === 'open' ? sessions.expire(sessionId).catch(read) : found;
  });
  if (session?.payment_status === 'paid') {
    await inCompany(runtime, companyId, system, (scope) => grantPurchase(scope, id));
    return { id, status: 'paid', url: null };
  }
  if (session && session.status !== 'expired') return { id, status: 'pending', url: session.url };
  await inCompany(runtime, companyId, system, (scope) => cancelPurchase(scope, id));
  return { id, status: 'cancelled', url: null };
}

async function draftPurchase(scope: StaffScope, order: Order): Promise<Draft> {
  const quote = await quoteOrder(scope, order);
  const seller = sellerOf(scope.settings);
  const { billing } = await readCompanyBilling(scope);
  if (!seller || !billing) throw new AppError('BILLING_DATA_MISSING');
  const { companyName, address, zip, city, country, vatCountry, vatNumber } = billing;
  const tax = taxFor({ ...seller, vatRate: scope.settings.DAYBOOK_OPERATOR_VAT }, billing);
  const { defaultLanguage: language } = await readCompany(scope);
  const t = wordsIn(language);
  return {
    ...quote,
    ...tax,
    id: randomUUID(),
    kind: order.kind,
    language,
    description: [
      ...unique(quote.lines.map(({ plan }) => t(`plans.${plan}`))),
      ...('months' in order ? [t('months', { count: order.months })] : []),
    ].join(', '),
    seller,
    buyer: {
      name: companyName,
      address,
      zip,
      city,
      country,
      taxNumber: tax.vatCategory === 'AE' ? `${vatCountry}${vatNumber}` : billing.taxNumber,
      email: billing.contactEmail ?? (await readEmployee(scope, scope.actor)).email,
    },
  };
}

function sessionOf(
  { settings, clock }: Runtime,
  companyId: string,
  { id, lines, buyer, language }: Draft,
): Stripe.Checkout.SessionCreateParams {
  const back = `${settings.publicUrl}${subscriptionPath}?purchase=${id}`;
  return {
    mode: 'payment',
    allowed_payment_method_types: ['card'],
    line_items: lines.map((line) => ({
      quantity: 1,
      price_data: {
        currency: billingCurrency,
        unit_amount: line.amount,
        product_data: {
          name: lineTitle(wordsIn(language), { ...line, note: null }),
          description: lineDates(line, language) || undefined,
        },
      },
    })),
    client_reference_id: id,
    metadata: { companyId, purchaseId: id },
    customer_email: buyer.email ?? undefined,
    locale: stripeLocale(language),
    expires_at: Math.ceil(clock().getTime() / 1000) + sessionSeconds,
    success_url: back,
    cancel_url: `${back}&cancelled=true`,
  };
}

/** The account is the operator's, so a company is not told what is wrong with it. */
async function atStripe<Result>(
  runtime: Runtime,
  call: (stripe: Stripe) => Promise<Result>,
): Promise<Result> {
  const key = stripeKeyOf(runtime.settings);
  if (!key) throw new AppError('PURCHASE_REFUSED');
  try {
    return await askStripe(runtime, () => call(stripeClient(runtime.settings, key)));
  } catch (error) {
    throw error instanceof AppError
      ? new AppError('PURCHASE_REFUSED', { reason: 'provider' })
      : error;
  }
}

/** The operator has changed accounts, as from test to live. */
function unlessMissing(error: unknown): undefined {
  if (error instanceof Stripe.errors.StripeError && error.statusCode === 404) return undefined;
  throw error;
}

function explainSecondPurchase(error: unknown): never {
  throw brokenConstraint(error) === 'subscription_purchases_one_open'
    ? new AppError('PURCHASE_REFUSED', { reason: 'busy' })
    : error;
}
