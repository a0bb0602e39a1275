import { allOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import {
  calendarQuerySchema,
  freeTimeSchema,
  freeTimesQuerySchema,
  periodTimeSchema,
  workingDaySchema,
} from '../schemas.ts';
import { findFreeTimes } from './find-free-times.ts';
import { listPeriodTimes } from './list-period-times.ts';
import { listWorkingDays } from './list-working-days.ts';

export const availabilityRouter = {
  periodTimes: operation({
    method: 'GET',
    path: '/booking-period-times',
    summary: 'When booking periods apply at a location',
    right: 'calendar.view',
    input: calendarQuerySchema,
    output: allOf(periodTimeSchema),
    run: listPeriodTimes,
  }),
  freeTimes: operation({
    method: 'GET',
    path: '/free-times',
    summary: 'The next times at which staff can book a visit',
    right: 'calendar.view',
    input: freeTimesQuerySchema,
    output: allOf(freeTimeSchema),
    run: findFreeTimes,
  }),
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
