import { z } from 'zod';
import {
  languageSchema,
  lineSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  patchSchema,
  phoneSchema,
} from '#core/schemas.ts';
import {
  type Channel,
  channels,
  messageTypes,
  type Purpose,
  purposes,
} from '#messaging/outbox/schemas.ts';

export const deviceTypes = ['both', ...channels] as const;
export const templateTypes = ['custom', 'registration'] as const;

export const templateContentSchema = z.object({
  subject: lineSchema.default(''),
  email: notesSchema.default('').describe('Plain text or simple HTML.'),
  sms: z.string().trim().max(1000).default(''),
});
export type TemplateContent = z.infer<typeof templateContentSchema>;
export const blankContent: TemplateContent = { subject: '', email: '', sms: '' };

export const templateFieldsSchema = z.object({
  name: nameSchema,
  templateType: z.enum(templateTypes),
  messageType: z.enum(messageTypes).nullable().describe('Null for the registration template.'),
  deviceType: z.enum(deviceTypes).describe('Which forms it has.'),
  active: z.boolean(),
  gsm7: z.boolean().describe('Convert the SMS to the GSM-7 alphabet.'),
  contents: z
    .partialRecord(languageSchema, templateContentSchema)
    .describe('Keywords are written {{customerName}}.'),
});
export type TemplateFields = z.infer<typeof templateFieldsSchema>;

export const newTemplateSchema = templateFieldsSchema
  .partial()
  .required({ name: true, deviceType: true, contents: true });
export type NewTemplate = z.infer<typeof newTemplateSchema>;

export const templateChangesSchema = templateFieldsSchema.partial().extend(patchSchema.shape);
export type TemplateChanges = z.infer<typeof templateChangesSchema>;

export const templateSchema = templateFieldsSchema.extend({
  id: z.string(),
  contents: z.partialRecord(languageSchema, templateContentSchema.extend({ email: z.string() })),
});
export type Template = z.infer<typeof templateSchema>;

export const templateQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['position', 'name']).default('position'),
});
export type TemplateQuery = z.infer<typeof templateQuerySchema>;

export const templateOptionSchema = templateSchema
  .pick({ id: true, name: true, deviceType: true, active: true })
  .extend({ purpose: z.enum(purposes) });
export type TemplateOption = z.infer<typeof templateOptionSchema>;

export const previewRequestSchema = z.object({
  type: z.enum(channels),
  content: z.string().max(10_000),
  subject: lineSchema.optional(),
  language: languageSchema.optional(),
  gsm7: z.boolean().optional(),
});
export type PreviewRequest = z.infer<typeof previewRequestSchema>;

export const previewSchema = z.object({
  text: z.string(),
  subject: z.string().optional(),
  html: z.string().optional(),
  encoding: z.enum(['gsm7', 'ucs2']).optional(),
  length: z.int().optional(),
  segments: z.int().optional(),
  cost: z
    .int()
    .optional()
    .describe('With prepaid SMS, to the company’s country, in ten-thousandths of a euro.'),
  unknownKeywords: z.array(z.string()),
});
export type Preview = z.infer<typeof previewSchema>;

export const testSendSchema = previewRequestSchema.extend({
  content: notesSchema.min(1),
  phone: phoneSchema.optional().describe('Where an SMS goes.'),
});
export type TestSend = z.infer<typeof testSendSchema>;

export function purposeOf({
  templateType,
  messageType,
}: Pick<TemplateFields, 'templateType' | 'messageType'>): Purpose | undefined {
  return templateType === 'registration' ? templateType : (messageType ?? undefined);
}

export function hasForm(
  { deviceType }: Pick<TemplateFields, 'deviceType'>,
  channel: Channel,
): boolean {
  return deviceType === 'both' || deviceType === channel;
}
