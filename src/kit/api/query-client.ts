import { QueryCache, QueryClient, type QueryKey } from '@tanstack/react-query';
import { api } from './api.ts';
import { toFailure } from './failure.ts';

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  defaultOptions: {
    queries: {
      staleTime: 30_000,
      // Offline, a load should fail and say so, and not wait in silence.
      networkMode: 'always',
      // Asking again cannot change a refusal.
      retry: (count, error) =>
        count < 2 && ![400, 401, 403, 404, 409, 429].includes(toFailure(error).status),
    },
    mutations: { networkMode: 'always' },
  },
});

/** A 401 means that the session has ended, so the sign-in dialog is due. */
export function noticeSignOut(error: unknown): void {
  if (toFailure(error).is('UNAUTHORIZED'))
    void queryClient.invalidateQueries({ queryKey: api.auth.status.key() });
}

/** Reads again what is shown, or a part of it. Call it after a change, which then shows even while the socket is down. */
export async function refreshShown(queryKey?: QueryKey): Promise<void> {
  // A first load that is under way may predate the change, and is not restarted: it is repeated.
  const firstLoads = new Set(
    queryClient.getQueryCache().findAll({
      queryKey,
      fetchStatus: 'fetching',
      predicate: ({ state }) => state.data === undefined,
    }),
  );
  await Promise.all([
    queryClient.invalidateQueries({ queryKey }),
    ...Array.from(firstLoads, (query) => query.promise?.catch(() => undefined)),
  ]);
  if (firstLoads.size > 0)
    await queryClient.invalidateQueries({ predicate: (query) => firstLoads.has(query) });
}
