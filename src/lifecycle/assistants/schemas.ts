import { z } from 'zod';
import { serviceFieldsSchema } from '#catalogue/services/schemas.ts';
import { rule } from '#core/problems.ts';
import {
  amountSchema,
  idListSchema,
  languageSchema,
  lineSchema,
  notesSchema,
  orBlank,
  positiveAmountSchema,
} from '#core/schemas.ts';
import { purposes } from '#messaging/outbox/schemas.ts';
import { templateContentSchema, templateFieldsSchema } from '#messaging/templates/schemas.ts';
import {
  companyFieldsSchema,
  languageListSchema,
  storedBillingSchema,
} from '#organisation/company/schemas.ts';
import { locationFieldsSchema } from '#organisation/locations/schemas.ts';
import { eventFieldsSchema } from '#scheduling/events/schemas.ts';

const service = serviceFieldsSchema.shape;
const event = eventFieldsSchema.shape;
export const mostDrafts = 100;

/** The few fields that make a service bookable. Its form has the rest. */
export const serviceDraftSchema = z.object({
  name: service.name,
  category: orBlank(lineSchema).optional().describe('A name. One that is missing is created.'),
  durationMinutes: service.durationMinutes,
  price: positiveAmountSchema,
  description: orBlank(notesSchema).optional().describe('In the company’s default language.'),
});

export const eventDraftSchema = z.object({
  name: event.name,
  durationMinutes: event.durationMinutes,
  price: event.price.describe('For one person and all occasions together. 0: free.'),
  maxCustomer: event.maxCustomer,
  occasions: event.countNr.describe('More than 1 makes it a course.'),
  description: event.description.optional(),
});

const unpriced = { price: amountSchema.nullable().describe('Null: left for a person to fill in.') };
export const proposedServicesSchema = z.object({
  services: z.array(serviceDraftSchema.extend(unpriced)).max(mostDrafts),
});
export type ProposedServices = z.infer<typeof proposedServicesSchema>;
export const proposedEventsSchema = z.object({
  events: z.array(eventDraftSchema.extend(unpriced)).max(mostDrafts),
});
export type ProposedEvents = z.infer<typeof proposedEventsSchema>;

export const acceptedServicesSchema = z.object({
  services: z.array(serviceDraftSchema).min(1, rule('nothingToSave')).max(mostDrafts),
  locationIds: service.locationIds,
  employeeIds: idListSchema,
});
export type AcceptedServices = z.infer<typeof acceptedServicesSchema>;

export const acceptedEventsSchema = z.object({
  events: z.array(eventDraftSchema).min(1, rule('nothingToSave')).max(mostDrafts),
  locationIds: event.locationIds,
});
export type AcceptedEvents = z.infer<typeof acceptedEventsSchema>;

export const savedDraftsSchema = z.object({ ids: z.array(z.string()) });
export type SavedDrafts = z.infer<typeof savedDraftsSchema>;

export const promptSchema = z.object({ prompt: notesSchema.min(1) });
export type Prompt = z.infer<typeof promptSchema>;

export const proposedParts = {
  settings: companyFieldsSchema.pick({
    defaultCurrency: true,
    defaultLanguage: true,
    baseVat: true,
  }),
  company: companyFieldsSchema.pick({ description: true, email: true, phone: true, website: true }),
  location: locationFieldsSchema.pick({
    country: true,
    city: true,
    address: true,
    zip: true,
    timeZone: true,
    openingHours: true,
  }),
  billing: storedBillingSchema.pick({
    companyName: true,
    taxNumber: true,
    zip: true,
    city: true,
    address: true,
    bankAccount: true,
  }),
};

export const proposedSetupSchema = z
  .object({
    settings: proposedParts.settings.partial(),
    company: proposedParts.company.partial(),
    location: proposedParts.location.partial(),
    billing: proposedParts.billing.partial(),
    ...proposedServicesSchema.shape,
    ...proposedEventsSchema.shape,
  })
  .describe('What the text does not say is left out.');
export type ProposedSetup = z.infer<typeof proposedSetupSchema>;

export const textActions = ['write', 'improve', 'shorten', 'translate'] as const;
export type TextAction = (typeof textActions)[number];

const text = notesSchema.min(1).describe('Plain text or simple HTML.');
export const textRequestSchema = z.discriminatedUnion('action', [
  promptSchema.extend({
    action: z.literal('write'),
    language: languageSchema.optional().describe('By default, the company’s.'),
    keywords: z
      .array(z.string().regex(/^\w{1,40}$/))
      .max(50)
      .optional()
      .describe('The names of those that the text may use.'),
  }),
  z.object({ action: z.enum(['improve', 'shorten']), text }),
  z.object({ action: z.literal('translate'), text, language: languageSchema }),
]);
export type TextRequest = z.infer<typeof textRequestSchema>;

export const proposedTextSchema = z.object({ text: notesSchema.min(1).describe('Simple HTML.') });
export type ProposedText = z.infer<typeof proposedTextSchema>;

const templateKindSchema = z.object({
  purpose: z.enum(purposes),
  deviceType: templateFieldsSchema.shape.deviceType,
  languages: languageListSchema,
});
export const templateRequestSchema = z.discriminatedUnion('action', [
  templateKindSchema.extend({ action: z.literal('write'), ...promptSchema.shape }),
  templateKindSchema.extend({ action: z.literal('translate'), source: templateContentSchema }),
]);
export type TemplateRequest = z.infer<typeof templateRequestSchema>;

export const proposedTemplateSchema = templateFieldsSchema.pick({ name: true, contents: true });
export type ProposedTemplate = z.infer<typeof proposedTemplateSchema>;
