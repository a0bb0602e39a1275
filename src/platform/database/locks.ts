import { sql } from 'kysely';
import type { Scope } from '#platform/operations/scope.ts';

/**
 * Waits for these keys and holds them until the transaction ends: lock, check, write.
 * One call takes its keys in sorted order, so that two callers cannot deadlock.
 */
export async function lock(scope: Scope, ...keys: string[]): Promise<void> {
  const sorted = keys.map((key) => `${scope.companyId} ${key}`).toSorted();
  await sql`select pg_advisory_xact_lock(hashtextextended(key, 0)) from unnest(${sorted}::text[]) as key`.execute(
    scope.db,
  );
}
