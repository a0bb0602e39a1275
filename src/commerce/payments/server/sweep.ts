import { sql } from 'kysely';
import { z } from 'zod';
import { systemScope } from '#platform/database/system-scope.ts';
import { eachCompany } from '#platform/jobs/each-company.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { syncCheckout } from './checkout.ts';
import { releaseHold } from './hold.ts';
import { findPayments, type StoredPayment, updatePayment } from './read-payments.ts';
import { sendRefund } from './refunds.ts';
import { isRefusal } from './stripe.ts';

const stuckRefundMilliseconds = 12 * 3_600_000;

const isOver = (now: Date): ReturnType<typeof sql<boolean>> =>
  sql<boolean>`((status = 'waiting' and hold_until <= ${now.toISOString()}) or (status <> 'waiting' and is_session_open))`;

/** What is due is kept in our own tables, so a restart or a day without Stripe loses nothing. */
export const sweepPaymentsJob = defineJob({
  name: 'sweep-payments',
  cron: '* * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    const db = systemScope(runtime.database);
    const now = runtime.clock();
    const due = await db
      .selectFrom('onlinePayments')
      .select('companyId')
      .distinct()
      .where(isOver(now))
      .execute();
    await eachCompany(runtime, due, (companyId) => sweepPayments(runtime, companyId));
    // These have outlasted their job's retries.
    const stuck = await db
      .selectFrom('onlineRefunds')
      .select(['companyId', 'id'])
      .where('status', 'in', ['queued', 'sent'])
      .where('stripeId', 'is', null)
      .where('createdAt', '<', new Date(now.getTime() - stuckRefundMilliseconds).toISOString())
      .execute();
    for (const { companyId, id } of stuck)
      await sendRefund(runtime, companyId, id).catch(() =>
        runtime.logger.warn({ id }, 'refund still not sent'),
      );
  },
});

export async function sweepPayments(runtime: Runtime, companyId: string): Promise<void> {
  const over = await inCompany(runtime, companyId, system, (scope) =>
    findPayments(scope, isOver(scope.now)),
  );
  for (const payment of over) await abandonPayment(runtime, payment);
}

/** Stripe is asked first, in case she has paid. Without an answer the time is freed, and a later sweep asks again. */
export async function abandonPayment(runtime: Runtime, payment: StoredPayment): Promise<void> {
  const { id, companyId } = payment;
  const isRefused = await syncCheckout(runtime, payment, { close: true }).then(
    () => false,
    (error: unknown) => {
      runtime.logger.warn({ id }, 'checkout not closed');
      return isRefusal(error);
    },
  );
  await inCompany(runtime, companyId, system, async (scope) => {
    await releaseHold(scope, id);
    if (isRefused) await updatePayment(scope, id, { isSessionOpen: false });
  });
}

/** For a connected account's event, which names no company. */
export async function findCompanyByAccount(
  runtime: Runtime,
  accountId: string,
): Promise<string | undefined> {
  const row = await systemScope(runtime.database)
    .selectFrom('paymentSettings')
    .select('companyId')
    .where('accountId', '=', accountId)
    .where('sealedKey', 'is', null)
    .executeTakeFirst();
  return row?.companyId;
}
