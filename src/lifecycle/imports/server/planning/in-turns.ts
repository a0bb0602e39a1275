import { setImmediate } from 'node:timers/promises';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { Plan } from './plan.ts';

const turnMilliseconds = 8;
const pageSize = 2000;
const firstId = '00000000-0000-0000-0000-000000000000';

/** Works through a long list, and lets other requests in between. */
export async function inTurns<Item>(
  items: Iterable<Item>,
  work: (item: Item) => void,
): Promise<void> {
  let turnEnds = performance.now() + turnMilliseconds;
  for (const item of items) {
    work(item);
    if (performance.now() < turnEnds) continue;
    await setImmediate();
    turnEnds = performance.now() + turnMilliseconds;
  }
}

/** A whole table, a page at a time. `page` orders by id. */
export async function readAll<Row extends { id: string }>(
  plan: Plan,
  page: (scope: StaffScope, afterId: string, limit: number) => Promise<Row[]>,
): Promise<Row[]> {
  const all: Row[] = [];
  for (let isFull = true; isFull;) {
    const rows = await plan.setting.read((scope) =>
      page(scope, all.at(-1)?.id ?? firstId, pageSize),
    );
    all.push(...rows);
    isFull = rows.length === pageSize;
    await setImmediate();
  }
  return all;
}
