// What the database says of its own tables, for work that must cover every one of them.
import { type Kysely, sql } from 'kysely';
import type { Tables } from './database.ts';

/** A foreign key, without the company that every key begins with. */
export type Reference = { source: string; column: string; target: string };

export async function findReferences(db: Kysely<Tables>): Promise<Reference[]> {
  const { rows } = await sql<Reference>`
    select conrelid::regclass::text as source, attname::text as column, confrelid::regclass::text as target
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[2]
    where contype = 'f' and cardinality(conkey) = 2 and connamespace = 'public'::regnamespace
    order by 1, 2`.execute(db);
  return rows;
}

export type TableShape = {
  name: string;
  columns: Array<{ name: string; type: string; isDerived: boolean }>;
};

export async function findTables(db: Kysely<Tables>): Promise<TableShape[]> {
  const { rows } = await sql<TableShape>`
    select relname::text as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, null), 'isDerived', attgenerated <> '') order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
    where relnamespace = 'public'::regnamespace and relkind = 'r'
    group by relname order by 1`.execute(db);
  return rows;
}

/** Those whose rows belong to a company. */
export async function findCompanyTables(db: Kysely<Tables>): Promise<TableShape[]> {
  return (await findTables(db)).filter(({ columns }) =>
    columns.some(({ name }) => name === 'company_id'),
  );
}
