import { z } from 'zod';
import { languageSchema, nameSchema, patchSchema, percentSchema } from '#core/schemas.ts';

const stockLevelSchema = z.enum(['disabled', 'basic', 'advanced']);

export const companyChangesSchema = z
  .object({
    name: nameSchema.min(2),
    defaultLanguage: languageSchema,
    baseVat: percentSchema,
    stockManagementLevel: stockLevelSchema,
    expected: patchSchema.shape.expected,
  })
  .partial();
export type CompanyChanges = z.infer<typeof companyChangesSchema>;

export const companySchema = z.object({
  id: z.string(),
  name: z.string(),
  slug: z.string(),
  bookingUrl: z.string(),
  country: z.string().nullable(),
  defaultLanguage: languageSchema,
  languages: z.array(languageSchema),
  defaultCurrency: z.string(),
  currencies: z.array(z.string()),
  baseVat: z.number(),
  stockManagementLevel: stockLevelSchema,
  firstSettings: z.boolean(),
});
export type Company = z.infer<typeof companySchema>;
