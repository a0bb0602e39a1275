import { z } from 'zod';
import {
  byIdSchema,
  idSchema,
  instantSchema,
  listQuerySchema,
  notesSchema,
  orBlank,
  patchSchema,
} from '#core/schemas.ts';
import { recurringSchema } from '#core/time/recurring.ts';

export const entryFieldsSchema = z.object({
  customerId: idSchema,
  serviceId: idSchema,
  employeeId: idSchema.nullable().describe('None means anyone who offers the service.'),
  ...recurringSchema.shape,
  notes: orBlank(notesSchema),
});
export type EntryFields = z.infer<typeof entryFieldsSchema>;

export const atLocationSchema = z.object({ locationId: idSchema });

export const newEntrySchema = entryFieldsSchema
  .partial()
  .required({ customerId: true, serviceId: true })
  .extend(atLocationSchema.shape)
  .extend({
    allowDuplicate: z
      .boolean()
      .optional()
      .describe('Go on although the customer already waits for this service here.'),
  });
export type NewEntry = z.infer<typeof newEntrySchema>;

export const entryChangesSchema = entryFieldsSchema.partial().extend(patchSchema.shape);
export type EntryChanges = z.infer<typeof entryChangesSchema>;

export const entrySchema = entryFieldsSchema.extend({
  id: z.string(),
  locationId: z.string(),
  notes: z.string().nullable(),
  customerName: z.string(),
  customerPhone: z.string().nullable().describe('Needs customers.contactDetails.'),
  customerEmail: z.string().nullable().describe('Needs customers.contactDetails.'),
  serviceName: z.string(),
  employeeName: z.string().nullable(),
  offer: z
    .object({
      start: z.string(),
      expiresAt: z.string(),
      employeeId: z.string(),
      employeeName: z.string(),
    })
    .nullable()
    .describe('The time that is being held for the customer.'),
  createdAt: z.string(),
});
export type WaitingEntry = z.infer<typeof entrySchema>;

const fitSchema = z.object({ start: z.string(), employeeId: z.string() });
export type Fit = z.infer<typeof fitSchema>;

export const matchSchema = entrySchema.extend({
  fits: z.array(fitSchema).describe('The first free times that suit the customer.'),
  problem: z.enum(['expired', 'notOffered']).nullable().describe('Why it cannot fit as it stands.'),
});
export type Match = z.infer<typeof matchSchema>;

export const waitingQuerySchema = listQuerySchema
  .omit({ sortOrder: true })
  .extend(atLocationSchema.shape);
export type WaitingQuery = z.infer<typeof waitingQuerySchema>;

export const waitingCountSchema = z.object({ waiting: z.int(), fitting: z.int() });
export type WaitingCount = z.infer<typeof waitingCountSchema>;

export const entryBookingSchema = byIdSchema.extend({ start: instantSchema, employeeId: idSchema });
export type EntryBooking = z.infer<typeof entryBookingSchema>;
