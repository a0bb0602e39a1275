import { z } from 'zod';
import { idSchema, notesSchema, orBlank } from '#core/schemas.ts';
import { recurringSchema } from '#core/time/recurring.ts';
import { bookerDetailsSchema, bySlugSchema, placeSchema } from '#storefront/booking/schemas.ts';

export const wishSchema = bySlugSchema.extend({
  locationId: idSchema,
  serviceId: idSchema,
  employeeId: idSchema.nullish().describe('None means anyone.'),
  ...recurringSchema.partial().shape,
  notes: orBlank(notesSchema).optional(),
  ...bookerDetailsSchema.shape,
});
export type Wish = z.infer<typeof wishSchema>;

/** An entry as its customer sees it. */
export const ownEntrySchema = z.object({
  manageUrl: z.string(),
  serviceName: z.string(),
  employeeName: z.string().nullable(),
  location: placeSchema,
  toDate: z.string().nullable(),
  offer: z
    .object({
      start: z.string(),
      employeeName: z.string(),
      price: z.int(),
      deposit: z.int().describe('Paid online on accepting it.'),
      currency: z.string(),
      expiresAt: z.string(),
    })
    .nullable(),
  hasMissedOffer: z.boolean(),
});
export type OwnEntry = z.infer<typeof ownEntrySchema>;
