import { byIdSchema, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  handOverSchema,
  orderQuerySchema,
  orderRefundSchema,
  orderSchema,
  processingSchema,
  shopSettingsSchema,
} from '../schemas.ts';
import { cancelOrder, completeOrder, processOrder, refundOrder } from './move-order.ts';
import { listOrders, readOrder } from './read-orders.ts';
import { readShopSettings, saveShopSettings } from './settings.ts';

export const ordersRouter = {
  list: operation({
    method: 'GET',
    path: '/orders',
    summary: 'List the shop’s orders',
    right: 'orders.view',
    input: orderQuerySchema,
    output: pageOf(orderSchema),
    run: listOrders,
  }),
  get: operation({
    method: 'GET',
    path: '/orders/{id}',
    summary: 'Read an order',
    right: 'orders.view',
    input: byIdSchema,
    output: orderSchema,
    run: readOrder,
  }),
  process: operation({
    method: 'POST',
    path: '/orders/{id}/process',
    summary: 'Start on an order, or tell the customer that it is ready',
    right: 'orders.edit',
    input: processingSchema,
    output: orderSchema,
    run: processOrder,
  }),
  complete: operation({
    method: 'POST',
    path: '/orders/{id}/complete',
    summary: 'Hand an order over, and take its payment if it is unpaid',
    right: 'orders.edit',
    idempotent: true,
    input: handOverSchema,
    output: orderSchema,
    run: completeOrder,
  }),
  cancel: operation({
    method: 'POST',
    path: '/orders/{id}/cancel',
    summary: 'Cancel an unpaid order',
    right: 'orders.create',
    input: byIdSchema,
    output: orderSchema,
    run: cancelOrder,
  }),
  refund: operation({
    method: 'POST',
    path: '/orders/{id}/refund',
    summary: 'Refund a paid order',
    right: 'orders.create',
    idempotent: true,
    input: orderRefundSchema,
    output: orderSchema,
    run: refundOrder,
  }),
  settings: operation({
    method: 'GET',
    path: '/shop/settings',
    summary: 'What the shop sells, and how it is paid',
    right: 'orders.view',
    input: noInput,
    output: shopSettingsSchema,
    run: readShopSettings,
  }),
  saveSettings: operation({
    method: 'PATCH',
    path: '/shop/settings',
    summary: 'Change the shop’s settings',
    right: 'company.edit',
    input: shopSettingsSchema.partial(),
    output: shopSettingsSchema,
    run: saveShopSettings,
  }),
};
