import type { PostgresCursor, PostgresPool, PostgresPoolClient, PostgresQueryResult } from 'kysely';
import type pg from 'pg';

// Each name costs every connection some memory, so only statements that keep coming get one.
const usesBeforeNaming = 2;
const mostNames = 1500;
const mostCounted = 5000;
const mostParameters = 60;

/** Has each connection keep the statements that it runs often. Planning was most of a short query's time. */
export function withPreparedStatements(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();
  const wrappers = new WeakMap<pg.PoolClient, PostgresPoolClient>();

  function nameOf(text: string, values: readonly unknown[]): string | undefined {
    if (names.has(text) || names.size >= mostNames) return names.get(text);
    if (values.length > mostParameters || !/^(select|insert|update|delete|with) /.test(text))
      return undefined;
    if (uses.size >= mostCounted) uses.clear();
    const count = (uses.get(text) ?? 0) + 1;
    uses.set(text, count);
    if (count >= usesBeforeNaming) names.set(text, `s${names.size}`);
    return names.get(text);
  }

  function wrap(client: pg.PoolClient): PostgresPoolClient {
    function query<Row>(
      text: string,
      values: readonly unknown[],
    ): Promise<PostgresQueryResult<Row>>;
    function query<Row>(cursor: PostgresCursor<Row>): PostgresCursor<Row>;
    function query(
      text: string | PostgresCursor<unknown>,
      values: readonly unknown[] = [],
    ): object {
      if (typeof text !== 'string')
        throw new Error('Read in batches: the embedded database has no cursors.');
      return client.query({ name: nameOf(text, values), text, values: [...values] });
    }
    return { query, release: (destroy) => client.release(destroy) };
  }

  return {
    async connect() {
      const client = await pool.connect();
      const wrapper = wrappers.get(client) ?? wrap(client);
      wrappers.set(client, wrapper);
      return wrapper;
    },
    end: () => pool.end(),
  };
}
