import { allOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { searchHitSchema, searchQuerySchema } from '../schemas.ts';
import { searchRecords } from './search-records.ts';

export const searchRouter = {
  find: operation({
    method: 'GET',
    path: '/search',
    summary: 'The first matches of each kind of record that the caller may see',
    right: 'signedIn',
    input: searchQuerySchema,
    output: allOf(searchHitSchema),
    run: searchRecords,
  }),
};
