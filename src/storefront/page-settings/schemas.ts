import { z } from 'zod';
import { rule } from '#core/problems.ts';
import { colorSchema, lineSchema, notesSchema, orBlank, patchSchema } from '#core/schemas.ts';

export const shortestHoldMinutes = 10;

const legalSchema = orBlank(z.string().trim().max(50_000)).describe('Plain text or simple HTML.');

export const pageFieldsSchema = z.object({
  slug: z
    .string()
    .trim()
    .toLowerCase()
    .min(2)
    .max(60)
    .regex(/^[a-z\d]+(-[a-z\d]+)*$/, rule('slug'))
    .describe('The last part of the link. Former ones keep working.'),
  color: colorSchema,
  headline: orBlank(lineSchema).describe(
    'Stands under the name, and in the title and link preview.',
  ),
  welcome: orBlank(notesSchema).describe('Shown on the first screen.'),
  confirmation: orBlank(notesSchema).describe('Shown with a booking.'),
  terms: legalSchema,
  privacy: legalSchema,
  recommendTimes: z.boolean(),
  holdMinutes: z
    .int()
    .min(shortestHoldMinutes)
    .max(1440)
    .describe('How long a waiting-list offer stands.'),
});

export const pageChangesSchema = pageFieldsSchema
  .partial()
  .extend({ expected: patchSchema.shape.expected });
export type PageChanges = z.infer<typeof pageChangesSchema>;

export const pageSettingsSchema = pageFieldsSchema.extend({
  slug: z.string(),
  welcome: z.string().nullable(),
  confirmation: z.string().nullable(),
  terms: z.string().nullable(),
  privacy: z.string().nullable(),
  bookingUrl: z.string(),
});
export type PageSettings = z.infer<typeof pageSettingsSchema>;
