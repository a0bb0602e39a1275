import { z } from 'zod';
import { rule } from '#core/problems.ts';
import {
  countrySchema,
  emailSchema,
  lineSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
  percentSchema,
  phoneSchema,
  positiveAmountSchema,
  timeZoneSchema,
} from '#core/schemas.ts';
import {
  datedList,
  datedSchema,
  periodList,
  periodSchema,
  weeklyPeriodSchema,
} from '#core/time/hours.ts';
import {
  billingSchema,
  currencyListSchema,
  languageListSchema,
} from '#organisation/company/schemas.ts';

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
  adminAccessOnly: z.boolean().describe('Staff can book here, and customers cannot.'),
  onlyRegisteredCustomers: z.boolean().describe('Guests cannot book here.'),
  languages: languageListSchema.describe('Among the company’s. By default all of them.'),
  currencies: currencyListSchema.describe('Among the company’s. By default all of them.'),
  description: orBlank(notesSchema),
  email: orBlank(emailSchema),
  placesAvailable: z
    .int()
    .min(1)
    .max(10_000)
    .nullable()
    .describe('The most appointments at once. Null: no limit.'),
  discountBase: percentSchema.describe('The till’s default discount.'),
  depositAmount: positiveAmountSchema
    .nullable()
    .describe('For services with no deposit of their own.'),
  depositPercent: percentSchema
    .refine((percent) => percent > 0 && percent < 100, rule('depositPercent'))
    .nullable(),
  billing: billingSchema.nullable().describe('Null: the company’s billing data.'),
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

export const keepStrandedSchema = z
  .boolean()
  .optional()
  .describe(
    'Save although upcoming appointments then lack the time or the resource that they need.',
  );

export const locationChangesSchema = locationFieldsSchema
  .partial()
  .extend({ ...patchSchema.shape, keepStranded: keepStrandedSchema });
export type LocationChanges = z.infer<typeof locationChangesSchema>;

export const locationSchema = locationFieldsSchema.extend({
  id: z.string(),
  imageId: z.string().nullable(),
});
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
