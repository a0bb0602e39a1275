import { z } from 'zod';
import { notificationAreasSchema, staffChannelsSchema } from '#core/notifications.ts';
import {
  colorSchema,
  emailSchema,
  idSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
  percentSchema,
  phoneSchema,
} from '#core/schemas.ts';
import {
  datedList,
  datedSchema,
  periodList,
  periodSchema,
  weeklyPeriodSchema,
} from '#core/time/hours.ts';
import { keepStrandedSchema } from '#organisation/locations/schemas.ts';

export const positionSchema = z.enum([
  'owner',
  'manager',
  'admin',
  'receptionist',
  'hairdresser',
  'barber',
  'beautician',
  'nailTechnician',
  'masseur',
  'therapist',
  'doctor',
  'trainer',
  'assistant',
  'employee',
]);

// Hours at two locations may overlap: a booking at one then blocks the other.
const weekSchema = periodList(
  weeklyPeriodSchema.extend({ locationId: idSchema }),
  (period) => `${period.weekday} ${period.locationId}`,
).nullable();

const weeklyHoursSchema = z.object({
  workingHours: weekSchema.describe('Null follows the base location’s opening hours.'),
  alternateHours: weekSchema.describe(
    'The hours of every second week (week B, such as that of 8 March 2027). Null makes all weeks alike.',
  ),
});
export type WeeklyHours = z.infer<typeof weeklyHoursSchema>;

const hourPlanSchema = datedSchema.extend(weeklyHoursSchema.shape);
export type HourPlan = z.infer<typeof hourPlanSchema>;

export const employeeFieldsSchema = z.object({
  name: nameSchema,
  email: emailSchema,
  phone: orBlank(phoneSchema),
  color: colorSchema,
  baseLocationId: idSchema,
  active: z.boolean(),
  showInCalendar: z.boolean(),
  position: positionSchema,
  description: orBlank(notesSchema),
  references: orBlank(notesSchema),
  notificationAreas: notificationAreasSchema.nullable().describe('Null: her category’s.'),
  notificationChannels: staffChannelsSchema,
  permissionCategoryId: idSchema.nullable().describe('Null gives no rights.'),
  ...weeklyHoursSchema.shape,
  upcomingHours: datedList(hourPlanSchema)
    .max(20)
    .describe('Weekly hours that take over on a later date.'),
  specialHours: datedList(
    datedSchema.extend({ periods: periodList(periodSchema.extend({ locationId: idSchema })) }),
  ).describe(
    'From today on. Each replaces its date’s weekly hours, and one with no periods is a day off.',
  ),
});
export type EmployeeFields = z.infer<typeof employeeFieldsSchema>;

export const newEmployeeSchema = employeeFieldsSchema
  .partial()
  .required({ name: true, email: true, baseLocationId: true });
export type NewEmployee = z.infer<typeof newEmployeeSchema>;

export const employeeChangesSchema = employeeFieldsSchema
  .partial()
  .extend(patchSchema.shape)
  .extend({
    keepStranded: keepStrandedSchema,
  });
export type EmployeeChanges = z.infer<typeof employeeChangesSchema>;

export const employeeSchema = employeeFieldsSchema.extend({
  id: z.string(),
  description: z.string().nullable(),
  references: z.string().nullable(),
  baseLocationId: z.string().nullable(),
  registerType: z.enum(['founder', 'added']),
  imageId: z.string().nullable(),
  permissionCategoryName: z.string().nullable(),
  hasPassword: z.boolean(),
  invitedUntil: z.string().nullable().describe('When her open invitation expires.'),
});
export type Employee = z.infer<typeof employeeSchema>;

export const employeeQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name', 'email']).default('name'),
});
export type EmployeeQuery = z.infer<typeof employeeQuerySchema>;

export const employeeOptionSchema = employeeSchema
  .pick({ id: true, name: true, color: true, imageId: true })
  .extend({
    bookable: z.boolean().describe('Active and shown in the calendar.'),
    locationIds: z.array(z.string()).describe('Where she has working hours.'),
  });
export type EmployeeOption = z.infer<typeof employeeOptionSchema>;

export const commissionSchema = z.object({
  serviceCommission: percentSchema,
  productCommission: percentSchema,
});
export type Commission = z.infer<typeof commissionSchema>;
