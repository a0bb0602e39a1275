import { sum } from '#core/arithmetic.ts';

/** How many opportunities there are in all currencies together. */
export function countOf(totals: ReadonlyArray<{ count: number }>): number {
  return sum(totals.map(({ count }) => count));
}
