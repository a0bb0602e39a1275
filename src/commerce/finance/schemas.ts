import { z } from 'zod';
import { unitSchema } from '#catalogue/products/schemas.ts';
import {
  byIdSchema,
  currencySchema,
  dateSchema,
  idSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
  percentSchema,
  positiveAmountSchema,
  spreadsheetFormatSchema,
} from '#core/schemas.ts';
import { vatCategories } from '#core/vat.ts';

/** Ways in which money really moves. Without a gift card, `voucher` is someone else's voucher. */
export const paymentTypes = [
  'cash',
  'card',
  'transfer',
  'paypal',
  'stripe',
  'billingo',
  'other',
  'voucher',
] as const;
export type PaymentType = (typeof paymentTypes)[number];
/** `deposit` uses money that is held, and `later` leaves an open balance. */
export const paymentMethods = [...paymentTypes, 'deposit', 'later'] as const;
export type PaymentMethod = (typeof paymentMethods)[number];

export const transactionTypes = ['sale', 'manual_in', 'manual_out'] as const;
export const transactionStatuses = [
  'pending',
  'completed',
  'cancelled',
  'refunded',
  'failed',
] as const;
const lineKinds = [
  'service',
  'product',
  'event',
  'giftCard',
  'coupon',
  'deposit',
  'balance',
  'tip',
  'forfeit',
  'expiry',
  'income',
  'expense',
] as const;

export const lineSchema = z.object({
  kind: z.enum(lineKinds),
  name: z.string(),
  quantity: z.number(),
  unit: unitSchema,
  unitPrice: z.int(),
  discount: z.int(),
  covered: z.int().describe('Paid by a gift card that was taxed when sold, or given free.'),
  gross: z.int().describe('quantity × unitPrice − discount − covered'),
  net: z.int(),
  vat: z.int(),
  isTaxed: z.boolean(),
  vatRate: z.number(),
  vatCategory: z.enum(vatCategories),
  vatExemptionReason: z.string().nullable(),
  serviceId: z.string().nullable(),
  productId: z.string().nullable(),
  voucherId: z.string().nullable(),
  employeeId: z.string().nullable(),
  settlesId: z.string().nullable().describe('The sale whose open balance this pays.'),
  originalLineId: z.string().nullable(),
});
export type Line = z.infer<typeof lineSchema>;

const paymentSchema = z.object({
  method: z.enum(paymentMethods),
  amount: z.int(),
  voucherId: z.string().nullable(),
});
export type Payment = z.infer<typeof paymentSchema>;

export const totalsSchema = z.object({
  currency: z.string(),
  net: z.int(),
  vat: z.int(),
  gross: z.int(),
  tip: z.int(),
  rounding: z.int(),
  due: z.int().describe('gross + tip + rounding, which the payments add up to.'),
});

export const transactionSchema = totalsSchema.extend({
  id: z.string(),
  number: z.int(),
  type: z.enum(transactionTypes),
  purpose: z.enum(['sale', 'deposit', 'balance', 'forfeit', 'expiry', 'manual']),
  role: z.enum(['original', 'storno', 'refund', 'undo']),
  saleId: z.string().describe('The original: itself, or what it reverses, refunds or reinstates.'),
  status: z.enum(transactionStatuses),
  reversal: z.enum(['active', 'reversed', 'storno']),
  undone: z.boolean(),
  name: z.string(),
  description: z.string().nullable().describe('For a storno or a refund, its reason.'),
  locationId: z.string(),
  locationName: z.string(),
  date: z.string(),
  createdAt: z.string().describe('At the location’s offset.'),
  createdByName: z.string().nullable(),
  customerId: z.string().nullable(),
  guestName: z.string().nullable(),
  customerName: z.string().nullable(),
  appointmentId: z.string().nullable(),
  participantId: z.string().nullable(),
  revenueTypeId: z.string(),
  change: z.int(),
  owed: z.int().describe('What is still to be paid of it.'),
  awaited: z.int().describe('The part of that for which a transfer is on its way.'),
  transferred: z.int().describe('What has come by transfer since the sale.'),
  invoiceId: z.string().nullable(),
  invoiceNumber: z.string().nullable(),
  invoiceStatus: z.string().nullable(),
  lines: z.array(
    lineSchema.extend({
      id: z.string(),
      employeeName: z.string().nullable(),
      voucherCode: z.string().nullable(),
    }),
  ),
  payments: z.array(paymentSchema),
});
export type Transaction = z.infer<typeof transactionSchema>;
export type StoredLine = Transaction['lines'][number];

export const manualFieldsSchema = z.object({
  type: z.enum(['manual_in', 'manual_out']),
  name: nameSchema,
  description: notesSchema.min(1),
  amount: positiveAmountSchema.describe('Gross, and positive for an expense too.'),
  currency: currencySchema,
  paymentType: z.enum(paymentTypes),
  date: dateSchema,
  locationId: idSchema,
  vatRate: percentSchema.optional(),
  revenueTypeId: idSchema.nullish(),
  customerId: idSchema.nullish(),
});
export type ManualFields = z.infer<typeof manualFieldsSchema>;

export const newTransactionSchema = manualFieldsSchema.extend({
  status: z.enum(['pending', 'completed']),
});
export type NewTransaction = z.infer<typeof newTransactionSchema>;

export const transactionChangesSchema = manualFieldsSchema
  .partial()
  .extend({ ...patchSchema.shape, description: orBlank(notesSchema).optional() });
export type TransactionChanges = z.infer<typeof transactionChangesSchema>;

export const outcomeSchema = byIdSchema.extend({
  status: z.enum(['completed', 'failed', 'cancelled']),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const filterSchema = z.object({
  from: dateSchema.optional(),
  to: dateSchema.optional(),
  searchText: listQuerySchema.shape.searchText,
  locationId: idSchema.optional(),
  customerId: idSchema.optional(),
  employeeId: idSchema.optional(),
  revenueTypeId: idSchema.optional(),
  currency: currencySchema.optional(),
  type: z.enum(transactionTypes).optional(),
  status: z.enum(transactionStatuses).optional(),
  paymentType: z.enum(paymentMethods).optional(),
});
export type Filter = z.infer<typeof filterSchema>;

export const transactionQuerySchema = listQuerySchema.extend({
  ...filterSchema.shape,
  sortBy: z.enum(['date', 'gross']).default('date'),
  sortOrder: z.enum(['asc', 'desc']).default('desc'),
  includeUndone: z
    .boolean()
    .optional()
    .describe('Stornos that were undone, with their counter-entries.'),
});
export type TransactionQuery = z.infer<typeof transactionQuerySchema>;

export const summarySchema = z.object({
  currency: z.string(),
  sales: z.int().describe('How many stand, without those reversed.'),
  revenue: z.int(),
  net: z.int(),
  vat: z.int(),
  discounts: z.int(),
  expenses: z.int(),
  tips: z.int(),
  rounding: z.int(),
  deposits: z.int().describe('Taken, less those returned.'),
  giftCards: z.int().describe('Sold, and revenue only when redeemed.'),
  balances: z.int().describe('Open balances that were paid.'),
});
export type Summary = z.infer<typeof summarySchema>;

export const groupings = [
  'day',
  'paymentType',
  'revenueType',
  'vatRate',
  'employee',
  'location',
] as const;
export type Grouping = (typeof groupings)[number];
export const reportQuerySchema = filterSchema.extend({ by: z.enum(groupings) });
export type ReportQuery = z.infer<typeof reportQuerySchema>;

export const reportRowSchema = z.object({
  key: z.string().nullable(),
  name: z.string().nullable(),
  currency: z.string(),
  count: z.int(),
  gross: z.int().describe('Revenue, or by payment type what was paid that way.'),
  net: z.int(),
  vat: z.int(),
  expenses: z.int(),
  tips: z.int(),
  commission: z.int(),
});
export type ReportRow = z.infer<typeof reportRowSchema>;

export const exportQuerySchema = filterSchema.extend({
  format: spreadsheetFormatSchema,
  by: z.enum(groupings).optional().describe('That report, in place of every line.'),
});
export type ExportQuery = z.infer<typeof exportQuerySchema>;

export const outstandingKinds = ['balances', 'deposits', 'giftCards'] as const;
export const outstandingQuerySchema = listQuerySchema
  .pick({ page: true, rowsPerPage: true })
  .extend({
    kind: z.enum(outstandingKinds),
    customerId: idSchema.optional(),
  });
export type OutstandingQuery = z.infer<typeof outstandingQuerySchema>;

const outstandingRowSchema = z.object({
  id: z.string().describe('The sale, the first deposit of the visit, or the card.'),
  name: z.string(),
  customerName: z.string().nullable(),
  date: z.string().nullable().describe('Of the sale or deposit, or the card’s last day.'),
  currency: z.string(),
  amount: z.int(),
});
export type OutstandingRow = z.infer<typeof outstandingRowSchema>;
export const outstandingSchema = z.object({
  data: z.array(outstandingRowSchema),
  totalCount: z.int(),
  totals: z.array(z.object({ currency: z.string(), amount: z.int() })),
});
export type Outstanding = z.infer<typeof outstandingSchema>;
