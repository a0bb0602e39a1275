import { sql } from 'kysely';
import type { Scope } from '#platform/operations/scope.ts';
import { crmKinds } from '../schemas/shared.ts';
import { tableOf } from './shared.ts';

/** Every tag in use, for suggestions and filters. */
export async function readTags(scope: Scope): Promise<{ data: string[] }> {
  const selects = crmKinds.map(
    (kind) =>
      sql`select unnest(tags) as tag from ${sql.table(tableOf[kind])} where deleted_at is null`,
  );
  const { rows } = await sql<{ tag: string }>`
    select tag from (${sql.join(selects, sql` union `)}) as used order by tag collate "und-x-icu"`.execute(
    scope.db,
  );
  return { data: rows.map(({ tag }) => tag) };
}
