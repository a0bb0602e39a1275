import { z } from 'zod';
import { paymentTypes } from '#commerce/finance/schemas.ts';
import { codeSchema } from '#commerce/vouchers/schemas.ts';
import {
  amountSchema,
  byIdSchema,
  idSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  positiveAmountSchema,
} from '#core/schemas.ts';

export const orderStatuses = [
  'received',
  'processing',
  'completed',
  'cancelled',
  'refunded',
] as const;

export const shopSettingsSchema = z.object({
  isOpen: z.boolean(),
  sellsGiftCards: z.boolean(),
  payAtPickUp: z.boolean(),
});
export type ShopSettings = z.infer<typeof shopSettingsSchema>;

export const cartSchema = z.object({
  locationId: idSchema,
  products: z
    .array(z.object({ productId: idSchema, quantity: z.int().min(1).max(99) }))
    .max(50)
    .default([]),
  giftCards: z
    .array(
      z.object({
        amount: positiveAmountSchema.max(99_999_900),
        ownerName: orBlank(nameSchema).optional(),
      }),
    )
    .max(10)
    .default([]),
  codes: z.array(codeSchema).max(5).default([]).describe('One coupon, one gift card, or both.'),
});
export type Cart = z.infer<typeof cartSchema>;

export const pricedCartSchema = z.object({
  items: z.array(
    z.object({
      productId: z.string().nullable().describe('Null for a gift card.'),
      name: z.string(),
      ownerName: z.string().nullable(),
      quantity: z.int(),
      unitPrice: z.int(),
    }),
  ),
  couponCode: z.string().nullable(),
  currency: z.string(),
  subtotal: z.int().describe('Before the coupon.'),
  amount: z.int(),
  giftCardAmount: z.int().describe('The part of the amount that a gift card pays.'),
});
export type PricedCart = z.infer<typeof pricedCartSchema>;

export const orderSchema = pricedCartSchema.extend({
  id: z.string(),
  number: z.int(),
  status: z.enum(orderStatuses),
  isReady: z.boolean().describe('The customer has been told that she can pick it up.'),
  payment: z.enum(['online', 'pickUp']),
  transactionId: z.string().nullable().describe('Its sale, once it is paid.'),
  locationId: z.string(),
  locationName: z.string(),
  customerId: z.string(),
  customerName: z.string(),
  notes: z.string().nullable(),
  createdAt: z.string().describe('At the location’s offset.'),
});
export type Order = z.infer<typeof orderSchema>;

export const orderQuerySchema = listQuerySchema.extend({
  status: z.enum(orderStatuses).optional(),
  sortBy: z.enum(['number', 'amount']).default('number'),
  sortOrder: z.enum(['asc', 'desc']).default('desc'),
});
export type OrderQuery = z.infer<typeof orderQuerySchema>;

export const processingSchema = byIdSchema.extend({ isReady: z.boolean().default(false) });

export const handOverSchema = byIdSchema.extend({
  payments: z
    .array(z.object({ method: z.enum(paymentTypes), amount: amountSchema }))
    .max(10)
    .default([])
    .describe('For an order that is paid at pick-up.'),
  dropCoupon: z.boolean().optional().describe('For a coupon that has run out since.'),
  dropGiftCard: z.boolean().optional().describe('The same for a gift card.'),
});
export type HandOver = z.infer<typeof handOverSchema>;

export const orderRefundSchema = byIdSchema.extend({ reason: notesSchema.min(1) });
