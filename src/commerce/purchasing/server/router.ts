import { z } from 'zod';
import { newestFirstQuerySchema } from '#commerce/stock/schemas.ts';
import { byIdSchema, pageOf, sendingSchema } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  deliverySchema,
  newDeliverySchema,
  newOrderSchema,
  orderChangesSchema,
  orderQuerySchema,
  orderSchema,
  priceQuerySchema,
  priceSchema,
} from '../schemas.ts';
import { nextNumber } from './numbers.ts';
import { orderPdf } from './order-pdf.ts';
import { lastPrice } from './price-items.ts';
import { listDeliveries, readDelivery } from './read-deliveries.ts';
import { listOrders, readOrder } from './read-orders.ts';
import { receiveDelivery } from './receive-delivery.ts';
import { cancelOrder, createOrder, placeOrder, updateOrder } from './save-order.ts';
import { sendOrder } from './send-order.ts';

export const purchaseOrdersRouter = {
  list: operation({
    method: 'GET',
    path: '/stock/purchase-orders',
    summary: 'List purchase orders',
    right: 'stock.view',
    input: orderQuerySchema,
    output: pageOf(orderSchema),
    run: listOrders,
  }),
  get: operation({
    method: 'GET',
    path: '/stock/purchase-orders/{id}',
    summary: 'Read a purchase order',
    right: 'stock.view',
    input: byIdSchema,
    output: orderSchema,
    run: readOrder,
  }),
  pdf: operation({
    method: 'GET',
    path: '/stock/purchase-orders/{id}/pdf',
    summary: 'Download a purchase order',
    right: 'stock.view',
    input: byIdSchema,
    output: z.file(),
    run: orderPdf,
  }),
  create: operation({
    method: 'POST',
    path: '/stock/purchase-orders',
    status: 201,
    idempotent: true,
    summary: 'Draft a purchase order',
    right: 'stock.create',
    input: newOrderSchema,
    output: orderSchema,
    run: createOrder,
  }),
  update: operation({
    method: 'PATCH',
    path: '/stock/purchase-orders/{id}',
    summary: 'Change a draft',
    right: 'stock.edit',
    input: orderChangesSchema,
    output: orderSchema,
    run: updateOrder,
  }),
  place: operation({
    method: 'POST',
    path: '/stock/purchase-orders/{id}/place',
    summary: 'Mark a draft as ordered',
    right: 'stock.create',
    input: byIdSchema,
    output: orderSchema,
    run: placeOrder,
  }),
  send: operation({
    method: 'POST',
    path: '/stock/purchase-orders/{id}/send',
    idempotent: true,
    summary: 'Email an order to its supplier, which places a draft',
    right: 'stock.create',
    input: sendingSchema,
    output: orderSchema,
    run: sendOrder,
  }),
  cancel: operation({
    method: 'POST',
    path: '/stock/purchase-orders/{id}/cancel',
    summary: 'Cancel an order, or close one that has partly arrived',
    right: 'stock.create',
    input: byIdSchema,
    output: orderSchema,
    run: cancelOrder,
  }),
  lastPrice: operation({
    method: 'GET',
    path: '/stock/last-price',
    summary: 'What was last paid for a product',
    right: 'stock.view',
    input: priceQuerySchema,
    output: priceSchema,
    run: lastPrice,
  }),
  nextNumbers: operation({
    method: 'GET',
    path: '/stock/next-numbers',
    summary: 'The numbers that the next order and delivery receipt will get',
    right: 'stock.view',
    input: noInput,
    output: z.object({ order: z.string(), delivery: z.string() }),
    run: async (scope) => ({
      order: await nextNumber(scope, 'purchaseOrders'),
      delivery: await nextNumber(scope, 'deliveries'),
    }),
  }),
};

export const deliveriesRouter = {
  list: operation({
    method: 'GET',
    path: '/stock/deliveries',
    summary: 'List delivery receipts',
    right: 'stock.view',
    input: newestFirstQuerySchema,
    output: pageOf(deliverySchema),
    run: listDeliveries,
  }),
  get: operation({
    method: 'GET',
    path: '/stock/deliveries/{id}',
    summary: 'Read a delivery receipt',
    right: 'stock.view',
    input: byIdSchema,
    output: deliverySchema,
    run: readDelivery,
  }),
  create: operation({
    method: 'POST',
    path: '/stock/deliveries',
    status: 201,
    idempotent: true,
    summary: 'Receive a delivery, with or without an order',
    right: 'stock.edit',
    input: newDeliverySchema,
    output: deliverySchema,
    run: receiveDelivery,
  }),
};
