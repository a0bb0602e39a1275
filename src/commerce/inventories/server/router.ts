import { byIdSchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import {
  completionSchema,
  countSchema,
  inventoryLineSchema,
  inventoryQuerySchema,
  inventorySchema,
  inventorySummarySchema,
  newInventorySchema,
  scanSchema,
} from '../schemas.ts';
import { countProduct, scanProduct } from './count-product.ts';
import { listInventories, readInventory } from './read-inventories.ts';
import {
  cancelInventory,
  completeInventory,
  createInventory,
  startInventory,
} from './run-inventory.ts';

export const inventoriesRouter = {
  list: operation({
    method: 'GET',
    path: '/stock/inventories',
    summary: 'List inventories',
    right: 'stock.view',
    input: inventoryQuerySchema,
    output: pageOf(inventorySummarySchema),
    run: listInventories,
  }),
  get: operation({
    method: 'GET',
    path: '/stock/inventories/{id}',
    summary: 'Read an inventory with its lines',
    right: 'stock.view',
    input: byIdSchema,
    output: inventorySchema,
    run: readInventory,
  }),
  create: operation({
    method: 'POST',
    path: '/stock/inventories',
    status: 201,
    summary: 'Add an inventory as a draft',
    right: 'stock.create',
    input: newInventorySchema,
    output: inventorySchema,
    run: createInventory,
  }),
  start: operation({
    method: 'POST',
    path: '/stock/inventories/{id}/start',
    summary: 'Start counting',
    right: 'stock.edit',
    input: byIdSchema,
    output: inventorySchema,
    run: startInventory,
  }),
  count: operation({
    method: 'POST',
    path: '/stock/inventories/{id}/count',
    summary: 'Enter or take back a product’s count',
    right: 'stock.edit',
    input: countSchema,
    output: inventoryLineSchema,
    run: countProduct,
  }),
  scan: operation({
    method: 'POST',
    path: '/stock/inventories/{id}/scan',
    idempotent: true,
    summary: 'Count one more of the product with a barcode',
    right: 'stock.edit',
    input: scanSchema,
    output: inventoryLineSchema,
    run: scanProduct,
  }),
  complete: operation({
    method: 'POST',
    path: '/stock/inventories/{id}/complete',
    summary: 'Complete an inventory, with or without adjusting stock',
    right: 'stock.edit',
    input: completionSchema,
    output: inventorySchema,
    run: completeInventory,
  }),
  cancel: operation({
    method: 'POST',
    path: '/stock/inventories/{id}/cancel',
    summary: 'Cancel an inventory',
    right: 'stock.create',
    input: byIdSchema,
    output: inventorySchema,
    run: cancelInventory,
  }),
};
