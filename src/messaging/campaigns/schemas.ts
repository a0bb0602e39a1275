import { z } from 'zod';
import {
  byIdSchema,
  emailSchema,
  idListSchema,
  instantSchema,
  listQuerySchema,
  nameSchema,
  patchSchema,
} from '#core/schemas.ts';
import { letterSchema } from '#messaging/mail-templates/schemas.ts';
import { failureSchema } from '#messaging/outbox/schemas.ts';
import { leadStatuses } from '#relations/crm/rules/states.ts';
import { sourceSchema, tagsSchema } from '#relations/crm/schemas/shared.ts';

export const usualPerHour = 200;

export const campaignStatuses = [
  'draft',
  'scheduled',
  'sending',
  'paused',
  'sent',
  'completed',
  'failed',
  'cancelled',
] as const;
export type CampaignStatus = (typeof campaignStatuses)[number];

/** The states from which each step can be taken. */
export const stepsFrom = {
  schedule: ['draft', 'scheduled'],
  unschedule: ['scheduled'],
  start: ['draft', 'scheduled'],
  pause: ['sending', 'sent'],
  resume: ['paused', 'failed'],
  cancel: ['scheduled', 'sending', 'paused', 'sent', 'failed'],
} as const satisfies Record<string, CampaignStatus[]>;
export type Step = keyof typeof stepsFrom;

export function canTake(step: Step, status: CampaignStatus): boolean {
  return stepsFrom[step].some((from) => from === status);
}

const daysSchema = z.int().min(1).max(3650).nullable().default(null);

/** A person must fit every filter that is set, and any one value within a list. */
export const audienceSchema = z.object({
  people: z
    .enum(['customers', 'leads'])
    .default('customers')
    .describe('The filters that begin with `lead` are for leads, and the rest for customers.'),
  leadStatuses: z
    .array(z.enum(leadStatuses).exclude(['converted']))
    .max(10)
    .default([])
    .describe('By default, every active lead.'),
  leadSources: z.array(sourceSchema).max(10).default([]),
  leadTags: tagsSchema.default([]),
  visitedWithinDays: daysSchema.describe('The last visit was at most this many days ago.'),
  notVisitedForDays: daysSchema.describe(
    'There was a visit, and the last is longer ago than this.',
  ),
  serviceIds: idListSchema.default([]),
  locationIds: idListSchema.default([]),
  birthdayMonths: z.array(z.int().min(1).max(12)).max(12).default([]),
});
export type Audience = z.infer<typeof audienceSchema>;

export const audienceCountSchema = z.object({
  count: z.int().describe('The addresses that would be written to.'),
  leftOut: z.int().describe('People who fit, and have no address or have not consented.'),
});
export type AudienceCount = z.infer<typeof audienceCountSchema>;

const choicesSchema = z.array(z.object({ id: z.string(), name: z.string() }));
export const filterChoicesSchema = z.object({
  services: choicesSchema,
  locations: choicesSchema,
  leadTags: z.array(z.string()),
});
export type FilterChoices = z.infer<typeof filterChoicesSchema>;

export const campaignFieldsSchema = letterSchema.extend({
  name: nameSchema,
  audience: audienceSchema,
  perHour: z.int().min(10).max(10_000).describe('How many messages go in an hour.'),
});
export type CampaignFields = z.infer<typeof campaignFieldsSchema>;

export const newCampaignSchema = campaignFieldsSchema.partial({ audience: true, perHour: true });
export type NewCampaign = z.infer<typeof newCampaignSchema>;
export const campaignChangesSchema = patchSchema.extend(campaignFieldsSchema.partial().shape);
export type CampaignChanges = z.infer<typeof campaignChangesSchema>;

export const scheduleSchema = byIdSchema.extend({ scheduledAt: instantSchema });
export const testSendSchema = letterSchema.extend({ email: emailSchema });
export type TestSend = z.infer<typeof testSendSchema>;

export const campaignFailureSchema = z.enum([
  ...failureSchema.options,
  'noAudience',
  'noConsent',
  'noSubscription',
]);
export type CampaignFailure = z.infer<typeof campaignFailureSchema>;

export const recipientStatuses = ['pending', 'sent', 'failed', 'skipped'] as const;

export const statisticsSchema = z.object({
  total: z.int(),
  pending: z.int(),
  sent: z.int(),
  failed: z.int(),
  skipped: z.int(),
  unsubscribed: z.int(),
});

export const campaignSchema = z.object({
  id: z.string(),
  name: z.string(),
  subject: z.string(),
  content: z.string(),
  audience: audienceSchema,
  perHour: z.int(),
  status: z
    .enum(campaignStatuses)
    .describe(
      'sent: everyone has been tried, and some wait for another try. completed: none waits.',
    ),
  failure: campaignFailureSchema.nullable(),
  scheduledAt: z.string().nullable(),
  startedAt: z.string().nullable(),
  finishedAt: z.string().nullable(),
  statistics: statisticsSchema,
});
export type Campaign = z.infer<typeof campaignSchema>;

export const campaignQuerySchema = listQuerySchema.extend({
  sortOrder: z.enum(['asc', 'desc']).default('desc'),
  sortBy: z.enum(['createdAt', 'name']).default('createdAt'),
  status: z.enum(campaignStatuses).optional(),
});
export type CampaignQuery = z.infer<typeof campaignQuerySchema>;

export const recipientSchema = z.object({
  id: z.string(),
  customerId: z.string().nullable(),
  name: z.string(),
  address: z.string().nullable().describe('Only with the right to see contact details.'),
  status: z.enum(recipientStatuses),
  failure: campaignFailureSchema.nullable(),
  sentAt: z.string().nullable(),
  unsubscribedAt: z.string().nullable(),
});
export type Recipient = z.infer<typeof recipientSchema>;

export const recipientQuerySchema = listQuerySchema.pick({ page: true, rowsPerPage: true }).extend({
  ...byIdSchema.shape,
  status: z.enum([...recipientStatuses, 'unsubscribed']).optional(),
});
export type RecipientQuery = z.infer<typeof recipientQuerySchema>;

export const unsubscribedSchema = z.object({
  id: z.string(),
  name: z.string(),
  address: recipientSchema.shape.address,
  customerId: z.string().nullable(),
  leadId: z.string().nullable(),
  campaignId: z.string(),
  campaignName: z.string(),
  unsubscribedAt: z.string(),
  hasAgreedAgain: z.boolean().describe('Someone at the address has consented since.'),
});
export type Unsubscribed = z.infer<typeof unsubscribedSchema>;
