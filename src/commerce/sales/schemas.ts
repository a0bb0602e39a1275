import { z } from 'zod';
import { quantitySchema, unitSchema } from '#catalogue/products/schemas.ts';
import { priceTypes } from '#catalogue/services/schemas.ts';
import {
  lineSchema,
  paymentTypes,
  totalsSchema,
  transactionSchema,
} from '#commerce/finance/schemas.ts';
import { invoiceRequestSchema } from '#commerce/invoices/schemas.ts';
import { codeSchema } from '#commerce/vouchers/schemas.ts';
import { rule } from '#core/problems.ts';
import {
  amountSchema,
  byIdSchema,
  currencySchema,
  emailSchema,
  idSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  percentSchema,
  phoneSchema,
  positiveAmountSchema,
} from '#core/schemas.ts';

const itemSchema = z
  .object({
    serviceId: idSchema.optional(),
    productId: idSchema.optional(),
    voucherId: idSchema.optional().describe('A gift card or coupon that is waiting to be sold.'),
    giftCard: z
      .object({
        name: nameSchema,
        ownerName: orBlank(nameSchema).optional(),
        physical: z.boolean().optional(),
      })
      .optional()
      .describe('A new gift card, worth its unitPrice.'),
    event: z.literal(true).optional().describe('All or part of the participant’s price.'),
    quantity: quantitySchema.default(1),
    unitPrice: amountSchema.optional().describe('Instead of the booked or listed price.'),
    priceType: z.enum(priceTypes).optional(),
    employeeId: idSchema.nullish(),
  })
  .refine(
    ({ serviceId, productId, voucherId, giftCard, event }) =>
      [serviceId, productId, voucherId, giftCard, event].filter(Boolean).length === 1,
    rule('oneThingPerLine'),
  );
export type SaleItem = z.infer<typeof itemSchema>;

export const tenderMethods = [...paymentTypes, 'later'] as const;
const tenderSchema = z.object({
  method: z.enum(tenderMethods),
  amount: amountSchema.describe('What is tendered. Only cash may be more than is due.'),
  code: codeSchema
    .optional()
    .describe('With `voucher`: the gift card to take at most this amount from.'),
  pending: z.boolean().optional().describe('With `transfer`: it has not arrived yet.'),
});
export type Tender = z.infer<typeof tenderSchema>;
const moneySchema = z
  .array(tenderSchema.pick({ amount: true }).extend({ method: z.enum(paymentTypes) }))
  .min(1)
  .max(10);

export const visitSchema = z.object({
  appointmentId: idSchema.optional(),
  participantId: idSchema.optional(),
  occurrenceId: idSchema
    .optional()
    .describe('The date up to which a participant pays. By default the first unpaid one.'),
});
export type VisitRequest = z.infer<typeof visitSchema>;

export const basketSchema = visitSchema.extend({
  locationId: idSchema,
  currency: currencySchema.optional(),
  items: z.array(itemSchema).min(1, rule('noItems')).max(100),
  discountPercent: percentSchema.optional().describe('By default the location’s.'),
  codes: z
    .array(codeSchema)
    .max(20)
    .default([])
    .describe('Coupons and gift cards. A card pays as much as it can.'),
  tips: z
    .array(z.object({ amount: amountSchema, employeeId: idSchema.nullish() }))
    .max(20)
    .default([]),
  payments: z.array(tenderSchema).max(10).default([]),
});
export type Basket = z.infer<typeof basketSchema>;

export const quoteRequestSchema = basketSchema.extend({
  paymentMethod: z
    .enum(tenderMethods)
    .optional()
    .describe('How the rest will be paid. Cash may be rounded.'),
});
export type QuoteRequest = z.infer<typeof quoteRequestSchema>;

export const newSaleSchema = basketSchema.extend({
  customerId: idSchema.nullish(),
  customer: z
    .object({
      name: nameSchema,
      email: orBlank(emailSchema).optional(),
      phone: orBlank(phoneSchema).optional(),
    })
    .optional()
    .describe('A new customer. One with the same phone or email is taken in her place.'),
  guestName: orBlank(nameSchema).optional(),
  revenueTypeId: idSchema.nullish(),
  description: orBlank(notesSchema).optional(),
  invoice: invoiceRequestSchema.nullish(),
});
export type NewSale = z.infer<typeof newSaleSchema>;

export const quoteSchema = totalsSchema.extend({
  lines: z.array(lineSchema),
  discountPercent: z.number(),
  vouchers: z.array(
    z.object({
      id: z.string(),
      code: z.string(),
      kind: z.enum(['giftCard', 'coupon']),
      name: z.string(),
      amount: z.int().describe('What it takes off, or pays.'),
      left: z.int(),
    }),
  ),
  shortages: z
    .array(z.object({ productId: z.string(), available: z.number() }))
    .describe('Products of which there is too little in stock. The sale would be refused.'),
  deposit: z.int().describe('Used from what is held for the visit.'),
  toPay: z.int().describe('What is left after gift cards and the deposit, before rounding.'),
});
export type Quote = z.infer<typeof quoteSchema>;

export const billSchema = z.object({
  locationId: z.string(),
  currency: z.string(),
  customerId: z.string().nullable(),
  customerName: z.string(),
  isOpen: z.boolean().describe('It can still be paid.'),
  isAhead: z.boolean().describe('It is on a later day.'),
  lines: z.array(lineSchema).describe('What is due now.'),
  priceLeft: z.int(),
  deposit: z.int().describe('Held for it.'),
  depositAsked: z.int().describe('What its services, its event or the location ask for.'),
  transactions: z.array(transactionSchema),
});
export type Bill = z.infer<typeof billSchema>;

export const newDepositSchema = visitSchema.extend({
  amount: positiveAmountSchema,
  payments: moneySchema,
  invoice: invoiceRequestSchema.nullish(),
});
export type NewDeposit = z.infer<typeof newDepositSchema>;

const reasonSchema = notesSchema.min(1);
const refundMethodSchema = z
  .enum(paymentTypes)
  .optional()
  .describe('By default the ways in which it came, cash last.');
export const depositReturnSchema = visitSchema.extend({
  reason: reasonSchema,
  method: refundMethodSchema,
});
export type DepositReturn = z.infer<typeof depositReturnSchema>;

export const balancePaymentSchema = byIdSchema.extend({
  amount: positiveAmountSchema.optional().describe('By default all that is owed.'),
  locationId: idSchema.optional().describe('Where it is paid. By default where it was sold.'),
  payments: moneySchema,
});
export type BalancePayment = z.infer<typeof balancePaymentSchema>;

export const stornoSchema = byIdSchema.extend({
  reason: reasonSchema,
  stornoInvoice: z
    .boolean()
    .optional()
    .describe('Issue the storno invoice that an invoiced transaction needs.'),
});
export type Storno = z.infer<typeof stornoSchema>;

export const refundSchema = byIdSchema.extend({
  reason: reasonSchema,
  method: refundMethodSchema,
  lines: z
    .array(z.object({ lineId: idSchema, quantity: quantitySchema.optional() }))
    .min(1, rule('noItems'))
    .max(200),
});
export type Refund = z.infer<typeof refundSchema>;

export const offerQuerySchema = z.object({
  locationId: idSchema,
  currency: currencySchema.optional(),
  searchText: listQuerySchema.shape.searchText,
});
export type OfferQuery = z.infer<typeof offerQuerySchema>;

export const suggestionQuerySchema = offerQuerySchema
  .omit({ searchText: true })
  .extend({ serviceIds: z.array(idSchema).max(200) });
export type SuggestionQuery = z.infer<typeof suggestionQuerySchema>;

export const offerSchema = z.object({
  kind: z.enum(['service', 'product', 'voucher']),
  id: z.string(),
  name: z.string(),
  detail: z.string().nullable().describe('A product’s barcode, or the end of a voucher’s code.'),
  priceType: z.enum(priceTypes).nullable(),
  price: z.int().nullable(),
  unit: unitSchema,
  isExact: z.boolean().describe('The search was its whole barcode or code.'),
});
export type Offer = z.infer<typeof offerSchema>;

export const tillSchema = z.object({
  currency: z.string(),
  currencies: z.array(z.string()),
  discountPercent: z.number(),
  employees: z.array(z.object({ id: z.string(), name: z.string() })),
  revenueTypes: z.array(
    z.object({ id: z.string(), key: z.string().nullable(), name: z.string().nullable() }),
  ),
  issuer: z.array(z.string()).describe('The head of a receipt, line by line.'),
  taxNumber: z.string().nullable(),
  registrationNumber: z.string().nullable(),
});
export type TillInfo = z.infer<typeof tillSchema>;
