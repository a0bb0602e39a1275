import { z } from 'zod';
import { quantitySchema, unitSchema } from '#catalogue/products/schemas.ts';
import { qualityGrades } from '#commerce/stock/rules/movement-types.ts';
import {
  goodsSchema,
  heldQuantitySchema,
  newestFirstQuerySchema,
} from '#commerce/stock/schemas.ts';
import { distinctBy } from '#core/distinct.ts';
import { rule } from '#core/problems.ts';
import {
  amountSchema,
  currencySchema,
  dateSchema,
  idSchema,
  lineSchema,
  notesSchema,
  orBlank,
  patchSchema,
  percentSchema,
} from '#core/schemas.ts';
import { priceTypes } from './rules/totals.ts';

export const openStatuses = ['draft', 'ordered', 'partial'] as const;
export const orderStatuses = [...openStatuses, 'received', 'closed', 'cancelled'] as const;

const text = z.string().nullable();
const totalsSchema = z.object({ net: z.int(), vat: z.int(), gross: z.int() });

const itemSchema = z.object({
  productId: idSchema,
  quantity: quantitySchema,
  unitPrice: amountSchema.optional().describe('By default the order’s, or the last one paid.'),
  vatRate: percentSchema.optional().describe('By default the order’s, or the product’s.'),
});
export type NewItem = z.infer<typeof itemSchema>;

const termsSchema = z.object({
  supplierId: idSchema,
  locationId: idSchema,
  currency: currencySchema,
  priceType: z.enum(priceTypes),
  notes: orBlank(notesSchema),
});

export const orderFieldsSchema = termsSchema.extend({
  expectedDate: dateSchema.nullable(),
  items: z
    .array(itemSchema)
    .min(1)
    .max(500)
    .superRefine(distinctBy((item) => item.productId, 'productId')),
});

export const newOrderSchema = orderFieldsSchema
  .partial()
  .required({ supplierId: true, locationId: true, items: true });
export type NewOrder = z.infer<typeof newOrderSchema>;

export const orderChangesSchema = orderFieldsSchema.partial().extend(patchSchema.shape);
export type OrderChanges = z.infer<typeof orderChangesSchema>;

const storedItemSchema = z.object({
  productId: z.string(),
  name: z.string(),
  unit: unitSchema,
  quantity: z.number(),
  unitPrice: z.int(),
  vatRate: z.number(),
});

const documentSchema = z.object({
  id: z.string(),
  number: z.string(),
  supplierId: text,
  supplierName: z.string(),
  locationId: z.string(),
  locationName: z.string(),
  currency: z.string(),
  priceType: z.enum(priceTypes),
  notes: text,
  totals: totalsSchema,
  createdAt: z.string(),
});

export const orderSchema = documentSchema.extend({
  status: z.enum(orderStatuses),
  automatic: z.boolean().describe('Drafted at a reorder point.'),
  expectedDate: text,
  orderedAt: text,
  supplierEmail: text,
  sentTo: text.describe('Where it was last emailed.'),
  sentAt: text,
  items: z.array(storedItemSchema.extend({ barcode: text, receivedQuantity: z.number() })),
});
export type Order = z.infer<typeof orderSchema>;

export const orderQuerySchema = newestFirstQuerySchema.extend({
  status: z.enum(orderStatuses).optional(),
});
export type OrderQuery = z.infer<typeof orderQuerySchema>;

export const newDeliverySchema = termsSchema
  .extend({
    orderId: idSchema.nullable(),
    deliveryDate: dateSchema,
    deliveryNoteNumber: orBlank(lineSchema),
    invoiceNumber: orBlank(lineSchema),
    exchangeRate: z
      .number()
      .max(1_000_000)
      .refine((value) => value > 0, rule('aboveZero'))
      .refine((value) => Number(value.toFixed(6)) === value, rule('sixDecimals'))
      .nullable()
      .describe('What one unit of `currency` costs in the company’s currency.'),
    items: z
      .array(
        itemSchema.extend({
          ...goodsSchema.partial().shape,
          rejectedQuantity: heldQuantitySchema.optional().describe('A part of the quantity.'),
        }),
      )
      .min(1)
      .max(500),
  })
  .partial()
  .required({ supplierId: true, locationId: true, items: true });
export type NewDelivery = z.infer<typeof newDeliverySchema>;

export const deliverySchema = documentSchema.extend({
  orderId: text,
  orderNumber: text,
  outcome: z.enum(['full', 'partial']),
  deliveryDate: z.string(),
  deliveryNoteNumber: text,
  invoiceNumber: text,
  homeCurrency: z.string(),
  exchangeRate: z.number(),
  homeTotals: totalsSchema,
  items: z.array(
    storedItemSchema.extend({
      rejectedQuantity: z.number(),
      batchNumber: text,
      expiryDate: text,
      qualityGrade: z.enum(qualityGrades).nullable(),
      defectReason: text,
    }),
  ),
});
export type Delivery = z.infer<typeof deliverySchema>;
export type DeliveryQuery = z.infer<typeof newestFirstQuerySchema>;

export const priceQuerySchema = termsSchema
  .pick({ currency: true, priceType: true })
  .extend({ productId: idSchema, supplierId: idSchema.optional() });
export const priceSchema = storedItemSchema.pick({ unitPrice: true, vatRate: true });
export type Price = z.infer<typeof priceSchema>;
