import { z } from 'zod';
import { dateRangeSchema, idSchema } from '#core/schemas.ts';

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
