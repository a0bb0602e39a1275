import { type Insertable, sql } from 'kysely';
import type { Db, Tables } from './database.ts';

/**
 * Inserts hundreds of rows as one parameter, which is many times faster than a list of values.
 * Every row must have the keys of the first. `jsonColumns` hold JSON as text, as in any other insert.
 */
export async function insertMany<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: ReadonlyArray<Insertable<Tables[Table]>>,
  jsonColumns: ReadonlyArray<keyof Tables[Table]> = [],
): Promise<void> {
  const names = Object.keys(rows[0] ?? {});
  if (names.length === 0) return;
  const stored = new Map(
    names.map((name) => [name, name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)]),
  );
  const json = JSON.stringify(
    rows.map((row): object =>
      Object.fromEntries(
        Object.entries<unknown>(row).map(([name, value]) => [stored.get(name) ?? name, value]),
      ),
    ),
  );
  const values = names.map((name) =>
    jsonColumns.some((column) => column === name)
      ? sql`(${sql.ref(name)} #>> '{}')::jsonb`
      : sql.ref(name),
  );
  await sql`insert into ${sql.table(table)} (${sql.join(names.map((name) => sql.ref(name)))})
    select ${sql.join(values)} from json_populate_recordset(null::${sql.table(table)}, ${json}::text::json)`.execute(
    db,
  );
}
