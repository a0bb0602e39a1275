import { z } from 'zod';
import { unitSchema } from '#catalogue/products/schemas.ts';
import { heldQuantitySchema, newestFirstQuerySchema } from '#commerce/stock/schemas.ts';
import { byIdSchema, idSchema, nameSchema, notesSchema, orBlank } from '#core/schemas.ts';

const statuses = ['draft', 'in_progress', 'completed', 'cancelled'] as const;

export const newInventorySchema = z.object({
  name: nameSchema,
  locationId: idSchema,
  notes: orBlank(notesSchema).optional(),
  includeZeroStock: z.boolean().optional(),
});
export type NewInventory = z.infer<typeof newInventorySchema>;

export const countSchema = byIdSchema.extend({
  productId: idSchema,
  countedQuantity: heldQuantitySchema.nullable().optional().describe('Null takes the count back.'),
  notes: orBlank(notesSchema).optional(),
});
export type Count = z.infer<typeof countSchema>;

export const scanSchema = byIdSchema.extend({ barcode: nameSchema });
export const completionSchema = byIdSchema.extend({ applyAdjustments: z.boolean().default(true) });

export const inventoryLineSchema = z.object({
  productId: z.string(),
  name: z.string(),
  barcode: z.string().nullable(),
  unit: unitSchema,
  systemQuantity: z.number().describe('When it was counted, or else now.'),
  countedQuantity: z.number().nullable(),
  isDoubtful: z.boolean().describe('Stock moved between two scans, so it must be counted again.'),
  variance: z.number().nullable(),
  varianceValue: z.number().describe('At cost, in the company’s currency.'),
  notes: z.string().nullable(),
});
export type InventoryLine = z.infer<typeof inventoryLineSchema>;

export const inventorySummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  locationId: z.string(),
  locationName: z.string(),
  notes: z.string().nullable(),
  includeZeroStock: z.boolean(),
  status: z.enum(statuses),
  adjustmentsApplied: z.boolean(),
  lineCount: z.int(),
  countedCount: z.int(),
  createdAt: z.string(),
  startedAt: z.string().nullable(),
  closedAt: z.string().nullable(),
});
export type InventorySummary = z.infer<typeof inventorySummarySchema>;

export const inventorySchema = inventorySummarySchema.extend({
  lines: z.array(inventoryLineSchema),
});
export type Inventory = z.infer<typeof inventorySchema>;

export const inventoryQuerySchema = newestFirstQuerySchema.extend({
  status: z.enum(statuses).optional(),
});
export type InventoryQuery = z.infer<typeof inventoryQuerySchema>;
