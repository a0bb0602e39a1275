import { z } from 'zod';
import { allOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { setupSchema, starterQuerySchema, starterSchema } from '../schemas.ts';
import { completeSetup } from './complete-setup.ts';
import { listStarters } from './starters.ts';

export const setupRouter = {
  complete: operation({
    method: 'POST',
    path: '/setup',
    whileExpired: true,
    status: 201,
    summary: 'Finish the first-run setup',
    right: 'company.edit',
    idempotent: true,
    input: setupSchema,
    output: z.object({ locationId: z.string() }),
    run: completeSetup,
  }),
  starters: operation({
    method: 'GET',
    path: '/setup/starters',
    summary: 'List the usual services and events of some trades',
    right: 'company.edit',
    input: starterQuerySchema,
    output: allOf(starterSchema),
    run: listStarters,
  }),
};
