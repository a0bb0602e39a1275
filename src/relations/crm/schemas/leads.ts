import { z } from 'zod';
import {
  byIdSchema,
  countrySchema,
  dateSchema,
  emailSchema,
  idSchema,
  lineSchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
  phoneSchema,
  websiteSchema,
} from '#core/schemas.ts';
import { customerFieldsSchema } from '#relations/customers/schemas.ts';
import { highestScore, leadStatuses } from '../rules/states.ts';
import { crmQuerySchema, recordShape, sourceSchema, tagsSchema } from './shared.ts';

const statusSchema = z.enum(leadStatuses);
const addressLine = orBlank(lineSchema).default(null);

export const leadFieldsSchema = z.object({
  name: nameSchema,
  email: orBlank(emailSchema),
  phone: orBlank(phoneSchema),
  companyName: orBlank(lineSchema),
  jobTitle: orBlank(lineSchema),
  website: orBlank(websiteSchema),
  source: sourceSchema,
  status: statusSchema.describe('Only conversion gives `converted`.'),
  score: z.int().min(0).max(highestScore),
  assigneeId: idSchema.nullable(),
  notes: orBlank(notesSchema),
  tags: tagsSchema,
  address: z.object({
    street: addressLine,
    city: addressLine,
    zip: addressLine,
    state: addressLine,
    country: orBlank(countrySchema).default(null),
  }),
  nextFollowUpDate: orBlank(dateSchema),
  emailConsent: z.boolean().describe('Agrees to marketing by email.'),
});
export type LeadFields = z.infer<typeof leadFieldsSchema>;

export const newLeadSchema = leadFieldsSchema.partial().required({ name: true });
export type NewLead = z.infer<typeof newLeadSchema>;

export const leadChangesSchema = leadFieldsSchema.partial().extend(patchSchema.shape);
export type LeadChanges = z.infer<typeof leadChangesSchema>;

export const leadSchema = leadFieldsSchema.extend({
  ...recordShape,
  emailConsentAt: z.string().nullable(),
  customerId: z.string().nullable(),
  customerName: z.string().nullable(),
  convertedAt: z.string().nullable(),
  isOverdue: z.boolean().describe('Active, with its follow-up date passed.'),
});
export type Lead = z.infer<typeof leadSchema>;

export const leadQuerySchema = crmQuerySchema.extend({
  sortBy: z.enum(['createdAt', 'name', 'score', 'nextFollowUpDate']).default('createdAt'),
  sortOrder: z.enum(['asc', 'desc']).default('desc'),
  status: statusSchema.optional(),
  source: sourceSchema.optional(),
  only: z.enum(['active', 'overdue']).optional(),
});
export type LeadQuery = z.infer<typeof leadQuerySchema>;

export const scoringSchema = byIdSchema.extend({
  activity: nameSchema.describe('What the lead did to earn or lose the points.'),
  scoreChange: z.int().min(-highestScore).max(highestScore),
});
export type Scoring = z.infer<typeof scoringSchema>;

export const scoreEntrySchema = z.object({
  id: z.string(),
  activity: z.string().nullable().describe('Null when the score was typed in.'),
  scoreChange: z.int(),
  score: z.int(),
  employeeName: z.string().nullable(),
  createdAt: z.string(),
});
export type ScoreEntry = z.infer<typeof scoreEntrySchema>;

export const conversionSchema = byIdSchema.extend({
  customerId: idSchema
    .optional()
    .describe('By default, the customer who has the lead’s email or phone, or else a new one.'),
  customerData: customerFieldsSchema
    .partial()
    .optional()
    .describe('For a new customer, in place of the lead’s details.'),
  allowDuplicate: z
    .boolean()
    .optional()
    .describe('Add a new customer although one has this email or phone.'),
});
export type Conversion = z.infer<typeof conversionSchema>;
