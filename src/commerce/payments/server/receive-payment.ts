import { lineOf } from '#commerce/finance/rules/totals.ts';
import { postTransaction } from '#commerce/finance/server/post-transaction.ts';
import { takeDeposit } from '#commerce/sales/server/deposits.ts';
import { lockTill, makeSale } from '#commerce/sales/server/make-sale.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { releaseHold } from './hold.ts';
import { readPayment, type StoredPayment, updatePayment } from './read-payments.ts';
import { refundInBooks } from './refund-in-books.ts';
import { translator } from './tell-people.ts';

/** Books money that Stripe has taken, once. If it throws, call `returnLatePayment` in a new transaction. */
export async function receivePayment(
  scope: Scope,
  id: string,
  paymentIntent: string,
): Promise<void> {
  await lockTill(scope);
  const payment = await readPayment(scope, id);
  if (payment.status !== 'waiting') return returnLatePayment(scope, id, paymentIntent);
  await updatePayment(scope, id, { status: 'paid', paymentIntent, isSessionOpen: false });
  if (payment.kind !== 'order')
    await updatePayment(scope, id, { transactionId: (await postForVisit(scope, payment)).id });
  await runHook(scope, 'payment.confirmed', { payment });
}

function postForVisit(scope: Scope, payment: StoredPayment): Promise<{ id: string }> {
  const { kind, amount, locationId } = payment;
  const paid = {
    appointmentId: payment.appointmentId ?? undefined,
    participantId: payment.participantId ?? undefined,
    payments: [{ method: 'stripe' as const, amount }],
  };
  if (kind === 'deposit') return takeDeposit(scope, { ...paid, amount });
  const items = [{ event: true as const, quantity: 1, unitPrice: amount }];
  return makeSale(scope, { ...paid, locationId, items, discountPercent: 0, codes: [], tips: [] });
}

/** Money for what can no longer be had. The books show it come and go, as Stripe's statement will. */
export async function returnLatePayment(
  scope: Scope,
  id: string,
  paymentIntent: string,
): Promise<void> {
  await releaseHold(scope, id);
  const payment = await readPayment(scope, id);
  if (payment.paymentIntent) return updatePayment(scope, id, { isSessionOpen: false });
  const { locationId, currency, amount, title: name } = payment;
  const { id: transactionId } = await postTransaction(scope, {
    purpose: 'deposit',
    locationId,
    currency,
    guestName: payment.customerName,
    lines: [lineOf({ kind: 'deposit', name, gross: amount })],
    payments: [{ method: 'stripe', amount, voucherId: null }],
  });
  await updatePayment(scope, id, {
    // A visit that was paid at the desk stands, and only this second payment goes back.
    status: payment.status === 'waived' ? 'waived' : 'late',
    paymentIntent,
    transactionId,
    isSessionOpen: false,
  });
  await refundInBooks(scope, transactionId, translator(payment.language)('reasons.late'));
}
