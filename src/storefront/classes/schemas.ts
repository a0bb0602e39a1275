import { z } from 'zod';
import { idSchema } from '#core/schemas.ts';
import { participantStatuses } from '#scheduling/events/schemas.ts';
import {
  askedPaymentSchema,
  bookerDetailsSchema,
  bySlugSchema,
  byTokenSchema,
  placeSchema,
} from '#storefront/booking/schemas.ts';

export const classQuerySchema = bySlugSchema.extend({
  event: z.string().max(200).optional().describe('The id of a hidden event to include.'),
});

const runSchema = z.object({
  occurrenceId: z.string().describe('What to join.'),
  locationId: z.string(),
  employeeName: z.string(),
  starts: z
    .array(z.string())
    .describe('One for a class. For a course, those that are still to come.'),
  seatsLeft: z.int().nullable().describe('Null: no limit.'),
  access: z.enum(['open', 'waitingList', 'full', 'signIn', 'closed']),
});
export type Run = z.infer<typeof runSchema>;

const classSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().nullable(),
  durationMinutes: z.int(),
  price: z.int(),
  deposit: z.int().nullable(),
  paymentType: z.enum(['free', 'paid', 'prepaid']),
  showComments: z.boolean(),
  runs: z.array(runSchema),
});
export type PublicClass = z.infer<typeof classSchema>;

export const classesSchema = z.object({ data: z.array(classSchema) });

export const joiningSchema = bySlugSchema.extend({
  occurrenceId: idSchema,
  ...bookerDetailsSchema.shape,
});
export type Joining = z.infer<typeof joiningSchema>;

export const leavingSchema = byTokenSchema.extend({
  date: z
    .string()
    .max(40)
    .optional()
    .describe('One date’s `start`. Without it, all that can still be cancelled.'),
});

/** A participant's own place. It holds nothing of anyone else. */
export const seatSchema = z.object({
  id: z.string(),
  manageUrl: z.string(),
  eventName: z.string(),
  employeeName: z.string(),
  status: z.enum(participantStatuses).describe('On the next date that stands, or else the last.'),
  price: z.int(),
  currency: z.string(),
  location: placeSchema,
  dates: z.array(
    z.object({ start: z.string(), status: z.enum(participantStatuses), cancellable: z.boolean() }),
  ),
  reviewable: z.boolean(),
  ...askedPaymentSchema.shape,
});
export type Seat = z.infer<typeof seatSchema>;

export const bookedSeatSchema = seatSchema.extend(askedPaymentSchema.shape);
export type BookedSeat = z.infer<typeof bookedSeatSchema>;
