import { sql } from 'kysely';
import type { Product } from '#catalogue/products/schemas.ts';
import { findProducts } from '#catalogue/products/server/read-products.ts';
import { requireWhole, tillAt } from '#commerce/cash-register/server/till.ts';
import type { Basket } from '#commerce/sales/schemas.ts';
import { productPrice } from '#commerce/sales/server/load-lines.ts';
import { quoteSale } from '#commerce/sales/server/quote-sale.ts';
import { stockMode } from '#commerce/stock/server/stock-mode.ts';
import type { Hold } from '#commerce/vouchers/server/holds.ts';
import { sum } from '#core/arithmetic.ts';
import { AppError, invalidField, unknownReference } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { createTranslator } from '#platform/translate.ts';
import { orderMessages } from '../messages/all.ts';
import type { Cart, PricedCart } from '../schemas.ts';
import { openStatuses } from './read-orders.ts';
import { readShopSettings } from './settings.ts';

export const translator = createTranslator(orderMessages);

/** `available` is null for a product whose stock is not counted. */
export type Ware = Product & { available: number | null };

/** The shop's products at a location, with its prices. What unpaid orders have put aside is not available. */
export async function findWares(
  scope: Scope,
  locationId: string,
): Promise<{ currency: string; wares: Ware[] }> {
  const till = await tillAt(scope, { locationId });
  const market = { ...till, defaultCurrency: (await readCompany(scope)).defaultCurrency };
  const isCounted = (await stockMode(scope)) !== 'disabled';
  const counts = await scope.db
    .selectFrom('stockLevels')
    .select(['productId', 'quantity'])
    .where('locationId', '=', locationId)
    .unionAll(
      scope.db
        .selectFrom('orderItems')
        .innerJoin('orders', 'orders.id', 'orderId')
        .select([sql<string>`product_id`.as('productId'), sql<number>`-quantity`.as('quantity')])
        .where('locationId', '=', locationId)
        .where('status', 'in', openStatuses)
        .where('transactionId', 'is', null),
    )
    .execute();
  const wares = (await findProducts(scope)).flatMap((product): Ware[] => {
    const price = product.webshop && product.active && productPrice(product, market);
    if (!price) return [];
    const left = sum(
      counts.filter(({ productId }) => productId === product.id).map(({ quantity }) => quantity),
    );
    return [
      {
        ...product,
        price,
        available: isCounted && product.stockable ? Math.max(Math.floor(left), 0) : null,
      },
    ];
  });
  return { currency: till.currency, wares };
}

/** The till's own calculation, at the shop's prices. */
export async function priceCart(
  scope: Scope,
  cart: Cart,
  language: string | null,
): Promise<PricedCart & { giftCardCode: string | null; holds: Hold[] }> {
  const { locationId, products, giftCards } = cart;
  const { currency, wares } = await findWares(scope, locationId);
  const name = translator(language)('giftCard');
  if (products.length + giftCards.length === 0) throw invalidField('products', 'noItems');
  if (giftCards.length > 0 && !(await readShopSettings(scope)).sellsGiftCards)
    throw new AppError('NOT_FOR_SALE', { name });

  const items: PricedCart['items'] = products.map(({ productId, quantity }, index) => {
    const at = `products.${index}.productId`;
    const ware = wares.find(({ id }) => id === productId);
    if (!ware) throw unknownReference(at);
    if (products.findIndex((other) => other.productId === productId) < index)
      throw invalidField(at, 'listedTwice');
    if (quantity > (ware.available ?? Infinity))
      throw new AppError('INSUFFICIENT_STOCK', {
        productId,
        name: ware.name,
        available: ware.available,
      });
    return { productId, name: ware.name, ownerName: null, quantity, unitPrice: ware.price };
  });
  for (const [index, { amount, ownerName = null }] of giftCards.entries()) {
    requireWhole(amount, currency, `giftCards.${index}.amount`);
    items.push({ productId: null, name, ownerName, quantity: 1, unitPrice: amount });
  }

  const basket = basketOf({ items, currency, locationId, couponCode: null });
  const { toPay, lines, vouchers } = await quoteSale(scope, { ...basket, codes: cart.codes });
  const coupon = vouchers.find(({ kind }) => kind === 'coupon');
  const card = vouchers.find(({ kind }) => kind === 'giftCard');
  if (vouchers.some((each) => each !== coupon && each !== card))
    throw new AppError('VOUCHER_REFUSED', { reason: 'inShop' });
  const amount = toPay + (card?.amount ?? 0);
  return {
    items,
    currency,
    amount,
    subtotal: amount + sum(lines.map(({ discount }) => discount)),
    couponCode: coupon?.code ?? null,
    giftCardCode: card?.code ?? null,
    giftCardAmount: card?.amount ?? 0,
    holds: vouchers.map((each) => ({
      voucherId: each.id,
      amount: each === card ? each.amount : 0,
    })),
  };
}

/** The location's default discount is the till's, and does not apply here. */
export function basketOf(
  order: Pick<PricedCart, 'items' | 'currency' | 'couponCode'> & { locationId: string },
): Basket {
  return {
    locationId: order.locationId,
    currency: order.currency,
    items: order.items.map(({ productId, name, ownerName, quantity, unitPrice }) => ({
      ...(productId ? { productId } : { giftCard: { name, ownerName } }),
      quantity,
      unitPrice,
    })),
    codes: order.couponCode ? [order.couponCode] : [],
    discountPercent: 0,
    tips: [],
    payments: [],
  };
}
