import { z } from 'zod';
import {
  colorSchema,
  emailSchema,
  idSchema,
  listQuerySchema,
  nameSchema,
  orBlank,
  patchSchema,
  phoneSchema,
} from '#core/schemas.ts';
import {
  datedList,
  datedSchema,
  periodList,
  periodSchema,
  weeklyPeriodSchema,
} from '#core/time/hours.ts';

export const employeeFieldsSchema = z.object({
  name: nameSchema,
  email: emailSchema,
  phone: orBlank(phoneSchema),
  color: colorSchema,
  baseLocationId: idSchema,
  active: z.boolean(),
  showInCalendar: z.boolean(),
  // Hours at two locations may overlap: a booking at one then blocks the other.
  workingHours: periodList(
    weeklyPeriodSchema.extend({ locationId: idSchema }),
    (period) => `${period.weekday} ${period.locationId}`,
  )
    .nullable()
    .describe('Null follows the base location’s opening hours.'),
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

export const employeeChangesSchema = employeeFieldsSchema.partial().extend(patchSchema.shape);
export type EmployeeChanges = z.infer<typeof employeeChangesSchema>;

export const employeeSchema = employeeFieldsSchema.extend({
  id: z.string(),
  baseLocationId: z.string().nullable(),
  registerType: z.enum(['founder', 'added']),
});
export type Employee = z.infer<typeof employeeSchema>;

export const employeeQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name', 'email']).default('name'),
});
export type EmployeeQuery = z.infer<typeof employeeQuerySchema>;

export const employeeOptionSchema = employeeSchema
  .pick({ id: true, name: true, color: true })
  .extend({
    bookable: z.boolean().describe('Active and shown in the calendar.'),
    locationIds: z.array(z.string()).describe('Where she has working hours.'),
  });
export type EmployeeOption = z.infer<typeof employeeOptionSchema>;
