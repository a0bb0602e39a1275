import type { PricedCart } from '#commerce/orders/schemas.ts';
import { cancelOrder, sellOnline } from '#commerce/orders/server/move-order.ts';
import { placeOrder } from '#commerce/orders/server/place-order.ts';
import { priceCart } from '#commerce/orders/server/price-cart.ts';
import { holdForPayment } from '#commerce/payments/server/hold.ts';
import { AppError } from '#core/errors.ts';
import { defaultLanguage } from '#core/languages.ts';
import { type Scope, system } from '#platform/operations/scope.ts';
import { admitBooker } from '#storefront/booking/server/admit-booker.ts';
import type { NewOrder, OwnOrder, PublicCart } from '../schemas.ts';
import { enterShop, openOrder, toOwnOrder } from './read-shop.ts';

export async function quoteCart(scope: Scope, cart: PublicCart): Promise<PricedCart> {
  await enterShop(scope, cart.locationId);
  return priceCart(scope, cart, cart.language ?? null);
}

export async function orderOnline(scope: Scope, request: NewOrder): Promise<OwnOrder> {
  const { payments } = await enterShop(scope, request.locationId);
  if (!payments.includes(request.payment))
    throw new AppError('ORDER_REFUSED', { reason: 'payment' });
  const { customerId, booker } = await admitBooker(scope, request.locationId, request);
  const buyer = {
    customerName: booker.name,
    email: booker.email,
    language: booker.language ?? defaultLanguage,
  };
  const order = await placeOrder(scope, { ...request, ...buyer, customerId });
  const amount = order.amount - order.giftCardAmount;
  if (order.payment === 'online' && amount === 0)
    return toOwnOrder(scope, await sellOnline({ ...scope, actor: system }, order.id, []));
  const own = await toOwnOrder(scope, order);
  if (order.payment !== 'online') return own;
  const { id: orderId, locationId, currency, number } = order;
  const payment = await holdForPayment(scope, {
    ...buyer,
    kind: 'order',
    title: `#${number}`,
    orderId,
    locationId,
    currency,
    amount,
    returnUrl: own.url,
  });
  return { ...own, payment };
}

export async function cancelOwnOrder(
  scope: Scope,
  { token }: { token: string },
): Promise<OwnOrder> {
  return toOwnOrder(scope, await cancelOrder(scope, await openOrder(scope, token)));
}
