import { z } from 'zod';
import { allOf, byIdSchema, doneSchema, listQuerySchema } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { knownPersonSchema } from '../schemas.ts';
import { erasePerson } from './erase-person.ts';
import { exportPerson } from './export-person.ts';
import { searchPeople } from './find-person.ts';

export const privacyRouter = {
  search: operation({
    method: 'GET',
    path: '/privacy/customers',
    summary: 'The first customers that match, deleted ones included',
    right: 'admin',
    input: listQuerySchema.pick({ searchText: true }),
    output: allOf(knownPersonSchema),
    run: async (scope, { searchText }) => ({ data: await searchPeople(scope, searchText) }),
  }),
  export: operation({
    method: 'GET',
    path: '/customers/{id}/export',
    summary: 'Download all that is held on a customer, as a ZIP archive',
    right: 'admin',
    input: byIdSchema,
    output: z.file(),
    run: exportPerson,
  }),
  erase: operation({
    method: 'POST',
    path: '/customers/{id}/erase',
    summary: 'Erase a customer everywhere but on issued invoices',
    right: 'admin',
    whileExpired: true,
    input: byIdSchema,
    output: doneSchema,
    run: erasePerson,
  }),
};
