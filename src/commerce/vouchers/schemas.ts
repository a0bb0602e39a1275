import { z } from 'zod';
import { rule } from '#core/problems.ts';
import {
  amountSchema,
  byIdSchema,
  currencySchema,
  dateSchema,
  idListSchema,
  idSchema,
  languageSchema,
  lineSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
  percentSchema,
  positiveAmountSchema,
} from '#core/schemas.ts';

export const voucherKinds = ['giftCard', 'coupon'] as const;
export const giftCardTypes = ['amount', 'services', 'products'] as const;
export const couponTypes = ['percentage', 'amount'] as const;
export const giftCardTaxes = ['byType', 'whenSold', 'whenRedeemed'] as const;

export const codeSchema = lineSchema.min(1).max(40);

const sharedFields = {
  name: nameSchema,
  code: orBlank(codeSchema).describe('Left out, an unguessable one is made.'),
  description: orBlank(notesSchema),
  currency: currencySchema,
  startDate: orBlank(dateSchema).describe('The first day on which it can be used.'),
  usageLimit: z
    .int()
    .min(1)
    .max(1_000_000)
    .nullable()
    .describe('In how many sales it can be used.'),
  combinable: z.boolean(),
  active: z.boolean(),
  serviceIds: idListSchema,
  productIds: idListSchema,
};

const giftCardFieldsSchema = z.object({
  ...sharedFields,
  type: z.enum(giftCardTypes),
  amountStart: positiveAmountSchema,
  price: amountSchema.describe('By default its value. 0 makes it a free gift.'),
  endDate: orBlank(dateSchema).describe('The last day on which it is sold.'),
  validityEnd: orBlank(dateSchema).describe(
    'The last day on which it can be used. By default, the settings decide when it is issued.',
  ),
  physical: z.boolean(),
  customerId: idSchema.nullable(),
  ownerName: orBlank(nameSchema).describe('An owner who is not a customer.'),
});

export const newGiftCardSchema = giftCardFieldsSchema
  .partial()
  .required({ name: true, amountStart: true })
  .extend({
    forSale: z.boolean().optional().describe('It holds nothing until it is sold at the till.'),
  });
export const giftCardChangesSchema = giftCardFieldsSchema.partial().extend(patchSchema.shape);

const couponFieldsSchema = z.object({
  ...sharedFields,
  type: z.enum(couponTypes),
  discount: z
    .number(rule('amount'))
    .max(1e12)
    .refine((value) => value > 0, rule('aboveZero'))
    .describe('A percentage, or minor units.'),
  price: amountSchema.describe('Above 0, it works only once it is sold at the till.'),
  endDate: orBlank(dateSchema).describe('The last day on which it can be used.'),
});

export const newCouponSchema = couponFieldsSchema
  .partial()
  .required({ name: true, type: true, discount: true });
export const couponChangesSchema = couponFieldsSchema.partial().extend(patchSchema.shape);
export const discountSchemas = { percentage: percentSchema, amount: amountSchema };

export const voucherSchema = z.object({
  id: z.string(),
  kind: z.enum(voucherKinds),
  type: z.enum(['amount', 'services', 'products', 'percentage']),
  status: z.enum(['valid', 'unsold', 'notYet', 'expired', 'usedUp', 'inactive']),
  code: z.string(),
  name: z.string(),
  description: z.string().nullable(),
  currency: z.string(),
  price: z.int(),
  amountStart: z.int().describe('A card’s value when issued.'),
  amount: z.int().describe('What a card holds now.'),
  discount: z.number().describe('A coupon’s percentage or amount.'),
  issued: z.boolean(),
  uses: z.int(),
  heldUses: z.int().describe('The unpaid orders that it is kept for.'),
  heldAmount: z.int().describe('The part of a card’s amount that they will take.'),
  usageLimit: z.int().nullable(),
  startDate: z.string().nullable(),
  endDate: z.string().nullable(),
  validityEnd: z.string().nullable(),
  physical: z.boolean(),
  combinable: z.boolean(),
  active: z.boolean(),
  taxedWhenSold: z.boolean(),
  customerId: z.string().nullable(),
  customerName: z.string().nullable(),
  ownerName: z.string().nullable(),
  serviceIds: z.array(z.string()),
  productIds: z.array(z.string()),
  itemNames: z.array(z.string()),
});
export type Voucher = z.infer<typeof voucherSchema>;

export const voucherQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['newest', 'name']).default('newest'),
  kind: z.enum(voucherKinds).optional(),
  customerId: idSchema.optional(),
});
export type VoucherQuery = z.infer<typeof voucherQuerySchema>;

export const ledgerEntrySchema = z.object({
  id: z.string(),
  type: z.enum(['issue', 'redemption', 'expiry']),
  amount: z.int().describe('For a coupon, −1 for a use. A reversal has the other sign.'),
  balance: z.int(),
  date: z.string(),
  transactionId: z.string().nullable(),
  transactionNumber: z.int().nullable(),
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

export const printSchema = byIdSchema.extend({ language: languageSchema.optional() });

export const voucherSettingsSchema = z.object({
  giftCardTax: z.enum(giftCardTaxes),
  validityMonths: z.int().min(1).max(120).nullable(),
});
export type VoucherSettings = z.infer<typeof voucherSettingsSchema>;
