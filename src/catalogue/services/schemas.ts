import { z } from 'zod';
import { rule } from '#core/problems.ts';
import {
  amountSchema,
  idListSchema,
  listQuerySchema,
  nameSchema,
  patchSchema,
  percentSchema,
} from '#core/schemas.ts';

export const longestVisitMinutes = 720;
export const longestBufferMinutes = 240;

export const durationSchema = z.int().min(1).max(longestVisitMinutes);
const bufferSchema = z.int().min(0).max(longestBufferMinutes);

/** How a service uses its employee's time. */
const timingSchema = z.object({
  durationMinutes: durationSchema,
  bufferBeforeMinutes: bufferSchema,
  bufferAfterMinutes: bufferSchema,
  processing: z
    .object({ startsAfterMinutes: durationSchema, minutes: durationSchema })
    .nullable()
    .describe('A gap inside the duration, in which the employee is free.'),
});
export type Timing = z.infer<typeof timingSchema>;

export const serviceFieldsSchema = z.object({
  name: nameSchema,
  ...timingSchema.shape,
  prices: z.object({ basic: amountSchema.refine((amount) => amount > 0, rule('price')) }),
  vatRate: percentSchema,
  locationIds: idListSchema.min(1),
  employeeIds: idListSchema,
  active: z.boolean().describe('Off: no new bookings at all.'),
  bookable: z.boolean().describe('Off: shown on the public page, and not bookable there.'),
});
export type ServiceFields = z.infer<typeof serviceFieldsSchema>;

export const newServiceSchema = serviceFieldsSchema
  .partial()
  .required({ name: true, durationMinutes: true, prices: true, locationIds: true });
export type NewService = z.infer<typeof newServiceSchema>;

export const serviceChangesSchema = serviceFieldsSchema.partial().extend(patchSchema.shape);
export type ServiceChanges = z.infer<typeof serviceChangesSchema>;

export const serviceSchema = serviceFieldsSchema.extend({
  id: z.string(),
  locationIds: z.array(z.string()),
});
export type Service = z.infer<typeof serviceSchema>;

export const serviceQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name', 'durationMinutes', 'price']).default('name'),
});
export type ServiceQuery = z.infer<typeof serviceQuerySchema>;

export const serviceOptionSchema = serviceSchema.pick({
  id: true,
  name: true,
  durationMinutes: true,
  prices: true,
  locationIds: true,
  employeeIds: true,
  active: true,
});
export type ServiceOption = z.infer<typeof serviceOptionSchema>;
