import { sql } from 'kysely';
import type { AppError } from '#core/errors.ts';
import { toAppError } from '#platform/http/error-body.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { errorCode } from '#platform/startup-error.ts';

/** Works on all at once. If that is refused, it works on each alone, and reports those that are refused again. */
export async function allOrEach<Item>(
  scope: Scope,
  items: readonly Item[],
  work: (items: readonly Item[]) => Promise<void>,
  refused: (item: Item, error: AppError, cause: unknown) => void,
): Promise<void> {
  if (items.length === 0) return;
  await sql`savepoint attempt`.execute(scope.db);
  try {
    await work(items);
  } catch (cause) {
    const error = toAppError(cause);
    // After an outage or a deadlock, the whole transaction goes again.
    if (error.code === 'DATABASE_UNAVAILABLE' || errorCode(cause)?.startsWith('40')) throw cause;
    await sql`rollback to savepoint attempt`.execute(scope.db);
    for (const item of items) {
      if (items.length === 1) refused(item, error, cause);
      else await allOrEach(scope, [item], work, refused);
    }
  }
  await sql`release savepoint attempt`.execute(scope.db);
}
