import { z } from 'zod';
import {
  countrySchema,
  lineSchema,
  listQuerySchema,
  nameSchema,
  orBlank,
  patchSchema,
  phoneSchema,
  timeZoneSchema,
} from '#core/schemas.ts';
import {
  datedList,
  datedSchema,
  periodList,
  periodSchema,
  weeklyPeriodSchema,
} from '#core/time/hours.ts';

const minutesPerYear = 527_040;

export const locationFieldsSchema = z.object({
  name: nameSchema.min(2),
  country: countrySchema,
  city: nameSchema.min(2),
  address: nameSchema,
  zip: nameSchema.max(20),
  phone: orBlank(phoneSchema),
  timeZone: timeZoneSchema,
  active: z.boolean(),
  slotMinutes: z.int().min(1).max(720),
  bookingWindowDays: z.int().min(0).max(36_500),
  minNoticeMinutes: z.int().min(0).max(minutesPerYear),
  cancellationDeadlineMinutes: z.int().min(0).max(minutesPerYear),
  openingHours: periodList(weeklyPeriodSchema, (period) => period.weekday),
  specialHours: datedList(
    datedSchema.extend({ periods: periodList(periodSchema).min(1) }),
  ).describe('From today on. Each replaces its date’s weekly hours.'),
  closingDays: datedList(datedSchema.extend({ reason: orBlank(lineSchema).optional() })).describe(
    'From today on.',
  ),
});
export type LocationFields = z.infer<typeof locationFieldsSchema>;

export const newLocationSchema = locationFieldsSchema.partial().required({
  name: true,
  country: true,
  city: true,
  address: true,
  zip: true,
  timeZone: true,
  openingHours: true,
});
export type NewLocation = z.infer<typeof newLocationSchema>;

export const locationChangesSchema = locationFieldsSchema.partial().extend(patchSchema.shape);
export type LocationChanges = z.infer<typeof locationChangesSchema>;

export const locationSchema = locationFieldsSchema.extend({ id: z.string() });
export type Location = z.infer<typeof locationSchema>;

export const locationQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name', 'city']).default('name'),
});
export type LocationQuery = z.infer<typeof locationQuerySchema>;

export const locationOptionSchema = locationSchema.pick({
  id: true,
  name: true,
  timeZone: true,
  active: true,
  slotMinutes: true,
  openingHours: true,
});
export type LocationOption = z.infer<typeof locationOptionSchema>;
