import { z } from 'zod';
import { operation } from '#platform/operations/operation.ts';
import { setupSchema, starterQuerySchema, starterSchema } from '../schemas.ts';
import { completeSetup } from './complete-setup.ts';
import { readStarter } from './starters.ts';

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
  starter: operation({
    method: 'GET',
    path: '/setup/starter',
    summary: 'Read the usual services and events of a trade',
    right: 'company.edit',
    input: starterQuerySchema,
    output: starterSchema,
    run: readStarter,
  }),
};
