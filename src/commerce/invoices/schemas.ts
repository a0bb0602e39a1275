import { z } from 'zod';
import { rule } from '#core/problems.ts';
import {
  byIdSchema,
  countrySchema,
  dateSchema,
  emailSchema,
  idSchema,
  languageSchema,
  lineSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
} from '#core/schemas.ts';
import { vatCategories } from '#core/vat.ts';
import { isHungarianTaxNumber } from '#organisation/company/rules/tax-numbers.ts';
import { invoiceKinds, invoiceStatuses, standingStatuses } from './rules/states.ts';
import { providerNames, providerProblems } from './settings-schemas.ts';

const buyerFieldsSchema = z
  .object({
    name: nameSchema.describe('A person or a company.'),
    taxNumber: orBlank(lineSchema.max(40)).default(null),
    address: nameSchema,
    zip: nameSchema.max(20),
    city: nameSchema,
    country: countrySchema,
    email: orBlank(emailSchema).default(null).describe('Left out, it is the customer’s.'),
  })
  .superRefine(({ country, taxNumber }, context) => {
    if (country !== 'HU' || !taxNumber || /^HU\d{8}$/.test(taxNumber)) return;
    if (!isHungarianTaxNumber(taxNumber))
      context.addIssue({ code: 'custom', path: ['taxNumber'], message: 'hungarianTaxNumber' });
  });

const noteSchema = orBlank(notesSchema.max(1000));

export const invoiceRequestSchema = z.object({
  buyer: buyerFieldsSchema,
  exchangeRate: z
    .number()
    .min(0.000001)
    .max(100_000)
    .overwrite((rate) => Number(rate.toFixed(6)))
    .nullish()
    .describe('What one unit costs in the seller’s home currency. Required in any other currency.'),
  language: languageSchema.nullish().describe('Left out, it is the customer’s.'),
  note: noteSchema.optional(),
  sendByEmail: z.boolean().optional(),
});
export type InvoiceRequest = z.infer<typeof invoiceRequestSchema>;

export const newInvoiceSchema = invoiceRequestSchema.extend({
  transactionId: idSchema,
  draft: z.boolean().optional().describe('Keep it without a number, to be issued later.'),
});
export type NewInvoice = z.infer<typeof newInvoiceSchema>;

export const draftChangesSchema = invoiceRequestSchema.partial().extend(patchSchema.shape);
export type DraftChanges = z.infer<typeof draftChangesSchema>;

export const cancellationSchema = byIdSchema.extend({ reason: nameSchema.max(200) });
export const stornoRequestSchema = z.object({
  originalInvoiceId: idSchema,
  transactionId: idSchema.describe('The invoiced transaction, or its storno.'),
  reason: nameSchema.optional(),
});

export const statusChangeSchema = byIdSchema.extend({
  status: z.enum(standingStatuses),
  notes: noteSchema.optional(),
});
export type StatusChange = z.infer<typeof statusChangeSchema>;

export const sendingSchema = byIdSchema.extend({
  email: orBlank(emailSchema).optional().describe('Left out, it is the buyer’s.'),
});
export type Sending = z.infer<typeof sendingSchema>;

// Snapshots are read with no rule but their shape, so that a stricter rule never hides an old invoice.
const text = z.string().nullable();
export const partySchema = z.object({
  name: z.string(),
  taxNumber: text,
  address: z.string(),
  zip: z.string(),
  city: z.string(),
  country: z.string(),
  email: text,
});
export type Party = z.infer<typeof partySchema>;
export const sellerPartySchema = partySchema.extend({
  vatNumber: text,
  registrationNumber: text.optional(),
  bankAccount: text,
});
export type SellerParty = z.infer<typeof sellerPartySchema>;

const lineOfInvoiceSchema = z.object({
  name: z.string(),
  quantity: z.number(),
  unit: text,
  discount: z.int(),
  covered: z.int().describe('Paid by a gift card that was taxed when sold.'),
  net: z.int(),
  vat: z.int(),
  gross: z.int(),
  homeVat: z.int().describe('The VAT in the seller’s home currency.'),
  vatRate: z.number(),
  vatCategory: z.enum(vatCategories),
  vatExemptionReason: text,
  advanceId: text.describe('The advance invoice that this line deducts.'),
});
export type InvoiceLine = z.infer<typeof lineOfInvoiceSchema>;

export const invoiceSummarySchema = z.object({
  id: z.string(),
  kind: z.enum(invoiceKinds),
  status: z.enum(invoiceStatuses),
  number: text,
  transactionId: z.string(),
  saleId: z.string(),
  buyerName: z.string(),
  issueDate: z.string(),
  dueDate: z.string(),
  currency: z.string(),
  net: z.int(),
  vat: z.int(),
  gross: z.int(),
  rounding: z.int(),
  emailSent: z.boolean(),
  emailSentAt: text,
  createdAt: z.string(),
});
export type InvoiceSummary = z.infer<typeof invoiceSummarySchema>;

export const mailProblems = ['rejected', 'unreachable', 'unknown', 'noEmails'] as const;
export type MailProblem = (typeof mailProblems)[number];

export const invoiceSchema = invoiceSummarySchema.extend({
  statusNote: text,
  originalId: text.describe('What a storno or a corrective invoice changes.'),
  replacedId: text.describe('The cancelled invoice that this one replaces.'),
  locationId: z.string(),
  sellerId: z.string(),
  timeZone: z.string(),
  seller: sellerPartySchema,
  buyer: partySchema,
  language: languageSchema,
  supplyDate: z.string(),
  homeCurrency: z.string(),
  exchangeRate: z.number().nullable(),
  homeVat: z.int(),
  leftOff: z.int().describe('Gift cards outside VAT that were sold beside these lines.'),
  paymentMethods: z.array(z.string()),
  due: z.int().describe('What was unpaid when it was issued.'),
  owed: z.int().describe('What is unpaid in the books now.'),
  note: text,
  footer: text,
  reason: text,
  sendByEmail: z.boolean(),
  lastDownloadedAt: text,
  provider: z.enum(providerNames),
  providerProblem: z.enum(providerProblems).nullable(),
  providerMessage: text,
  lines: z.array(lineOfInvoiceSchema),
  related: z
    .array(invoiceSummarySchema.extend({ originalId: text }))
    .describe('The other invoices of its sale, and the advance invoices that it deducts.'),
  deliveries: z.array(
    z.object({
      id: z.string(),
      recipient: text.describe('Needs customers.contactDetails.'),
      status: z.enum(['pending', 'sent', 'failed']),
      problem: z.enum(mailProblems).nullable(),
      updatedAt: z.string(),
    }),
  ),
});
export type Invoice = z.infer<typeof invoiceSchema>;

/** What stands on the paper. */
export type PrintedInvoice = Pick<
  Invoice,
  | 'kind'
  | 'number'
  | 'language'
  | 'provider'
  | 'seller'
  | 'buyer'
  | 'issueDate'
  | 'supplyDate'
  | 'dueDate'
  | 'paymentMethods'
  | 'lines'
  | 'currency'
  | 'net'
  | 'vat'
  | 'gross'
  | 'rounding'
  | 'due'
  | 'leftOff'
  | 'homeCurrency'
  | 'exchangeRate'
  | 'homeVat'
  | 'originalId'
  | 'replacedId'
  | 'related'
  | 'reason'
  | 'note'
  | 'footer'
>;

const periodSchema = z.object({
  from: dateSchema.optional(),
  to: dateSchema.optional(),
  locationId: idSchema.optional(),
});
export const statisticsQuerySchema = periodSchema.refine(
  ({ from, to }) => !from || !to || from <= to,
  { path: ['to'], ...rule('endAfterStart') },
);
export type InvoicePeriod = z.infer<typeof periodSchema>;

export const invoiceQuerySchema = listQuerySchema.extend({
  ...periodSchema.shape,
  sortBy: z.enum(['createdAt', 'number', 'buyerName', 'dueDate', 'gross']).default('createdAt'),
  sortOrder: z.enum(['asc', 'desc']).default('desc'),
  status: z.enum(invoiceStatuses).optional(),
  kind: z.enum(invoiceKinds).optional(),
});
export type InvoiceQuery = z.infer<typeof invoiceQuerySchema>;

export const statisticsSchema = z.object({
  count: z.int(),
  emailed: z.int(),
  byStatus: z.array(z.object({ status: z.enum(invoiceStatuses), count: z.int() })),
  byCurrency: z.array(
    z.object({
      currency: z.string(),
      net: z.int(),
      vat: z.int(),
      gross: z.int(),
      unpaid: z.int(),
      overdue: z.int(),
      months: z.array(z.object({ month: z.string(), count: z.int(), gross: z.int() })),
    }),
  ),
});
export type InvoiceStatistics = z.infer<typeof statisticsSchema>;

export const proposalQuerySchema = z.object({
  locationId: idSchema,
  customerId: idSchema.optional(),
  advanceId: idSchema.optional().describe('An advance invoice, whose buyer is then proposed.'),
});
export const proposalSchema = z.object({
  hasSeller: z.boolean(),
  homeCurrency: z.string(),
  buyer: partySchema,
  language: languageSchema,
  sendByEmail: z.boolean(),
});
export type Proposal = z.infer<typeof proposalSchema>;

export const transactionInvoicesSchema = z.object({
  data: z.array(invoiceSummarySchema),
  locationId: z.string(),
  customerId: text,
  currency: z.string(),
  obstacle: z
    .enum(['kind', 'reversed', 'empty', 'depositUsed', 'invoiced', 'late'])
    .nullable()
    .describe('Why the caller cannot invoice it now.'),
});
export type TransactionInvoices = z.infer<typeof transactionInvoicesSchema>;

export const downloadSchema = z.object({ downloadUrl: z.string(), filename: z.string() });
export type Download = z.infer<typeof downloadSchema>;
