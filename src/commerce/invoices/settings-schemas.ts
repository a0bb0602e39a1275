import { z } from 'zod';
import { rule } from '#core/problems.ts';
import {
  emailSchema,
  idSchema,
  notesSchema,
  orBlank,
  patchSchema,
  unreadableSchema,
} from '#core/schemas.ts';
import { isNumberFormat } from './rules/number-format.ts';

export const providerNames = ['builtIn', 'billingo'] as const;
export type ProviderName = (typeof providerNames)[number];

export const providerProblems = ['unreachable', 'busy', 'key', 'subscription', 'refused'] as const;
export type ProviderProblem = (typeof providerProblems)[number];

export const numberFormatSchema = z
  .string()
  .trim()
  .max(40)
  .refine(isNumberFormat, rule('numberFormat'));

const apiKeySchema = orBlank(
  z
    .string()
    .trim()
    .max(200)
    .regex(/^[!-~]+$/, rule('invalid')),
);

export const settingsFieldsSchema = z.object({
  provider: z.enum(providerNames),
  numberFormat: numberFormatSchema,
  paymentDays: z.int().min(0).max(365),
  footer: orBlank(notesSchema.max(500)),
  sendByEmail: z.boolean().describe('Whether the form proposes to email a new invoice.'),
  billingoBlockId: z.int().min(1).max(2_000_000_000).nullable(),
  apiKey: apiKeySchema.describe('It is never returned. Left blank, the stored one is kept.'),
});
export type SettingsFields = z.infer<typeof settingsFieldsSchema>;

export const settingsChangesSchema = settingsFieldsSchema
  .partial()
  .extend({ sellerId: idSchema, expected: patchSchema.shape.expected });
export type SettingsChanges = z.infer<typeof settingsChangesSchema>;

export const sellerSettingsSchema = settingsFieldsSchema.omit({ apiKey: true }).extend({
  sellerId: z.string(),
  sellerName: z.string(),
  locationName: z.string().nullable().describe('Null for the company’s own billing data.'),
  country: z.string(),
  hasApiKey: z.boolean(),
  isUnreadable: unreadableSchema,
});
export type SellerSettings = z.infer<typeof sellerSettingsSchema>;

export const previewQuerySchema = z.object({
  format: numberFormatSchema,
  sellerId: idSchema.optional().describe('Left out, it is the company’s own.'),
});
export type PreviewQuery = z.infer<typeof previewQuerySchema>;

export const providerSchema = z.object({
  type: z.enum(providerNames),
  needsApiKey: z.boolean(),
  reportsToTaxOffice: z.boolean(),
});

export const providerQuerySchema = z.object({
  providerType: z.enum(providerNames),
  sellerId: idSchema.optional().describe('Whose stored key to use when none is given.'),
  settings: z.object({ apiKey: apiKeySchema.optional() }).default({}),
});
export type ProviderQuery = z.infer<typeof providerQuerySchema>;

export const providerCheckSchema = z.object({
  problem: z.enum(providerProblems).nullable(),
  reportsToTaxOffice: z.boolean(),
  blocks: z.array(z.object({ id: z.int(), name: z.string() })),
});
export type ProviderCheck = z.infer<typeof providerCheckSchema>;

export const testMailSchema = z.object({ testEmail: emailSchema, sellerId: idSchema.optional() });
export type TestMail = z.infer<typeof testMailSchema>;

const filesSchema = z.object({ files: z.int(), bytes: z.int() });
export type Files = z.infer<typeof filesSchema>;
export const storageSchema = filesSchema.extend({
  removable: filesSchema.describe('The PDFs that can be made again.'),
});
export type Storage = z.infer<typeof storageSchema>;

export const cleanUpSchema = z.object({ olderThanDays: z.int().min(0).max(36_500).default(90) });
export const cleanedSchema = z.object({ removed: filesSchema });
