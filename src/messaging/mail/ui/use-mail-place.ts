import { z } from 'zod';
import { useUrlState } from '#kit/page/use-url-state.ts';

const placeSchema = z.object({
  folder: z.string().optional().catch(undefined),
  open: z.string().optional().catch(undefined),
  page: z.int().min(1).catch(1),
  searchText: z.union([z.string().max(200), z.number().transform(String)]).catch(''),
  only: z.enum(['unread', 'flagged']).optional().catch(undefined),
});
type Place = z.infer<typeof placeSchema>;

/** Where the reader is: the folder, the search and the open message. */
export function useMailPlace(): ReturnType<typeof useUrlState<Place>> {
  return useUrlState(placeSchema);
}
