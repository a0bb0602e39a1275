import type { Compilable } from 'kysely';
import type { Scope } from '#platform/operations/scope.ts';

/** Swaps a record's child rows for new ones. Without `rows` the old ones stay. */
export async function replaceRows<Row>(
  scope: Scope,
  rows: readonly Row[] | undefined,
  steps: { remove: Compilable; insert: (rows: readonly Row[]) => Compilable },
): Promise<void> {
  if (!rows) return;
  await scope.db.executeQuery(steps.remove);
  // A statement takes at most 65,535 parameters.
  for (let from = 0; from < rows.length; from += 1000) {
    await scope.db.executeQuery(steps.insert(rows.slice(from, from + 1000)));
  }
}
