import { byTokenSchema } from '#storefront/booking/schemas.ts';
import { reading, writing } from '#storefront/booking/server/limits.ts';
import { publicOperation } from '#storefront/booking/server/public-operation.ts';
import {
  bookedSeatSchema,
  classesSchema,
  classQuerySchema,
  joiningSchema,
  leavingSchema,
  seatSchema,
} from '../schemas.ts';
import { listClasses } from './list-classes.ts';
import { joinClass, leaveClass, readSeat } from './seats.ts';

export const classesRouter = {
  list: publicOperation({
    method: 'GET',
    path: '/public/{slug}/events',
    summary: 'Classes and courses, with their dates',
    limit: reading,
    input: classQuerySchema,
    output: classesSchema,
    run: listClasses,
  }),
  join: publicOperation({
    method: 'POST',
    path: '/public/{slug}/seats',
    summary: 'Join a class or a course, or its waiting list',
    limit: writing,
    status: 201,
    idempotent: true,
    input: joiningSchema,
    output: bookedSeatSchema,
    run: joinClass,
  }),
  seat: publicOperation({
    method: 'GET',
    path: '/public/{slug}/seats/{token}',
    summary: 'Read a place by the last part of its manageUrl',
    limit: reading,
    input: byTokenSchema,
    output: seatSchema,
    run: readSeat,
  }),
  leave: publicOperation({
    method: 'POST',
    path: '/public/{slug}/seats/{token}/cancel',
    summary: 'Give up a place before the deadline',
    limit: writing,
    input: leavingSchema,
    output: seatSchema,
    run: leaveClass,
  }),
};
