import { sql } from 'kysely';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { sum } from '#core/arithmetic.ts';
import { AppError } from '#core/errors.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import {
  findPayments,
  paymentsFor,
  recordPayment,
  refundedOf,
  type StoredPayment,
  updatePayment,
} from './read-payments.ts';
import { queueRefund } from './refunds.ts';

/** Keeps Stripe in step with the desk. Money that was only noted as `stripe` by hand is left alone. */
export async function followTill(
  scope: Scope,
  { transaction }: { transaction: Transaction },
): Promise<void> {
  if (transaction.role === 'original') return waiveHold(scope, transaction);
  const amount = sum(
    transaction.payments.filter(({ method }) => method === 'stripe').map((part) => part.amount),
  );
  const payment = amount === 0 ? undefined : await paymentBehind(scope, transaction);
  if (!payment) return;
  await (transaction.role === 'undo'
    ? withdrawRefund(scope, payment, transaction)
    : sendBack(scope, payment, transaction, -amount));
}

/** What is paid at the desk during a hold is booked, and need not be paid online. */
async function waiveHold(
  scope: Scope,
  { appointmentId, participantId }: Transaction,
): Promise<void> {
  const target = appointmentId ? { appointmentId } : participantId && { participantId };
  for (const payment of target ? await paymentsFor(scope, target) : []) {
    if (payment.status !== 'waiting') continue;
    await updatePayment(scope, payment.id, { status: 'waived' });
    await runHook(scope, 'payment.confirmed', { payment });
  }
}

/** A refund of a sale can also return the online deposit that went into it. */
async function paymentBehind(
  scope: Scope,
  transaction: Transaction,
): Promise<StoredPayment | undefined> {
  const { saleId, role, appointmentId, participantId } = transaction;
  const [own] = await findPayments(scope, sql`transaction_id = ${saleId}`);
  if (own || role !== 'refund') return own;
  const [deposit] = await findPayments(
    scope,
    sql`kind = 'deposit' and status = 'paid'
      and (appointment_id = ${appointmentId} or participant_id = ${participantId})
      and exists (select from transaction_payments part where part.transaction_id = ${saleId} and part.method = 'deposit')`,
  );
  return deposit;
}

async function sendBack(
  scope: Scope,
  { id: paymentId, amount: paid }: StoredPayment,
  { id: transactionId }: Transaction,
  amount: number,
): Promise<void> {
  // What has already been refunded in Stripe's dashboard is only being booked now.
  const unbooked = await scope.db
    .selectFrom('onlineRefunds')
    .selectAll()
    .where('paymentId', '=', paymentId)
    .where('transactionId', 'is', null)
    .where('status', 'in', ['sent', 'succeeded'])
    .orderBy(sql`amount = ${amount}`, 'desc')
    .execute();
  let left = amount;
  for (const refund of unbooked) {
    if (left === 0) break;
    if (refund.amount > left) throw new AppError('CANNOT_REVERSE', { reason: 'stripeUnbooked' });
    await scope.db
      .updateTable('onlineRefunds')
      .set({ transactionId })
      .where('id', '=', refund.id)
      .execute();
    left -= refund.amount;
  }
  if (left === 0) return recordPayment(scope, paymentId, 'refunded');
  if (left > paid - (await refundedOf(scope, paymentId)))
    throw new AppError('CANNOT_REVERSE', { reason: 'stripeAmount' });
  await queueRefund(scope, { paymentId, transactionId, amount: left });
}

/** A storno can be undone only while its money is still with the company. */
async function withdrawRefund(
  scope: Scope,
  { id }: StoredPayment,
  { saleId }: Transaction,
): Promise<void> {
  const refunds = await scope.db
    .updateTable('onlineRefunds')
    .set({ status: sql`case when status in ('queued', 'failed') then 'closed' else status end` })
    .where('paymentId', '=', id)
    .where(
      sql<boolean>`transaction_id in (select id from transactions where sale_id = ${saleId} and role = 'storno')`,
    )
    .returning('status')
    .execute();
  if (refunds.some(({ status }) => status !== 'closed'))
    throw new AppError('CANNOT_UNDO_STORNO', { reason: 'stripe' });
  await recordPayment(scope, id, 'refundWithdrawn');
}
