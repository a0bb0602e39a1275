import { z } from 'zod';
import { dateSchema, idSchema, spreadsheetFormatSchema } from '#core/schemas.ts';

export const formatShape = { format: spreadsheetFormatSchema.default('csv') };

export const visitExportSchema = z.object({
  ...formatShape,
  locationId: idSchema.optional(),
  from: dateSchema.optional(),
  to: dateSchema.optional(),
});
export type VisitExport = z.infer<typeof visitExportSchema>;

export const companyDeletionSchema = z.object({
  name: z.string().max(200).describe('The company’s name, typed as a confirmation.'),
  currentPassword: z.string().min(1).max(200),
});
export type CompanyDeletion = z.infer<typeof companyDeletionSchema>;
