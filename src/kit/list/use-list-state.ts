import { z } from 'zod';
import type { ListQuery } from '#core/schemas.ts';
import { type SetUrlState, useUrlState } from '#kit/page/use-url-state.ts';

const stateSchema = z.object({
  page: z.int().min(1).catch(1),
  rowsPerPage: z.int().min(1).max(200).catch(10),
  searchText: z.union([z.string().max(200), z.number().transform(String)]).catch(''),
  sortBy: z.string().optional().catch(undefined),
  sortOrder: z.enum(['asc', 'desc']).optional().catch(undefined),
  open: z.string().optional().catch(undefined),
});

export type ListState<Sort extends string = string> = {
  /** The input of the list's operation. */
  query: ListQuery & { sortBy: Sort };
  sortable: readonly Sort[];
  /** The record in the drawer: an id, or `new`. */
  openId: string | undefined;
  open: (id: string | undefined) => void;
  set: SetUrlState<z.infer<typeof stateSchema>>;
};

/** The first of `sortable` is the default order. */
export function useListState<Sort extends string>(
  sortable: readonly [Sort, ...Sort[]],
  defaultOrder: ListQuery['sortOrder'] = 'asc',
): ListState<Sort> {
  const [{ open, sortBy, sortOrder = defaultOrder, ...query }, set] = useUrlState(stateSchema);
  return {
    query: { ...query, sortOrder, sortBy: sortable.find((key) => key === sortBy) ?? sortable[0] },
    sortable,
    openId: open,
    open: (id) => set({ open: id }),
    set,
  };
}
