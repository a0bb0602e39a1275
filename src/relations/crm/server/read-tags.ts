import { sql } from 'kysely';
import type { Scope } from '#platform/operations/scope.ts';
import { type CrmKind, crmKinds } from '../schemas/shared.ts';
import { tableOf } from './shared.ts';

/** Every tag in use, for suggestions and filters. */
export async function readTags(
  scope: Scope,
  kinds: readonly CrmKind[] = crmKinds,
): Promise<{ data: string[] }> {
  const selects = kinds.map(
    (kind) =>
      sql`select unnest(tags) as tag from ${sql.table(tableOf[kind])} where deleted_at is null`,
  );
  const { rows } = await sql<{ tag: string }>`
    select distinct tag collate "und-x-icu" as tag from (${sql.join(selects, sql` union `)}) as used order by 1`.execute(
    scope.db,
  );
  return { data: rows.map(({ tag }) => tag) };
}
