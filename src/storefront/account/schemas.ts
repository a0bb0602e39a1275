import { z } from 'zod';
import {
  emailSchema,
  idSchema,
  languageSchema,
  nameSchema,
  orBlank,
  phoneSchema,
} from '#core/schemas.ts';
import { codeSchema } from '#organisation/auth/schemas.ts';
import { bySlugSchema, visitSchema } from '#storefront/booking/schemas.ts';
import { seatSchema } from '#storefront/classes/schemas.ts';
import { ownEntrySchema } from '#storefront/waiting/schemas.ts';

export const codeRequestSchema = bySlugSchema.extend({
  email: emailSchema,
  language: languageSchema.optional(),
});
export type CodeRequest = z.infer<typeof codeRequestSchema>;

export const signInSchema = bySlugSchema.extend({
  token: z.string().max(200).describe('From the request for a code.'),
  code: codeSchema,
  customerId: idSchema.optional().describe('After `choose`: one of its `people`.'),
  name: nameSchema.optional().describe('After `introduce`.'),
  phone: orBlank(phoneSchema).optional(),
});
export type SignIn = z.infer<typeof signInSchema>;

export const signInOutcomeSchema = z.object({
  step: z
    .enum(['done', 'choose', 'introduce'])
    .describe('Unless done, send the same code again with what is asked for.'),
  people: z
    .array(z.object({ id: z.string(), name: z.string() }))
    .describe('Those who share the address.'),
  token: z.string().nullable().describe('The session, for a client without cookies.'),
});
export type SignInOutcome = z.infer<typeof signInOutcomeSchema>;

export const consentSchema = z.object({ emailConsent: z.boolean(), smsConsent: z.boolean() });
export type Consent = z.infer<typeof consentSchema>;
export const consentChangesSchema = consentSchema.partial().extend(bySlugSchema.shape);

export const byInvoiceSchema = bySlugSchema.extend({ id: idSchema });

export const accountSchema = consentSchema.extend({
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  visits: z.array(
    visitSchema
      .pick({ id: true, manageUrl: true, status: true, start: true, locationId: true, items: true })
      .extend({ isUpcoming: z.boolean() }),
  ),
  seats: z.array(seatSchema),
  waiting: z.array(ownEntrySchema),
  invoices: z.array(
    z.object({
      id: z.string(),
      number: z.string().nullable(),
      issueDate: z.string(),
      gross: z.int(),
      currency: z.string(),
    }),
  ),
  giftCards: z.array(
    z.object({
      code: z.string(),
      name: z.string(),
      amount: z.int(),
      currency: z.string(),
      validityEnd: z.string().nullable(),
      isUsable: z.boolean(),
    }),
  ),
});
export type Account = z.infer<typeof accountSchema>;
