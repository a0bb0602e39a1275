import { z } from 'zod';
import { byIdSchema, idSchema, instantSchema, lineSchema, orBlank } from '#core/schemas.ts';
import {
  overridesSchema,
  reachSchema,
  seriesDatesSchema,
} from '#scheduling/availability/schemas.ts';

export const blockTypes = ['break', 'meeting', 'leave', 'other'] as const;

const fieldsSchema = z.object({
  employeeId: idSchema,
  type: z.enum(blockTypes),
  name: orBlank(lineSchema).optional(),
  start: instantSchema,
  end: instantSchema,
  ...overridesSchema.shape,
  keepBookings: z
    .boolean()
    .optional()
    .describe('Stop new bookings, and leave those already there to be dealt with.'),
});

export const newBlockSchema = fieldsSchema.extend({ locationId: idSchema });
export type NewBlock = z.infer<typeof newBlockSchema>;

/** `start` and `end` give the length, which every occasion has on the wall clock. */
export const newBlockSeriesSchema = newBlockSchema.extend(
  seriesDatesSchema.omit({ start: true }).shape,
);
export type NewBlockSeries = z.infer<typeof newBlockSeriesSchema>;

export const blockRemovalSchema = byIdSchema.extend({ reach: reachSchema });
export type BlockRemoval = z.infer<typeof blockRemovalSchema>;

export const blockChangesSchema = fieldsSchema
  .partial()
  .extend(blockRemovalSchema.shape)
  .extend({ version: z.int().optional() });
export type BlockChanges = z.infer<typeof blockChangesSchema>;

export const blockSchema = z.object({
  id: z.string(),
  locationId: z.string(),
  employeeId: z.string(),
  type: z.enum(blockTypes),
  name: z.string().nullable(),
  start: z.string(),
  end: z.string(),
  seriesId: z.string().nullable(),
  occasionNumber: z.int().nullable(),
  overbooked: z.boolean(),
  version: z.int(),
});
export type Block = z.infer<typeof blockSchema>;
