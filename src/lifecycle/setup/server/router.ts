import { z } from 'zod';
import { operation } from '#platform/operations/operation.ts';
import { setupSchema } from '../schemas.ts';
import { completeSetup } from './complete-setup.ts';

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
};
