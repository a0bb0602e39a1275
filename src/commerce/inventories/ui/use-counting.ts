import { useRef } from 'react';
import { api, client, newIdempotencyKey } from '#kit/api/api.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import type { Count, InventoryLine } from '../schemas.ts';

export type Counting = {
  count: (count: Omit<Count, 'id'>) => Promise<InventoryLine>;
  scan: (barcode: string) => Promise<InventoryLine>;
  /** Once everything entered so far has been sent. */
  settled: () => Promise<unknown>;
};

/** Sends entries one after another, so that a fast scanner loses none and the last word wins. */
export function useCounting(id: string): Counting {
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  function send(call: () => Promise<InventoryLine>): Promise<InventoryLine> {
    const sent = queue.current.then(call);
    queue.current = sent.catch(() => undefined);
    return sent.then(async (line) => {
      await refreshShown(api.inventories.key());
      return line;
    });
  }
  return {
    count: (count) => send(() => client.inventories.count({ ...count, id })),
    scan: (barcode) =>
      send(() =>
        client.inventories.scan(
          { id, barcode },
          { context: { idempotencyKey: newIdempotencyKey() } },
        ),
      ),
    settled: () => queue.current,
  };
}
