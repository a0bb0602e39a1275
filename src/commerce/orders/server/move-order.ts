import type { Updateable } from 'kysely';
import { requireOwnLocation } from '#commerce/cash-register/server/till.ts';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { readTransaction } from '#commerce/finance/server/read-transactions.ts';
import {
  paymentsFor,
  type StoredPayment,
  updatePayment,
} from '#commerce/payments/server/read-payments.ts';
import { refundInBooks } from '#commerce/payments/server/refund-in-books.ts';
import { lockTill, makeSale } from '#commerce/sales/server/make-sale.ts';
import { releaseVouchers } from '#commerce/vouchers/server/holds.ts';
import { sendVoucher } from '#commerce/vouchers/server/print-voucher.ts';
import { sum } from '#core/arithmetic.ts';
import { AppError } from '#core/errors.ts';
import { pickLanguage } from '#core/languages.ts';
import type { Tables } from '#platform/database/database.ts';
import { requireRight, type Scope, type StaffScope } from '#platform/operations/scope.ts';
import type { HandOver, Order } from '../schemas.ts';
import { basketOf } from './price-cart.ts';
import { openStatuses, readOrder, recordOrder } from './read-orders.ts';

type ById = { id: string };

export async function processOrder(
  scope: Scope,
  { id, isReady }: ById & { isReady: boolean },
): Promise<Order> {
  const order = await lockOpen(scope, id);
  refuseUnpaidOnline(order);
  return update(scope, order, { status: 'processing', isReady: isReady || order.isReady });
}

/** One that is paid at pick-up becomes a sale now. */
export async function completeOrder(
  scope: StaffScope,
  { id, payments, dropCoupon, dropGiftCard }: HandOver,
): Promise<Order> {
  const order = await lockOpen(scope, id);
  refuseUnpaidOnline(order);
  if (order.transactionId && payments.length > 0)
    throw new AppError('ORDER_REFUSED', { reason: 'paid' });
  if (order.transactionId) return update(scope, order, completed(scope));

  requireRight(scope.actor, 'finance.sell');
  const couponCode = dropCoupon ? null : order.couponCode;
  const giftCardAmount = dropGiftCard ? 0 : order.giftCardAmount;
  // The ordered price holds even if the listed one has risen, and that is no discount of hers.
  const actor = { ...scope.actor, rights: [...scope.actor.rights, 'finance.discount' as const] };
  const sale = await sell({ ...scope, actor }, { ...order, couponCode, giftCardAmount }, payments);
  return update(scope, order, {
    ...completed(scope),
    couponCode,
    giftCardAmount,
    amount: order.subtotal - sum(sale.lines.map(({ discount }) => discount)),
    transactionId: sale.id,
  });
}

export async function cancelOrder(scope: Scope, { id }: ById): Promise<Order> {
  const order = await lockOpen(scope, id);
  if (order.transactionId) throw new AppError('ORDER_REFUSED', { reason: 'paid' });
  for (const payment of await paymentsFor(scope, { orderId: id }))
    if (payment.status === 'waiting')
      await updatePayment(scope, payment.id, { status: 'released' });
  await releaseVouchers(scope, id);
  return update(scope, order, { status: 'cancelled' });
}

/** The money goes back the way it came, and the goods to the shelf. `followSale` then moves the order. */
export async function refundOrder(
  scope: StaffScope,
  { id, reason }: ById & { reason: string },
): Promise<Order> {
  requireRight(scope.actor, 'finance.storno');
  await lockTill(scope);
  const { transactionId, status } = await readOrder(scope, { id });
  if (!transactionId) throw new AppError('ORDER_REFUSED', { reason: 'unpaid' });
  if (status === 'refunded') throw new AppError('ALREADY_REVERSED');
  await refundInBooks(scope, transactionId, reason);
  return readOrder(scope, { id });
}

export async function sellPaidOrder(
  scope: Scope,
  { payment }: { payment: StoredPayment },
): Promise<void> {
  if (!payment.orderId) return;
  const { transactionId } = await sellOnline(scope, payment.orderId, [
    { method: 'stripe', amount: payment.amount },
  ]);
  await updatePayment(scope, payment.id, { transactionId });
}

/** `payments` are what its gift card leaves. */
export async function sellOnline(
  scope: Scope,
  id: string,
  payments: HandOver['payments'],
): Promise<Order> {
  const order = await lockOpen(scope, id);
  const { id: transactionId } = await sell(scope, order, payments);
  // Gift cards go by email, so there is nothing to pick up.
  const isDelivered = order.items.every(({ productId }) => !productId);
  return update(scope, order, { transactionId, ...(isDelivered && completed(scope)) });
}

export async function dropUnpaidOrder(
  scope: Scope,
  { payment }: { payment: StoredPayment },
): Promise<void> {
  if (payment.orderId) await cancelOrder(scope, { id: payment.orderId });
}

/** A storno, a full refund or an undo in the books moves the order too, wherever it was made. */
export async function followSale(
  scope: Scope,
  { transaction }: { transaction: Transaction },
): Promise<void> {
  if (transaction.role === 'original') return;
  const row = await scope.db
    .selectFrom('orders')
    .select(['id', 'completedAt', 'isReady'])
    .where('transactionId', '=', transaction.saleId)
    .executeTakeFirst();
  if (!row) return;
  const order = await readOrder(scope, row);
  const sale = await readTransaction(scope, { id: transaction.saleId });
  if (sale.status === 'refunded' || sale.reversal === 'reversed')
    await update(scope, order, { status: 'refunded' });
  else if (order.status === 'refunded') {
    const open = row.isReady ? 'processing' : 'received';
    await update(scope, order, { status: row.completedAt ? 'completed' : open });
  }
}

async function sell(
  scope: Scope,
  order: Order,
  payments: HandOver['payments'],
): Promise<Transaction> {
  // A card's code is as good as money, so it is no part of `Order`.
  const {
    email,
    language,
    giftCardCode: code,
  } = await scope.db
    .selectFrom('orders')
    .select(['email', 'language', 'giftCardCode'])
    .where('id', '=', order.id)
    .executeTakeFirstOrThrow();
  const amount = order.giftCardAmount;
  await releaseVouchers(scope, order.id);
  const sale = await makeSale(scope, {
    ...basketOf(order),
    payments: code && amount > 0 ? [{ method: 'voucher', code, amount }, ...payments] : payments,
    customerId: order.customerId,
    description: `#${order.number}`,
  });
  for (const { voucherId: id } of scope.isSilent ? [] : sale.lines)
    if (id) await sendVoucher(scope, { id, email, language: pickLanguage([language]) });
  return sale;
}

async function lockOpen(scope: Scope, id: string): Promise<Order> {
  await lockTill(scope);
  const order = await readOrder(scope, { id });
  await requireOwnLocation(scope, order.locationId);
  if (!openStatuses.some((status) => status === order.status)) throw new AppError('ORDER_REFUSED');
  return order;
}

function refuseUnpaidOnline({ payment, transactionId }: Order): void {
  if (payment === 'online' && !transactionId)
    throw new AppError('ORDER_REFUSED', { reason: 'unpaid' });
}

function completed(scope: Scope): Updateable<Tables['orders']> {
  return { status: 'completed', completedAt: scope.now.toISOString() };
}

async function update(
  scope: Scope,
  before: Order,
  columns: Updateable<Tables['orders']>,
): Promise<Order> {
  await scope.db
    .updateTable('orders')
    .set({ ...columns, updatedAt: scope.now.toISOString() })
    .where('id', '=', before.id)
    .execute();
  return recordOrder(scope, before.id, before);
}
