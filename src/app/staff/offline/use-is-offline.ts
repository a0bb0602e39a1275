import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api } from '#kit/api/api.ts';
import type { ConnectionState } from '#kit/live/connect.ts';

const probeMilliseconds = 5000;

/** A proxy may block only the socket, so the app is offline only if a plain request fails too. */
export function useIsOffline(connection: ConnectionState): boolean {
  const isSocketDown = connection === 'disconnected' || connection === 'reconnecting';
  const { error, refetch } = useQuery(
    api.auth.status.queryOptions({ refetchInterval: isSocketDown && probeMilliseconds }),
  );
  useEffect(() => {
    if (isSocketDown) void refetch();
  }, [isSocketDown, refetch]);
  return isSocketDown && error !== null;
}
