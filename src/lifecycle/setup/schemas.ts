import { z } from 'zod';
import { currencySchema, languageSchema, nameSchema, percentSchema } from '#core/schemas.ts';
import { newLocationSchema } from '#organisation/locations/schemas.ts';

export const setupSchema = z.object({
  defaultCurrency: currencySchema,
  defaultLanguage: languageSchema,
  baseVat: percentSchema,
  location: newLocationSchema.extend({
    zip: nameSchema.min(3).max(20),
    address: nameSchema.min(5),
    openingHours: newLocationSchema.shape.openingHours.refine(
      (periods) => periods.length > 0,
      'noOpenDay',
    ),
  }),
});
export type Setup = z.infer<typeof setupSchema>;
