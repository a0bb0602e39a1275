import { z } from 'zod';
import { rule } from '#core/problems.ts';
import {
  byIdSchema,
  listQuerySchema,
  percentSchema,
  positiveAmountSchema,
  unreadableSchema,
} from '#core/schemas.ts';
import { cardErrors } from './rules/card-errors.ts';

export const depositSettingsSchema = z.object({
  asksDeposits: z.boolean().describe('Online bookings pay their deposit or prepayment at once.'),
  depositPercent: percentSchema
    .nullable()
    .describe('For a visit whose services and location ask for none. 100 is the whole price.'),
  depositAmount: positiveAmountSchema.nullable().describe('It comes before the percentage.'),
  holdMinutes: z.int().min(5).max(120),
});
export type DepositSettings = z.infer<typeof depositSettingsSchema>;

export const paymentSettingsSchema = depositSettingsSchema.extend({
  method: z.enum(['connect', 'ownKey']).describe('How this installation reaches Stripe.'),
  status: z.enum(['none', 'pending', 'active']),
  isUnreadable: unreadableSchema,
  accountId: z.string().nullable(),
  webhookUrl: z.string().describe('With `ownKey`: the endpoint to add at Stripe.'),
  currency: z.string(),
});
export type PaymentSettings = z.infer<typeof paymentSettingsSchema>;

const secret = z.string().trim().max(300);
export const ownKeySchema = z.object({
  secretKey: secret.regex(/^[sr]k_(test|live)_\w+$/, rule('stripeKey')),
  webhookSecret: secret.regex(/^whsec_[\w+/=]+$/, rule('stripeWebhookSecret')),
});
export type OwnKey = z.infer<typeof ownKeySchema>;

export const webhookEvents = [
  'checkout.session.completed',
  'checkout.session.expired',
  'charge.refunded',
  'refund.updated',
  'refund.failed',
  'charge.dispute.created',
  'account.updated',
] as const;

const factsSchema = z.object({
  kind: z.enum(['deposit', 'prepayment', 'order']),
  status: z.enum(['waiting', 'paid', 'released', 'waived', 'late']),
  title: z.string(),
  amount: z.int(),
  currency: z.string(),
});

/** A payment as the one who makes it sees it. */
export const ownPaymentSchema = factsSchema.extend({
  url: z.string().describe('The page on which it is paid. Its last part is the token.'),
  returnUrl: z.string().describe('The page of what is paid for.'),
  holdUntil: z.string().describe('At the location’s offset.'),
  refunded: z.int(),
  cardError: z.enum(cardErrors).nullable().describe('Why the last card was declined.'),
});
export type OwnPayment = z.infer<typeof ownPaymentSchema>;

export const onlinePaymentSchema = factsSchema.extend({
  id: z.string(),
  customerName: z.string(),
  createdAt: z.string(),
  transactionId: z.string().nullable(),
  refunds: z.array(
    z.object({
      id: z.string(),
      amount: z.int(),
      status: z.enum(['queued', 'sent', 'succeeded', 'failed', 'closed']),
      transactionId: z.string().nullable().describe('Null: made at Stripe, and not in the books.'),
    }),
  ),
});
export type OnlinePayment = z.infer<typeof onlinePaymentSchema>;

export const paymentQuerySchema = listQuerySchema.pick({ page: true, rowsPerPage: true });
export type PaymentQuery = z.infer<typeof paymentQuerySchema>;

export const refundRemedySchema = byIdSchema.extend({
  remedy: z
    .enum(['retry', 'close'])
    .describe('Send it again, or note that it was paid another way.'),
});
export type RefundRemedy = z.infer<typeof refundRemedySchema>;
