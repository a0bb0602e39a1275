// What services and products share about prices.
import { z } from 'zod';
import { currencySchema, idSchema, lineSchema, orBlank, percentSchema } from '#core/schemas.ts';
import { vatCategories } from '#core/vat.ts';

export const vatSchema = z.object({
  vatRate: percentSchema,
  vatCategory: z.enum(vatCategories).nullable().describe('Null: the company’s.'),
  vatExemptionReason: orBlank(lineSchema).describe('Null: the company’s.'),
});
export type Vat = z.infer<typeof vatSchema>;

/** Where a local price holds. */
export const marketSchema = z.object({
  locationId: idSchema.nullable().describe('Null: every location.'),
  currency: currencySchema.nullable().describe('Null: the company’s default currency.'),
});
export type Market = z.infer<typeof marketSchema>;
