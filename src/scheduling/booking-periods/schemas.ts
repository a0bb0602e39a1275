import { z } from 'zod';
import { idListSchema, listQuerySchema, nameSchema, patchSchema } from '#core/schemas.ts';
import { recurringSchema } from '#core/time/recurring.ts';

export const periodFieldsSchema = z.object({
  name: nameSchema,
  locationIds: idListSchema.min(1),
  employeeIds: idListSchema.describe('Whose time it covers. None means everyone’s.'),
  ...recurringSchema.shape,
  active: z.boolean().describe('Off: it restricts nothing.'),
  bookable: z.boolean().describe('Off: its time cannot be booked online.'),
  hidden: z.boolean().describe('Its time is not offered online, yet can be booked by its start.'),
  adminAccessOnly: z.boolean().describe('Only staff can book its time.'),
  onlyRegisteredCustomers: z.boolean().describe('Guests cannot book its time online.'),
  onlyDedicatedUsers: z.boolean(),
  dedicatedUsers: idListSchema.describe('The ids of the customers that it is kept for.'),
  onlyDedicatedServices: z.boolean(),
  dedicatedServices: idListSchema.describe('The ids of the services that it is kept for.'),
  showComments: z.boolean().describe('Reviews of visits in it can be public.'),
});
export type PeriodFields = z.infer<typeof periodFieldsSchema>;

export const newPeriodSchema = periodFieldsSchema
  .partial()
  .required({ name: true, locationIds: true });
export type NewPeriod = z.infer<typeof newPeriodSchema>;

export const periodChangesSchema = periodFieldsSchema.partial().extend(patchSchema.shape);
export type PeriodChanges = z.infer<typeof periodChangesSchema>;

export const namedSchema = z.object({ id: z.string(), name: z.string() });
export type Named = z.infer<typeof namedSchema>;

export const bookingPeriodSchema = periodFieldsSchema.extend({
  id: z.string(),
  locationIds: z.array(z.string()),
  customers: z.array(namedSchema).describe('The names of `dedicatedUsers`.'),
});
export type BookingPeriod = z.infer<typeof bookingPeriodSchema>;

export const periodQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name']).default('name'),
});
export type PeriodQuery = z.infer<typeof periodQuerySchema>;
