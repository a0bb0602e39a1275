import { findServices } from '#catalogue/services/server/read-services.ts';
import { allOf, byIdSchema, doneSchema, listQuerySchema, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import { customerOptions } from '#relations/customers/server/read-customers.ts';
import {
  bookingPeriodSchema,
  namedSchema,
  newPeriodSchema,
  periodChangesSchema,
  periodQuerySchema,
} from '../schemas.ts';
import { listPeriods, readPeriod } from './read-periods.ts';
import { createPeriod, deletePeriod, updatePeriod } from './save-period.ts';

export const bookingPeriodsRouter = {
  list: operation({
    method: 'GET',
    path: '/booking-periods',
    summary: 'List booking periods',
    right: 'sessions.view',
    input: periodQuerySchema,
    output: pageOf(bookingPeriodSchema),
    run: listPeriods,
  }),
  get: operation({
    method: 'GET',
    path: '/booking-periods/{id}',
    summary: 'Read a booking period',
    right: 'sessions.view',
    input: byIdSchema,
    output: bookingPeriodSchema,
    run: readPeriod,
  }),
  create: operation({
    method: 'POST',
    path: '/booking-periods',
    status: 201,
    summary: 'Add a booking period',
    right: 'sessions.create',
    input: newPeriodSchema,
    output: bookingPeriodSchema,
    run: createPeriod,
  }),
  update: operation({
    method: 'PATCH',
    path: '/booking-periods/{id}',
    summary: 'Change a booking period',
    right: 'sessions.edit',
    input: periodChangesSchema,
    output: bookingPeriodSchema,
    run: updatePeriod,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/booking-periods/{id}',
    summary: 'Delete a booking period',
    right: 'sessions.create',
    input: byIdSchema,
    output: doneSchema,
    run: deletePeriod,
  }),
  services: operation({
    method: 'GET',
    path: '/lookups/booking-period-services',
    summary: 'Every service’s name, for a booking period',
    right: 'sessions.view',
    input: noInput,
    output: allOf(namedSchema),
    run: async (scope) => ({ data: await findServices(scope) }),
  }),
  customers: operation({
    method: 'GET',
    path: '/lookups/booking-period-customers',
    summary: 'The names of the first customers that match, for a booking period',
    right: ['sessions.edit', 'sessions.create'],
    input: listQuerySchema.pick({ searchText: true }),
    output: allOf(namedSchema),
    run: async (scope, { searchText }) => ({ data: await customerOptions(scope, searchText) }),
  }),
};
