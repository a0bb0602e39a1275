import { z } from 'zod';

export const plans = ['base', 'location', 'ai', 'email'] as const;
export type Plan = (typeof plans)[number];

export const planStatusSchema = z.enum([
  'active',
  'inactive',
  'expired',
  'upcoming',
  'expiringSoon',
  'pending',
]);
export type PlanStatus = z.infer<typeof planStatusSchema>;

export const periodSchema = z.object({
  id: z.string(),
  plan: z.enum(plans),
  source: z.enum(['trial', 'purchase', 'grant']),
  startsOn: z.string(),
  endsOn: z.string().describe('The first day that it no longer covers.'),
  months: z.int().nullable().describe('The duration that it was priced by.'),
  quantity: z.int().describe('Further locations, or emails. Otherwise 1.'),
  used: z.int().describe('Emails sent.'),
  amount: z.int(),
  note: z.string().nullable(),
});
export type Period = z.infer<typeof periodSchema>;

export const planStateSchema = z.object({
  status: planStatusSchema,
  active: z.boolean(),
  endDate: z.string().nullable(),
  daysLeft: z.int().describe('Whole calendar days. 0 when the end is missing or past.'),
});
export type PlanState = z.infer<typeof planStateSchema>;

export const entitlementsSchema = z.object({
  subscription: planStateSchema.nullable().describe('Null while billing is off.'),
  ai: z.enum(['ready', 'notConfigured', 'notSubscribed']),
});
export type Entitlements = z.infer<typeof entitlementsSchema>;
