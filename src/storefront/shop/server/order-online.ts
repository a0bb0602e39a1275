import type { PricedCart } from '#commerce/orders/schemas.ts';
import { cancelOrder } from '#commerce/orders/server/move-order.ts';
import { placeOrder } from '#commerce/orders/server/place-order.ts';
import { priceCart } from '#commerce/orders/server/price-cart.ts';
import { holdForPayment } from '#commerce/payments/server/hold.ts';
import { AppError } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { matchGuest } from '#relations/customers/server/match-guest.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import { signedInCustomerId } from '#storefront/booking/server/signed-in.ts';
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
  const { name: customerName, email } = request.customer;
  const language = request.language ?? (await readCompany(scope)).defaultLanguage;
  const ownId = signedInCustomerId(scope);
  const customer = ownId
    ? await readCustomer(scope, { id: ownId })
    : await matchGuest(scope, { ...request.customer, language });
  if (customer.status === 'blocked') throw new AppError('ORDER_REFUSED', { reason: 'closed' });

  const buyer = { customerName, email, language };
  const order = await placeOrder(scope, { ...request, ...buyer, customerId: customer.id });
  const own = await toOwnOrder(scope, order);
  if (order.payment !== 'online') return own;
  const { id: orderId, locationId, currency, amount, number } = order;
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
