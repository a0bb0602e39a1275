import { z } from 'zod';
import { amountSchema, idSchema } from '#core/schemas.ts';
import { mostItems } from '#scheduling/appointments/schemas.ts';
import { bySlugSchema } from '#storefront/booking/schemas.ts';

export const depositQuerySchema = bySlugSchema.extend({
  locationId: idSchema,
  items: z
    .array(z.object({ serviceId: idSchema, price: amountSchema }))
    .min(1)
    .max(mostItems),
});
export type DepositQuery = z.infer<typeof depositQuerySchema>;

export const depositQuoteSchema = z.object({
  amount: z.int().describe('0: nothing is paid online.'),
  holdMinutes: z.int(),
  deadlineMinutes: z.int().describe('How long before the start a cancellation is still refunded.'),
});
export type DepositQuote = z.infer<typeof depositQuoteSchema>;
