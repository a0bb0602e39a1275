import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { findCompanyTables } from '#platform/database/catalogue.ts';

/** Every row of a company as text, by table, with what is sealed opened. */
export function contentsOf({ inScope }) {
  return inScope(async ({ db, secrets }) => {
    const contents = {};
    for (const { name } of await findCompanyTables(db)) {
      const { rows } =
        await sql`select to_json(t)::text as json from ${sql.table(name)} t order by 1`.execute(db);
      const opened = (key, value) =>
        key.startsWith('sealed_') && value ? secrets.open(value) : value;
      if (rows.length > 0)
        contents[name] = rows
          .map(({ json }) => JSON.stringify(JSON.parse(json, opened)))
          .join('\n');
    }
    return contents;
  });
}

export async function unzipped(file) {
  const entries = unzipSync(new Uint8Array(await file.arrayBuffer()));
  return Object.fromEntries(
    Object.entries(entries).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
}
