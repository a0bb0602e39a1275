import { allOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { calendarQuerySchema, workingDaySchema } from '../schemas.ts';
import { listWorkingDays } from './list-working-days.ts';

export const availabilityRouter = {
  workingDays: operation({
    method: 'GET',
    path: '/working-hours',
    summary: 'Who works at a location on each date, and when',
    right: 'calendar.view',
    input: calendarQuerySchema,
    output: allOf(workingDaySchema),
    run: listWorkingDays,
  }),
};
