import { lockTill } from '#commerce/sales/server/make-sale.ts';
import { holdVouchers } from '#commerce/vouchers/server/holds.ts';
import { AppError } from '#core/errors.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import type { Cart, Order } from '../schemas.ts';
import { priceCart } from './price-cart.ts';
import { openStatuses, recordOrder } from './read-orders.ts';

const firstNumber = 1001;
const mostUnpaidOrders = 5;

type NewOrder = Cart &
  Pick<Order, 'customerId' | 'customerName' | 'payment'> & {
    email: string;
    language: string;
    notes?: string | null;
  };

/** Puts the goods and the vouchers aside. Stock and the books move when it is paid. */
export async function placeOrder(scope: Scope, request: NewOrder): Promise<Order> {
  const { locationId, customerId, customerName, email, language, notes } = request;
  const { db } = scope;
  await lockTill(scope);
  const unpaid = await db
    .selectFrom('orders')
    .select('id')
    .where('customerId', '=', customerId)
    .where('status', 'in', openStatuses)
    .where('transactionId', 'is', null)
    .execute();
  if (unpaid.length >= mostUnpaidOrders) throw new AppError('ORDER_REFUSED', { reason: 'tooMany' });

  const { items, holds, ...totals } = await priceCart(scope, request, language);
  const { last } = await db
    .selectFrom('orders')
    .select((eb) => eb.fn.max<number | null>('number').as('last'))
    .executeTakeFirstOrThrow();
  const number = last ? last + 1 : firstNumber;
  const { id } = await db
    .insertInto('orders')
    .values({
      ...totals,
      ...createdNow(scope),
      number,
      locationId,
      customerId,
      customerName,
      email,
      language,
      notes,
      payment: wayOf(totals, request.payment),
      searchText: searchTextOf(`#${number}`, customerName, ...items.map(({ name }) => name)),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('orderItems')
    .values(items.map((item, position) => ({ ...item, position, orderId: id })))
    .execute();
  await holdVouchers(scope, id, holds);
  return recordOrder(scope, id);
}

/** A gift card that covers it all pays at once, and a free order has nothing to wait for. */
function wayOf(
  { amount, giftCardAmount }: Pick<Order, 'amount' | 'giftCardAmount'>,
  asked: Order['payment'],
): Order['payment'] {
  if (amount === 0) return 'pickUp';
  return amount === giftCardAmount ? 'online' : asked;
}
