import { z } from 'zod';
import { idSchema, listQuerySchema } from '#core/schemas.ts';

export const channels = ['email', 'sms'] as const;
export type Channel = (typeof channels)[number];

export const messageTypes = [
  'created',
  'updating',
  'cancelled',
  'completed',
  'deleted',
  'today',
  'waitingListJoined',
  'waitingListPromoted',
  'waitingListOffer',
  'orderStatus',
] as const;

/** Every reason for which a customer is written to. */
export const purposes = [...messageTypes, 'registration'] as const;
export type Purpose = (typeof purposes)[number];

export const messageStatuses = ['queued', 'sent', 'delivered', 'failed', 'withdrawn'] as const;

export const failureSchema = z.enum([
  'rejected',
  'undelivered',
  'unreachable',
  'unknown',
  'expired',
  'outdated',
  'smsOff',
  'noCredit',
  'noPrice',
  'noEmails',
  'unreadable',
]);
export type MessageFailure = z.infer<typeof failureSchema>;

export const messageQuerySchema = listQuerySchema.omit({ sortOrder: true }).extend({
  status: z.enum(messageStatuses).optional(),
  channel: z.enum(channels).optional(),
  lastDays: z.int().min(1).max(3650).optional().describe('Only those of the last so many days.'),
  customerId: idSchema.optional(),
  appointmentId: idSchema.optional(),
});
export type MessageQuery = z.infer<typeof messageQuerySchema>;

export const messageSchema = z.object({
  id: z.string(),
  channel: z.enum(channels),
  purpose: z.enum([...purposes, 'staff', 'test']),
  status: z.enum(messageStatuses),
  failure: failureSchema.nullable().describe('On a queued message, why the last try failed.'),
  failureDetail: z.string().nullable().describe('The provider’s own words.'),
  address: z.string().nullable().describe('Null without the right to see contact details.'),
  recipientName: z.string(),
  customerId: z.string().nullable(),
  subject: z.string().nullable(),
  text: z.string().describe('Without the secret part of private links.'),
  method: z.enum(['device', 'twilio', 'prepaid']).nullable(),
  segments: z.int().nullable(),
  cost: z.int().nullable().describe('Of a prepaid SMS, in ten-thousandths of a euro.'),
  createdAt: z.string(),
  updatedAt: z.string(),
});
export type Message = z.infer<typeof messageSchema>;
