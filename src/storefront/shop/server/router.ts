import { pricedCartSchema } from '#commerce/orders/schemas.ts';
import { byTokenSchema } from '#storefront/booking/schemas.ts';
import { reading, writing } from '#storefront/booking/server/limits.ts';
import { publicOperation } from '#storefront/booking/server/public-operation.ts';
import {
  newOrderSchema,
  ownOrderSchema,
  publicCartSchema,
  shelfQuerySchema,
  shelfSchema,
} from '../schemas.ts';
import { cancelOwnOrder, orderOnline, quoteCart } from './order-online.ts';
import { openOrder, readShelf, toOwnOrder } from './read-shop.ts';

export const shopRouter = {
  shelf: publicOperation({
    method: 'GET',
    path: '/public/{slug}/shop',
    summary: 'What can be ordered for pick-up at a location',
    limit: reading,
    input: shelfQuerySchema,
    output: shelfSchema,
    run: readShelf,
  }),
  quote: publicOperation({
    method: 'POST',
    path: '/public/{slug}/shop/quote',
    summary: 'Price a basket with its coupon and gift card',
    // It tells whether a code exists.
    limit: writing,
    input: publicCartSchema,
    output: pricedCartSchema,
    run: quoteCart,
  }),
  place: publicOperation({
    method: 'POST',
    path: '/public/{slug}/orders',
    status: 201,
    summary: 'Place an order',
    limit: writing,
    idempotent: true,
    input: newOrderSchema,
    output: ownOrderSchema,
    run: orderOnline,
  }),
  order: publicOperation({
    method: 'GET',
    path: '/public/{slug}/orders/{token}',
    summary: 'Read an order by the last part of its url',
    limit: reading,
    input: byTokenSchema,
    output: ownOrderSchema,
    run: async (scope, { token }) => toOwnOrder(scope, await openOrder(scope, token)),
  }),
  cancel: publicOperation({
    method: 'POST',
    path: '/public/{slug}/orders/{token}/cancel',
    summary: 'Cancel an order that has not been paid',
    limit: writing,
    input: byTokenSchema,
    output: ownOrderSchema,
    run: cancelOwnOrder,
  }),
};
