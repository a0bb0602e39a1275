import { z } from 'zod';
import { idSchema, nameSchema } from '#core/schemas.ts';

export const newApiKeySchema = z.object({ name: nameSchema, permissionCategoryId: idSchema });
export type NewApiKey = z.infer<typeof newApiKeySchema>;

export const apiKeySchema = z.object({
  id: z.string(),
  name: z.string(),
  ending: z.string().describe('The last four characters of the key.'),
  permissionCategoryId: z.string().nullable(),
  permissionCategoryName: z.string().nullable(),
  status: z
    .enum(['active', 'paused', 'revoked'])
    .describe('Paused while the employee who made it is not an active Admin.'),
  createdByName: z.string(),
  createdAt: z.string(),
  lastUsedAt: z.string().nullable(),
});
export type ApiKey = z.infer<typeof apiKeySchema>;

export const issuedApiKeySchema = apiKeySchema.extend({
  token: z.string().describe('Returned this once. Send it as a bearer token.'),
});
export type IssuedApiKey = z.infer<typeof issuedApiKeySchema>;
