import type { z } from 'zod';
import type { Problem } from './errors.ts';

/** For `superRefine` on a list: marks `field` of each row whose key an earlier row has. */
export function distinctBy<Row>(
  keyOf: (row: Row) => string,
  field?: string,
  message: Problem['rule'] = 'listedTwice',
): (rows: Row[], context: z.RefinementCtx) => void {
  return (rows, context) => {
    const seen = new Set<string>();
    for (const [index, key] of rows.map(keyOf).entries()) {
      if (seen.has(key))
        context.addIssue({ code: 'custom', path: field ? [index, field] : [index], message });
      seen.add(key);
    }
  };
}
