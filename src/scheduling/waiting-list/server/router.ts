import { byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { appointmentSchema } from '#scheduling/appointments/schemas.ts';
import {
  atLocationSchema,
  entryBookingSchema,
  entryChangesSchema,
  entrySchema,
  matchSchema,
  newEntrySchema,
  waitingCountSchema,
  waitingQuerySchema,
} from '../schemas.ts';
import { countWaiting, listWaiting } from './find-matches.ts';
import { readEntry } from './read-entries.ts';
import { bookEntry, createEntry, deleteEntry, updateEntry } from './save-entry.ts';

export const waitingListRouter = {
  list: operation({
    method: 'GET',
    path: '/waiting-list',
    summary: 'Who waits at a location, with the free times that suit them',
    right: 'calendar.view',
    input: waitingQuerySchema,
    output: pageOf(matchSchema),
    run: listWaiting,
  }),
  count: operation({
    method: 'GET',
    path: '/waiting-list/count',
    summary: 'How many wait at a location, and how many of them fit now',
    right: 'calendar.view',
    input: atLocationSchema,
    output: waitingCountSchema,
    run: countWaiting,
  }),
  get: operation({
    method: 'GET',
    path: '/waiting-list/{id}',
    summary: 'Read an entry of the waiting list',
    right: 'calendar.view',
    input: byIdSchema,
    output: entrySchema,
    run: readEntry,
  }),
  create: operation({
    method: 'POST',
    path: '/waiting-list',
    status: 201,
    idempotent: true,
    summary: 'Put a customer on the waiting list',
    right: 'calendar.create',
    input: newEntrySchema,
    output: entrySchema,
    run: (scope, input) => createEntry(scope, input),
  }),
  update: operation({
    method: 'PATCH',
    path: '/waiting-list/{id}',
    summary: 'Change an entry, which keeps its place',
    right: 'calendar.edit',
    input: entryChangesSchema,
    output: entrySchema,
    run: updateEntry,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/waiting-list/{id}',
    summary: 'Take an entry off the waiting list',
    right: 'calendar.edit',
    input: byIdSchema,
    output: doneSchema,
    run: deleteEntry,
  }),
  book: operation({
    method: 'POST',
    path: '/waiting-list/{id}/book',
    status: 201,
    idempotent: true,
    summary: 'Book an entry, and take it off the list',
    right: 'calendar.create',
    input: entryBookingSchema,
    output: appointmentSchema,
    run: bookEntry,
  }),
};
