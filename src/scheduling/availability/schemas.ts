import { z } from 'zod';
import { durationSchema } from '#catalogue/services/schemas.ts';
import { dateRangeSchema, idSchema, instantSchema } from '#core/schemas.ts';

export const calendarQuerySchema = dateRangeSchema.safeExtend({ locationId: idSchema });
export type CalendarQuery = z.infer<typeof calendarQuerySchema>;

export const workingDaySchema = z.object({
  employeeId: z.string(),
  employeeName: z.string(),
  employeeColor: z.string(),
  date: z.string(),
  workPeriods: z.array(z.object({ start: z.string(), end: z.string() })),
});
export type WorkingDay = z.infer<typeof workingDaySchema>;

export const mostOccasions = 104;

export const repeatSchema = z.object({
  unit: z.enum(['day', 'week', 'month']),
  every: z.int().min(1).max(12).default(1),
  count: z.int().min(2).max(mostOccasions),
});
export type Repeat = z.infer<typeof repeatSchema>;

/** Give the dates of a series one by one, or as a rule from `start`. */
export const seriesDatesSchema = z.object({
  start: instantSchema.optional(),
  repeat: repeatSchema.optional(),
  starts: z.array(instantSchema).min(1).max(mostOccasions).optional(),
});
export type SeriesDates = z.infer<typeof seriesDatesSchema>;

export const seriesPreviewSchema = z.object({
  data: z.array(
    z.object({
      start: z.string(),
      problem: z
        .enum(['past', 'taken', 'outsideHours', 'resource', 'unassigned', 'places', 'period'])
        .nullable()
        .describe('Why this date cannot be booked.'),
    }),
  ),
});
export type SeriesPreview = z.infer<typeof seriesPreviewSchema>;

export const reachSchema = z
  .enum(['this', 'remaining'])
  .default('this')
  .describe('In a series: this occasion, or this and all later ones.');

/** What staff send once they have confirmed a refusal. Each takes its right. */
export const overridesSchema = z.object({
  overbook: z
    .boolean()
    .optional()
    .describe('Book over a clash or outside hours. Needs calendar.overbook.'),
  pastVisit: z
    .boolean()
    .optional()
    .describe('Record something that has already happened. Needs calendar.pastVisits.'),
});
export type Overrides = z.infer<typeof overridesSchema>;

export const customerClashSchema = z.object({
  allowCustomerClash: z
    .boolean()
    .optional()
    .describe('False: answer CUSTOMER_CLASH if the customer is booked for something else then.'),
});
/** Every answer that staff can give to a refusal. */
export type Confirmations = Overrides & z.infer<typeof customerClashSchema>;

export const freeTimesQuerySchema = z.object({
  locationId: idSchema,
  from: instantSchema,
  customerId: idSchema.optional(),
  items: z
    .array(
      z.object({
        serviceId: idSchema,
        employeeId: idSchema.optional(),
        durationMinutes: durationSchema.optional(),
      }),
    )
    .min(1)
    .max(10),
});
export type FreeTimesQuery = z.infer<typeof freeTimesQuerySchema>;

export const freeTimeSchema = z.object({
  start: z.string(),
  employeeIds: z.array(z.string()).describe('One for each service.'),
});
export type FreeTime = z.infer<typeof freeTimeSchema>;

export const periodTimeSchema = z.object({
  name: z.string(),
  start: z.string(),
  end: z.string(),
  employeeIds: z.array(z.string()).describe('None means everyone.'),
});
export type PeriodTime = z.infer<typeof periodTimeSchema>;
