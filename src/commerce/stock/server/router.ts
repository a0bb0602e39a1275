import { z } from 'zod';
import { allOf, byIdSchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import {
  exportSchema,
  levelQuerySchema,
  levelSchema,
  locationQuerySchema,
  movementQuerySchema,
  movementSchema,
  newMovementSchema,
  overviewSchema,
  productStockSchema,
  settingsChangesSchema,
} from '../schemas.ts';
import { exportLevels, exportMovements } from './export-stock.ts';
import { allLevels, listLevels, readOverview, readProductStock } from './read-levels.ts';
import { listMovements, readMovement } from './read-movements.ts';
import { recordMovement } from './record-movement.ts';
import { saveSettings } from './save-settings.ts';

const unpaged = { page: true, rowsPerPage: true } as const;

export const stockRouter = {
  overview: operation({
    method: 'GET',
    path: '/stock/overview',
    summary: 'The value at cost, and how many products have each label',
    right: 'stock.view',
    input: locationQuerySchema.pick({ locationId: true }),
    output: overviewSchema,
    run: readOverview,
  }),
  levels: operation({
    method: 'GET',
    path: '/stock/levels',
    summary: 'List products with their stock',
    right: 'stock.view',
    input: levelQuerySchema,
    output: pageOf(levelSchema),
    run: listLevels,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/stock',
    summary: 'Every product’s quantity and label, for lists of products',
    right: 'stock.view',
    input: locationQuerySchema.pick({ locationId: true }),
    output: allOf(levelSchema.pick({ id: true, unit: true, quantity: true, label: true })),
    run: async (scope, input) => ({ data: await allLevels(scope, input) }),
  }),
  ofProduct: operation({
    method: 'GET',
    path: '/stock/products/{id}',
    summary: 'A product’s stock, batches and settings at each location',
    right: 'stock.view',
    input: byIdSchema,
    output: productStockSchema,
    run: readProductStock,
  }),
  saveSettings: operation({
    method: 'PATCH',
    path: '/stock/products/{id}/locations/{locationId}',
    summary: 'Change a product’s limits and reordering at a location',
    right: 'stock.edit',
    input: settingsChangesSchema,
    output: productStockSchema,
    run: saveSettings,
  }),
  movements: operation({
    method: 'GET',
    path: '/stock/movements',
    summary: 'List stock movements',
    right: 'stock.view',
    input: movementQuerySchema,
    output: pageOf(movementSchema),
    run: listMovements,
  }),
  movement: operation({
    method: 'GET',
    path: '/stock/movements/{id}',
    summary: 'Read a stock movement',
    right: 'stock.view',
    input: byIdSchema,
    output: movementSchema,
    run: readMovement,
  }),
  move: operation({
    method: 'POST',
    path: '/stock/movements',
    status: 201,
    idempotent: true,
    summary: 'Record a stock movement',
    right: 'stock.edit',
    input: newMovementSchema,
    output: movementSchema,
    run: recordMovement,
  }),
  exportLevels: operation({
    method: 'GET',
    path: '/stock/exports/levels',
    summary: 'Download stock levels',
    right: 'stock.export',
    input: levelQuerySchema.omit(unpaged).extend(exportSchema.shape),
    output: z.file(),
    run: exportLevels,
  }),
  exportMovements: operation({
    method: 'GET',
    path: '/stock/exports/movements',
    summary: 'Download stock movements',
    right: 'stock.export',
    input: movementQuerySchema.omit(unpaged).extend(exportSchema.shape),
    output: z.file(),
    run: exportMovements,
  }),
};
