import { z } from 'zod';
import { idSchema } from '#core/schemas.ts';

export const feedStateSchema = z.object({
  createdAt: z.string().nullable().describe('When the current link was made, if there is one.'),
});
export type FeedState = z.infer<typeof feedStateSchema>;

export const feedLinkSchema = z.object({ url: z.string().describe('It is shown only this once.') });

export const feedAddressSchema = z.object({ companyId: idSchema, token: z.string().max(200) });
