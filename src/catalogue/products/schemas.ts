import { z } from 'zod';
import { marketSchema, vatSchema } from '#catalogue/pricing/schemas.ts';
import { rule } from '#core/problems.ts';
import {
  amountSchema,
  lineSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
} from '#core/schemas.ts';
import { units } from './rules/units.ts';

export const unitSchema = z.enum(units);
export const quantitySchema = z
  .number()
  .max(1_000_000)
  .refine((value) => value > 0, rule('aboveZero'))
  .refine((value) => Number(value.toFixed(3)) === value, rule('threeDecimals'));

export const productFieldsSchema = z.object({
  name: nameSchema,
  unit: unitSchema,
  content: z
    .object({ quantity: quantitySchema, unit: unitSchema })
    .nullable()
    .describe('What one unit holds, such as 500 ml. Services use it in this unit.'),
  price: amountSchema,
  localPrices: z.array(marketSchema.extend({ price: amountSchema })).max(200),
  ...vatSchema.shape,
  description: orBlank(notesSchema),
  barcode: orBlank(lineSchema),
  stockable: z.boolean(),
  webshop: z.boolean(),
  active: z.boolean(),
});
export type ProductFields = z.infer<typeof productFieldsSchema>;

export const newProductSchema = productFieldsSchema.partial().required({ name: true, unit: true });
export type NewProduct = z.infer<typeof newProductSchema>;

export const productChangesSchema = productFieldsSchema.partial().extend(patchSchema.shape);
export type ProductChanges = z.infer<typeof productChangesSchema>;

export const productSchema = productFieldsSchema.extend({
  id: z.string(),
  description: z.string().nullable(),
  barcode: z.string().nullable(),
  vatExemptionReason: z.string().nullable(),
});
export type Product = z.infer<typeof productSchema>;

export const productQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name', 'price']).default('name'),
});
export type ProductQuery = z.infer<typeof productQuerySchema>;

export const productOptionSchema = productSchema.pick({
  id: true,
  name: true,
  unit: true,
  content: true,
  barcode: true,
  stockable: true,
  active: true,
});
