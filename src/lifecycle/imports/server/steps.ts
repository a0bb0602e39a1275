// What is planned from a file is stored in these shapes until it is written.
import { z } from 'zod';
import {
  newProductSchema,
  productFieldsSchema,
  quantitySchema,
} from '#catalogue/products/schemas.ts';
import { newServiceSchema, serviceFieldsSchema } from '#catalogue/services/schemas.ts';
import { newGiftCardSchema } from '#commerce/vouchers/schemas.ts';
import { amountSchema, nameSchema } from '#core/schemas.ts';
import { leadFieldsSchema, newLeadSchema } from '#relations/crm/schemas/leads.ts';
import { customerFieldsSchema } from '#relations/customers/schemas.ts';
import { carriedVisitSchema } from '#scheduling/appointments/server/carry-over.ts';

export const importedTypes = [
  'customer',
  'service',
  'serviceCategory',
  'employee',
  'product',
  'stock',
  'giftCard',
  'lead',
  'appointment',
] as const;
export type ImportedType = (typeof importedTypes)[number];

const id = z.string();

export const changeSchema = z.discriminatedUnion('recordType', [
  z.object({ recordType: z.literal('customer'), id, fields: customerFieldsSchema.partial() }),
  z.object({ recordType: z.literal('service'), id, fields: serviceFieldsSchema.partial() }),
  z.object({ recordType: z.literal('product'), id, fields: productFieldsSchema.partial() }),
  z.object({ recordType: z.literal('lead'), id, fields: leadFieldsSchema.partial() }),
]);
export type Change = z.infer<typeof changeSchema>;

export const workSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('customer'),
    id,
    fields: customerFieldsSchema.partial().required({ name: true }),
    createdAt: z.string().optional(),
  }),
  z.object({ type: z.literal('service'), id, fields: newServiceSchema }),
  z.object({ type: z.literal('serviceCategory'), id, category: nameSchema }),
  z.object({ type: z.literal('employee'), id, employee: nameSchema, locationId: id }),
  z.object({
    type: z.literal('product'),
    fields: newProductSchema,
    stock: z.array(z.object({ locationId: id, quantity: quantitySchema })),
    cost: amountSchema.optional(),
  }),
  z.object({ type: z.literal('stockMode') }),
  z.object({ type: z.literal('giftCard'), fields: newGiftCardSchema }),
  z.object({ type: z.literal('lead'), fields: newLeadSchema }),
  z.object({ type: z.literal('appointment'), visit: carriedVisitSchema }),
  z.object({ type: z.literal('change'), change: changeSchema }),
  // The row names a record that needs no change. Only that is remembered.
  z.object({ type: z.literal('match'), recordType: z.enum(importedTypes), id }),
]);
export type Work = z.infer<typeof workSchema>;

const originSchema = z.object({
  line: z.int(),
  cells: z.array(z.union([z.string(), z.number()])),
  key: z.string(),
  fingerprint: z.string(),
});
export type Origin = z.infer<typeof originSchema>;

/** A step without rows adds a record that the rows name. */
export type Step = { rows: Origin[]; work: Work };

/** The work is checked as it is written, so that one bad step cannot hold up the rest. */
export const storedStepsSchema = z.array(
  z.object({ rows: z.array(originSchema), work: z.unknown() }),
);
export type StoredStep = z.infer<typeof storedStepsSchema>[number];

export type Outcome = 'created' | 'updated' | 'unchanged';

export function outcomeOf({ type }: Work): Outcome {
  return type === 'match' ? 'unchanged' : type === 'change' ? 'updated' : 'created';
}
