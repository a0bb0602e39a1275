import { z } from 'zod';
import {
  amountSchema,
  currencySchema,
  dateSchema,
  idSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  positiveAmountSchema,
} from '#core/schemas.ts';

export const drawerSchema = z.object({
  locationId: idSchema,
  currency: currencySchema.optional(),
  date: dateSchema
    .optional()
    .describe('The register’s day. By default today, or for closing the open one.'),
});
export type Drawer = z.infer<typeof drawerSchema>;

export const openingSchema = drawerSchema.extend({ openingBalance: amountSchema });
export type Opening = z.infer<typeof openingSchema>;

export const closingSchema = drawerSchema.extend({
  actualBalance: amountSchema,
  notes: orBlank(notesSchema).optional(),
});
export type Closing = z.infer<typeof closingSchema>;

export const cashMoveSchema = drawerSchema.extend({
  amount: positiveAmountSchema,
  reason: nameSchema,
});
export type CashMove = z.infer<typeof cashMoveSchema>;

export const registerSchema = z.object({
  id: z.string(),
  locationId: z.string(),
  locationName: z.string(),
  currency: z.string(),
  date: z.string(),
  status: z.enum(['open', 'closed']),
  overnight: z.boolean().describe('Still open, and its day has passed.'),
  openingBalance: z.int(),
  sales: z.int().describe('Cash taken, less cash refunded.'),
  cashIn: z.int(),
  cashOut: z.int(),
  expectedBalance: z.int(),
  actualBalance: z.int().nullable(),
  difference: z.int().nullable(),
  notes: z.string().nullable(),
});
export type Register = z.infer<typeof registerSchema>;

const entrySchema = z.object({
  id: z.string(),
  type: z.enum(['opening', 'sale', 'manual_in', 'manual_out', 'closing']),
  amount: z.int().describe('For the closing, the difference that was counted.'),
  reason: z.string().nullable(),
  transactionId: z.string().nullable(),
  transactionNumber: z.int().nullable(),
  employeeName: z.string().nullable(),
  createdAt: z.string(),
});
export type CashEntry = z.infer<typeof entrySchema>;

export const registerDetailsSchema = registerSchema.extend({ transactions: z.array(entrySchema) });
export type RegisterDetails = z.infer<typeof registerDetailsSchema>;

export const currentQuerySchema = drawerSchema.partial();
export type CurrentQuery = z.infer<typeof currentQuerySchema>;

export const drawerStateSchema = z.object({
  locationId: z.string(),
  locationName: z.string(),
  currency: z.string(),
  status: z.enum(['notOpened', 'open', 'closed']),
  register: registerSchema.nullable(),
  lastCounted: z.int().nullable().describe('At the latest closing.'),
});
export type DrawerState = z.infer<typeof drawerStateSchema>;

export const registerQuerySchema = listQuerySchema
  .pick({ page: true, rowsPerPage: true })
  .extend({ locationId: idSchema.optional() });
export type RegisterQuery = z.infer<typeof registerQuerySchema>;
