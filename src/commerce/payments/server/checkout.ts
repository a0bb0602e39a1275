// Stripe is read afresh before every step, so webhooks, the returning customer and the sweep may come in any order.
import type { Stripe } from 'stripe';
import { lockTill } from '#commerce/sales/server/make-sale.ts';
import { AppError } from '#core/errors.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { stripeFactor } from '../rules/amounts.ts';
import { cardErrorOf } from '../rules/card-errors.ts';
import { readPayment, type StoredPayment, toOwnPayment, updatePayment } from './read-payments.ts';
import { receivePayment, returnLatePayment } from './receive-payment.ts';
import { askStripe, findConnection, idOf, stripeLocale } from './stripe.ts';
import { translator } from './tell-people.ts';

// Stripe takes no less than 30 minutes. The margin is for clocks that differ.
const shortestSessionSeconds = 35 * 60;

/** The address of Stripe's page. A payment has one session, however often it is asked for. */
export async function openCheckout(
  runtime: Runtime,
  companyId: string,
  id: string,
): Promise<string> {
  const work = <Result>(run: (scope: Scope) => Promise<Result>): Promise<Result> =>
    inCompany(runtime, companyId, system, run);
  const over = new AppError('ONLINE_PAYMENT_REFUSED', { reason: 'over' });
  const payment = await work((scope) => readPayment(scope, id));
  if (payment.status !== 'waiting' || new Date(payment.holdUntil) <= runtime.clock()) throw over;
  const connection = await findConnection(runtime, companyId, payment.accountId);
  if (!connection) throw new AppError('ONLINE_PAYMENT_REFUSED');
  const { stripe, options } = connection;

  if (payment.sessionId) {
    const session = await askStripe(runtime, () => syncCheckout(runtime, payment));
    if (!session?.url || session.status !== 'open') throw over;
    return session.url;
  }
  const { url } = await work((scope) => toOwnPayment(scope, payment));
  const session = await askStripe(runtime, () =>
    stripe.checkout.sessions.create(sessionOf(payment, url, runtime.clock()), options),
  );
  // A session that loses here is never shown to anyone, so it cannot be paid.
  const isFirst = await work(async (scope) => {
    await lockTill(scope);
    const { status, sessionId } = await readPayment(scope, id);
    if (status !== 'waiting' || sessionId) return false;
    await updatePayment(scope, id, { sessionId: session.id, isSessionOpen: true });
    return true;
  });
  return isFirst && session.url ? session.url : openCheckout(runtime, companyId, id);
}

function sessionOf(
  payment: StoredPayment,
  url: string,
  now: Date,
): Stripe.Checkout.SessionCreateParams {
  const { id, kind, title, amount, currency, language, companyId } = payment;
  const name = `${translator(language)(`kinds.${kind}`)}: ${title}`;
  return {
    mode: 'payment',
    // A slower method would outlast the hold.
    allowed_payment_method_types: ['card'],
    line_items: [
      {
        quantity: 1,
        price_data: {
          currency,
          unit_amount: amount * stripeFactor(currency),
          product_data: { name: Array.from(name).slice(0, 250).join('') },
        },
      },
    ],
    client_reference_id: id,
    metadata: { companyId, paymentId: id },
    customer_email: payment.email ?? undefined,
    locale: stripeLocale(language),
    expires_at: Math.ceil(
      Math.max(Date.parse(payment.holdUntil) / 1000, now.getTime() / 1000 + shortestSessionSeconds),
    ),
    success_url: `${url}?returned`,
    cancel_url: `${url}?returned`,
  };
}

/** Brings a payment in step with its session. With `close`, one that is still open is ended first. */
export async function syncCheckout(
  runtime: Runtime,
  { id, companyId, accountId, sessionId }: StoredPayment,
  { close = false } = {},
): Promise<Stripe.Checkout.Session | undefined> {
  if (!sessionId) return undefined;
  const work = (run: (scope: Scope) => Promise<void>): Promise<void> =>
    inCompany(runtime, companyId, system, run);
  const connection = await findConnection(runtime, companyId, accountId);
  if (!connection) {
    await work((scope) => updatePayment(scope, id, { isSessionOpen: false }));
    return undefined;
  }
  const { stripe, options } = connection;
  const read = (): Promise<Stripe.Checkout.Session> =>
    stripe.checkout.sessions.retrieve(sessionId, { expand: ['payment_intent'] }, options);
  let session = await read();
  // Expiring fails if she has paid this very moment.
  if (close && session.status === 'open')
    session = await stripe.checkout.sessions.expire(sessionId, {}, options).catch(read);

  const intent = session.payment_intent;
  const paymentIntent = idOf(intent);
  if (session.payment_status === 'paid' && paymentIntent) {
    await work((scope) => receivePayment(scope, id, paymentIntent)).catch((error: unknown) => {
      if (!(error instanceof AppError) || error.code === 'DATABASE_UNAVAILABLE') throw error;
      return work((scope) => returnLatePayment(scope, id, paymentIntent));
    });
    return session;
  }
  const decline = typeof intent === 'object' && intent?.last_payment_error;
  await work((scope) =>
    updatePayment(scope, id, {
      cardError: decline ? cardErrorOf(decline) : null,
      isSessionOpen: session.status === 'open',
    }),
  );
  return session;
}
