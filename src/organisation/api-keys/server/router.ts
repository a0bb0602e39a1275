import { allOf, byIdSchema } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import { apiKeySchema, issuedApiKeySchema, newApiKeySchema } from '../schemas.ts';
import { createKey, listKeys, revokeKey } from './keys.ts';

export const apiKeysRouter = {
  list: operation({
    method: 'GET',
    path: '/api-keys',
    summary: 'List API keys',
    right: 'admin',
    input: noInput,
    output: allOf(apiKeySchema),
    run: async (scope) => ({ data: await listKeys(scope) }),
  }),
  create: operation({
    method: 'POST',
    path: '/api-keys',
    status: 201,
    summary: 'Make an API key, which is shown once',
    right: 'admin',
    input: newApiKeySchema,
    output: issuedApiKeySchema,
    run: createKey,
  }),
  revoke: operation({
    method: 'POST',
    path: '/api-keys/{id}/revoke',
    whileExpired: true,
    summary: 'End an API key for good',
    right: 'admin',
    input: byIdSchema,
    output: apiKeySchema,
    run: revokeKey,
  }),
};
