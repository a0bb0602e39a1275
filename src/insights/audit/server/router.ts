import { operation } from '#platform/operations/operation.ts';
import { auditPageSchema, auditQuerySchema } from '../schemas.ts';
import { readTrail } from './read-trail.ts';

export const auditRouter = {
  list: operation({
    method: 'GET',
    path: '/audit-trail',
    summary: 'Who changed what, and when',
    right: 'admin',
    input: auditQuerySchema,
    output: auditPageSchema,
    run: readTrail,
  }),
};
