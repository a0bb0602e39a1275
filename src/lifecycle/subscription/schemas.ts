import { z } from 'zod';
import { rule } from '#core/problems.ts';
import { listQuerySchema, nameSchema } from '#core/schemas.ts';
import {
  periodSchema,
  plans,
  planStateSchema,
  planStatusSchema,
} from '#organisation/entitlements/schemas.ts';

export const subscriptionPath = '/company/subscription';
export const billingCurrency = 'eur';
export const durations = [1, 3, 6, 12] as const;
export const mostLocations = 100;

const months = z.literal(durations);

export const orderSchema = z.discriminatedUnion('kind', [
  z
    .object({
      kind: z.literal('subscribe'),
      months,
      locations: z.int().min(1).max(mostLocations).optional().describe('By default, those in use.'),
      ai: z.boolean().optional(),
    })
    .describe('From today, or as a future subscription from the end of the present one.'),
  z.object({ kind: z.literal('extend'), months }).describe('More of what the last day has.'),
  z
    .object({
      kind: z.literal('modify'),
      locationNames: z
        .array(nameSchema)
        .max(20)
        .optional()
        .describe('One for each further location.'),
      ai: z.boolean().optional(),
    })
    .describe('Additions for the days that are left, priced pro rata.'),
  z.object({ kind: z.literal('email'), months }),
  z.object({
    kind: z.literal('sms'),
    amount: z.int(rule('amount')).min(1000, rule('topUpAmount')).max(100_000, rule('topUpAmount')),
  }),
]);
export type Order = z.infer<typeof orderSchema>;

export const lineSchema = z.object({
  plan: z.enum([...plans, 'sms']),
  quantity: z.int(),
  months: z.int().nullable(),
  startsOn: z.string(),
  endsOn: z.string(),
  amount: z.int().describe('Euro cents, VAT included.'),
  note: z.string().nullable(),
});
export type Line = z.infer<typeof lineSchema>;

export const quoteSchema = z.object({ lines: z.array(lineSchema), amount: z.int() });
export type Quote = z.infer<typeof quoteSchema>;

const priceListSchema = z.object({
  monthly: z.record(z.enum(plans), z.int()).describe('Euro cents, VAT included.'),
  discounts: z.array(z.object({ months: z.int(), percent: z.int() })),
  monthlyEmails: z.int(),
});
export type PriceList = z.infer<typeof priceListSchema>;

export const subscriptionSchema = z.object({
  billing: z.enum(['off', 'on']).describe('Off: everything is active, and nothing ends.'),
  status: planStatusSchema,
  isActive: z.boolean(),
  daysLeft: z.int(),
  endDate: z.string().nullable(),
  isTrial: z.boolean(),
  isActiveAi: z.boolean(),
  aiDaysLeft: z.int(),
  locationsUsed: z.int(),
  locationsAllowed: z.int().nullable(),
  locationSubscription: planStateSchema,
  aiSubscription: planStateSchema,
  emailSubscription: planStateSchema.extend({ remainingEmails: z.int().nullable() }),
  futureSubscription: z
    .object({ startDate: z.string(), endDate: z.string(), locations: z.int(), ai: z.boolean() })
    .nullable(),
  pendingPurchase: z
    .object({ id: z.string(), description: z.string(), amount: z.int() })
    .nullable(),
  plans: priceListSchema,
  canPay: z.boolean().describe('The operator takes payments online.'),
  hasBillingData: z.boolean(),
  smsBalance: z.int().nullable().describe('Ten-thousandths of a euro. Null without prepaid SMS.'),
});
export type Subscription = z.infer<typeof subscriptionSchema>;

export const historyEntrySchema = periodSchema.extend({ status: planStatusSchema });
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

export const checkoutSchema = z.object({
  id: z.string(),
  status: z.enum(['pending', 'paid', 'cancelled']),
  url: z.string().nullable().describe('Stripe’s page, while it can be paid.'),
});
export type Checkout = z.infer<typeof checkoutSchema>;

export const subscriptionInvoiceSchema = z.object({
  id: z.string(),
  invoiceNumber: z.string().nullable().describe('Given on payment.'),
  description: z.string(),
  amount: z.int(),
  date: z.string().nullable(),
  status: z
    .enum(['generated', 'paid', 'sent', 'cancelled'])
    .describe('Generated awaits payment. Sent is paid and emailed.'),
  createdAt: z.string(),
});
export type SubscriptionInvoice = z.infer<typeof subscriptionInvoiceSchema>;

export const invoiceSorts = ['createdAt', 'invoiceNumber', 'amount', 'status'] as const;
export const invoiceQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(invoiceSorts).default('createdAt'),
  sortOrder: z.enum(['asc', 'desc']).default('desc'),
});
export type InvoiceQuery = z.infer<typeof invoiceQuerySchema>;
