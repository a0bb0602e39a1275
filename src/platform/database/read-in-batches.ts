import { setImmediate } from 'node:timers/promises';
import { type RawBuilder, sql } from 'kysely';
import type { TableShape } from './catalogue.ts';
import type { Db } from './database.ts';

/** All that a query on a table gives, without holding it in memory. Files come a few at a time. */
export async function* readInBatches<Row>(
  db: Db,
  { columns }: TableShape,
  query: RawBuilder<Row>,
): AsyncGenerator<Row[]> {
  const size = columns.some(({ type }) => type === 'bytea') ? 2 : 1000;
  await sql`declare batches no scroll cursor for ${query}`.execute(db);
  for (let isFull = true; isFull; await setImmediate()) {
    const { rows } = await sql<Row>`fetch ${sql.lit(size)} from batches`.execute(db);
    isFull = rows.length === size;
    if (rows.length > 0) yield rows;
  }
  await sql`close batches`.execute(db);
}
