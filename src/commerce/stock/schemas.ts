import { z } from 'zod';
import { quantitySchema, unitSchema } from '#catalogue/products/schemas.ts';
import { rule } from '#core/problems.ts';
import {
  amountSchema,
  dateSchema,
  idSchema,
  lineSchema,
  listQuerySchema,
  notesSchema,
  orBlank,
  patchSchema,
  spreadsheetFormatSchema,
} from '#core/schemas.ts';
import { manualTypes, movementTypes, qualityGrades } from './rules/movement-types.ts';
import { stockLabels } from './rules/quantities.ts';

/** Unlike a movement's quantity, it may be 0. */
export const heldQuantitySchema = z
  .number()
  .min(0)
  .max(1_000_000)
  .refine((value) => Number(value.toFixed(3)) === value, rule('threeDecimals'));

/** What is known of goods as they arrive. */
export const goodsSchema = z.object({
  batchNumber: orBlank(lineSchema),
  expiryDate: dateSchema.nullable(),
  qualityGrade: z.enum(qualityGrades).nullable(),
  defectReason: orBlank(lineSchema),
});

const text = z.string().nullable();
const costSchema = z
  .number()
  .nullable()
  .describe('Net, in minor units of the company’s currency. An average may have decimals.');

export const newMovementSchema = z
  .object({
    type: z.enum(manualTypes),
    productId: idSchema,
    quantity: quantitySchema,
    fromLocationId: idSchema.nullable(),
    toLocationId: idSchema.nullable(),
    unitPrice: amountSchema.nullable().describe('The net cost of one unit that comes in.'),
    supplierId: idSchema.nullable(),
    ...goodsSchema.shape,
    reference: orBlank(lineSchema),
    notes: orBlank(notesSchema),
    purchaseOrderNumber: orBlank(lineSchema),
    deliveryNoteNumber: orBlank(lineSchema),
    invoiceNumber: orBlank(lineSchema),
    documentationRequired: z
      .boolean()
      .describe('Refuse it without a document number. Dealings with a supplier always need one.'),
  })
  .partial()
  .required({ type: true, productId: true, quantity: true });
export type NewMovement = z.infer<typeof newMovementSchema>;

export const movementSchema = z.object({
  id: z.string(),
  type: z.enum(movementTypes),
  productId: z.string(),
  productName: z.string(),
  unit: unitSchema,
  quantity: z.number(),
  shortage: z.number().describe('What a service needed beyond what was there.'),
  unitPrice: costSchema,
  locationName: z.string(),
  fromLocationId: text,
  toLocationId: text,
  toLocationName: text,
  supplierId: text,
  supplierName: text,
  batches: z.array(z.object({ batchNumber: text, expiryDate: text, quantity: z.number() })),
  reference: text,
  notes: text,
  purchaseOrderNumber: text,
  deliveryNoteNumber: text,
  invoiceNumber: text,
  qualityGrade: z.enum(qualityGrades).nullable(),
  defectReason: text,
  documentationRequired: z.boolean(),
  saleId: text,
  transactionId: text,
  employeeName: text,
  createdAt: z.string().describe('At the location’s offset.'),
});
export type Movement = z.infer<typeof movementSchema>;

/** The fields that are shown and exported just as they are. */
export const movementTexts = [
  'supplierName',
  'reference',
  'purchaseOrderNumber',
  'deliveryNoteNumber',
  'invoiceNumber',
  'defectReason',
  'notes',
  'employeeName',
] as const;

/** What every stock list takes. Without a location it covers them all. */
export const locationQuerySchema = listQuerySchema.extend({ locationId: idSchema.optional() });
export const newestFirstQuerySchema = locationQuerySchema.extend({
  sortOrder: z.enum(['asc', 'desc']).default('desc'),
});

export const movementQuerySchema = newestFirstQuerySchema.extend({
  productId: idSchema.optional(),
  type: z.enum(movementTypes).optional(),
  from: dateSchema.optional(),
  to: dateSchema.optional(),
});
export type MovementQuery = z.infer<typeof movementQuerySchema>;

export const levelQuerySchema = locationQuerySchema.extend({
  sortBy: z.enum(['name', 'quantity', 'value']).default('name'),
  label: z.enum(stockLabels).optional(),
});
export type LevelQuery = z.infer<typeof levelQuerySchema>;

export const exportSchema = z.object({ format: spreadsheetFormatSchema.default('csv') });

export const levelSchema = z.object({
  id: z.string().describe('The product’s.'),
  name: z.string(),
  unit: unitSchema,
  quantity: z.number(),
  value: z.number().describe('At average cost, in the company’s currency.'),
  label: z.enum(stockLabels),
  inStock: z.array(
    z.object({
      locationId: z.string(),
      quantity: z.number(),
      minQuantity: z.number().nullable(),
      maxQuantity: z.number().nullable(),
    }),
  ),
});
export type Level = z.infer<typeof levelSchema>;

export const overviewSchema = z.object({
  value: z.number(),
  counts: z.record(z.enum(stockLabels), z.int()),
});
export type Overview = z.infer<typeof overviewSchema>;

export const settingsSchema = z.object({
  minQuantity: heldQuantitySchema.nullable(),
  maxQuantity: quantitySchema.nullable(),
  reorderPoint: heldQuantitySchema.nullable(),
  reorderQuantity: quantitySchema.nullable(),
  leadTimeDays: z.int().min(0).max(365).nullable(),
  preferredSupplierId: idSchema.nullable(),
  batchTracking: z.boolean(),
  autoReorder: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const settingsChangesSchema = settingsSchema
  .partial()
  .extend({ ...patchSchema.shape, locationId: idSchema });
export type SettingsChanges = z.infer<typeof settingsChangesSchema>;

export const productStockSchema = z.object({
  id: z.string(),
  name: z.string(),
  unit: unitSchema,
  stockable: z.boolean(),
  locations: z.array(
    z.object({
      locationId: z.string(),
      name: z.string(),
      quantity: z.number(),
      unitCost: costSchema,
      label: z.enum(stockLabels),
      settings: settingsSchema,
      batches: z.array(
        z.object({ id: z.string(), batchNumber: text, expiryDate: text, quantity: z.number() }),
      ),
    }),
  ),
});
export type ProductStock = z.infer<typeof productStockSchema>;
