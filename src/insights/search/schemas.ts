import { z } from 'zod';
import { listQuerySchema } from '#core/schemas.ts';

export const searchKinds = ['customer', 'appointment', 'invoice', 'product', 'lead'] as const;

export const searchQuerySchema = listQuerySchema.pick({ searchText: true });

export const searchHitSchema = z.object({
  kind: z.enum(searchKinds),
  id: z.string(),
  name: z.string(),
  detail: z.string().nullable(),
  start: z.string().nullable().describe('An appointment’s, at its location’s offset.'),
});
export type SearchHit = z.infer<typeof searchHitSchema>;
