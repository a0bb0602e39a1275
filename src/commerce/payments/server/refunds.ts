import { sql } from 'kysely';
import type { Stripe } from 'stripe';
import { z } from 'zod';
import { lockBooks } from '#commerce/cash-register/server/till.ts';
import { AppError, notFound } from '#core/errors.ts';
import { type Done, done, idSchema } from '#core/schemas.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { stripeFactor } from '../rules/amounts.ts';
import type { RefundRemedy } from '../schemas.ts';
import { findPayments, readPayment, recordPayment, type StoredPayment } from './read-payments.ts';
import { refundInBooks } from './refund-in-books.ts';
import { findConnection, isRefusal } from './stripe.ts';
import { tellDesk, tellPayer, translator } from './tell-people.ts';

type Status = 'sent' | 'succeeded' | 'failed';

export const refundJob = defineJob({
  name: 'send-refund',
  payload: z.string(),
  run: async ({ runtime, companyId }, id): Promise<void> => {
    if (companyId) await sendRefund(runtime, companyId, id);
  },
});

export async function queueRefund(
  scope: Scope,
  refund: { paymentId: string; transactionId: string | null; amount: number },
): Promise<void> {
  const { id } = await scope.db
    .insertInto('onlineRefunds')
    .values({ ...refund, status: 'queued', createdAt: scope.now.toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await scope.jobs.queue(scope, refundJob, id);
  await recordPayment(scope, refund.paymentId, 'refunding');
}

/** The refund's id is its idempotency key, so a retry cannot pay twice. */
export async function sendRefund(runtime: Runtime, companyId: string, id: string): Promise<void> {
  const claim = await inCompany(runtime, companyId, system, async (scope) => {
    await lockBooks(scope);
    const refund = await scope.db
      .updateTable('onlineRefunds')
      .set({ status: 'sent' })
      .where('id', '=', id)
      .where('status', 'in', ['queued', 'sent'])
      .where('stripeId', 'is', null)
      .returning(['paymentId', 'amount'])
      .executeTakeFirst();
    return refund && { ...refund, payment: await readPayment(scope, refund.paymentId) };
  });
  if (!claim) return;
  const { payment, amount } = claim;
  const connection = await findConnection(runtime, companyId, payment.accountId);
  const request = { payment_intent: payment.paymentIntent ?? '' };
  const answer = await (async () => {
    if (!connection) return undefined;
    const { stripe, options } = connection;
    // Stripe forgets a key after a day, and an earlier try may have got through unheard.
    const { data } = await stripe.refunds.list({ ...request, limit: 100 }, options);
    return (
      data.find(({ metadata }) => metadata?.refundId === id) ??
      stripe.refunds.create(
        { ...request, amount: amount * stripeFactor(payment.currency), metadata: { refundId: id } },
        { ...options, idempotencyKey: id },
      )
    );
  })().catch((error: unknown) => {
    if (isRefusal(error)) return undefined;
    throw error;
  });
  await inCompany(runtime, companyId, system, (scope) =>
    settleRefund(scope, payment, id, answer ? statusOf(answer) : 'failed', answer?.id),
  );
}

function statusOf({ status }: Stripe.Refund): Status {
  if (status === 'failed' || status === 'canceled') return 'failed';
  return status === 'succeeded' ? status : 'sent';
}

/** It only moves forward. Even one that succeeded can fail weeks later. */
async function settleRefund(
  scope: Scope,
  payment: StoredPayment,
  id: string,
  status: Status,
  stripeId?: string,
): Promise<void> {
  await lockBooks(scope);
  const before = await scope.db
    .selectFrom('onlineRefunds')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (before?.status !== 'sent' && !(before?.status === 'succeeded' && status === 'failed')) return;
  // One that never reached the books leaves nothing to put right.
  const isHarmless = status === 'failed' && !before.transactionId;
  await scope.db
    .updateTable('onlineRefunds')
    .set({ status: isHarmless ? 'closed' : status, stripeId })
    .where('id', '=', id)
    .execute();
  await recordPayment(scope, payment.id, 'refunded');
  if (status === 'failed') await tellDesk(scope, 'refundFailed', payment, before.amount);
  else if (!before.stripeId)
    await tellPayer(scope, payment.status === 'late' ? 'late' : 'refunded', payment, before.amount);
}

/** Reads a payment's refunds from Stripe: how ours have fared, and any made in its dashboard. */
export async function syncRefunds(
  runtime: Runtime,
  companyId: string,
  intent: string,
): Promise<void> {
  const work = <Result>(run: (scope: Scope) => Promise<Result>): Promise<Result> =>
    inCompany(runtime, companyId, system, run);
  const [payment] = await work((scope) => findPayments(scope, sql`payment_intent = ${intent}`));
  const connection = payment && (await findConnection(runtime, companyId, payment.accountId));
  if (!payment || !connection) return;
  const { stripe, options } = connection;
  const { data } = await stripe.refunds.list({ payment_intent: intent, limit: 100 }, options);

  for (const refund of data) {
    const ownId = idSchema.safeParse(refund.metadata?.refundId).data;
    const amount = Math.round(refund.amount / stripeFactor(payment.currency));
    const status = statusOf(refund);
    const isNew = await work(async (scope) => {
      await lockBooks(scope);
      const known = await scope.db
        .selectFrom('onlineRefunds')
        .select('id')
        .where((eb) => eb('stripeId', '=', refund.id).or('id', '=', ownId ?? null))
        .executeTakeFirst();
      if (known) await settleRefund(scope, payment, known.id, status, refund.id);
      if (known || status === 'failed') return false;
      await scope.db
        .insertInto('onlineRefunds')
        .values({
          paymentId: payment.id,
          amount,
          status,
          stripeId: refund.id,
          createdAt: scope.now.toISOString(),
        })
        .execute();
      await recordPayment(scope, payment.id, 'refunded');
      return true;
    });
    if (isNew)
      await work(async (scope) => {
        const reason = translator(payment.language)('reasons.dashboard');
        await refundInBooks(scope, payment.transactionId ?? '', reason, { amount });
        await tellDesk(scope, 'refundBooked', payment, amount);
      }).catch((error: unknown) => {
        if (!(error instanceof AppError)) throw error;
        return work((scope) => tellDesk(scope, 'refundUnbooked', payment, amount));
      });
  }
}

export async function remedyRefund(scope: Scope, { id, remedy }: RefundRemedy): Promise<Done> {
  await lockBooks(scope);
  const { status, ...refund } = await scope.db
    .selectFrom('onlineRefunds')
    .select(['status', 'paymentId', 'transactionId', 'amount'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  if (status !== 'failed') throw new AppError('ONLINE_PAYMENT_REFUSED', { reason: 'notFailed' });
  await scope.db
    .updateTable('onlineRefunds')
    .set({ status: 'closed' })
    .where('id', '=', id)
    .execute();
  await (remedy === 'retry'
    ? queueRefund(scope, refund)
    : recordPayment(scope, refund.paymentId, 'refundClosed'));
  return done;
}
