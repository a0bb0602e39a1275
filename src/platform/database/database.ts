import { CamelCasePlugin, Kysely, PostgresDialect, sql, type Transaction } from 'kysely';
import type { Driver } from './driver.ts';
import type { DB } from './tables.gen.ts';

export type Tables = DB;
export type Db = Transaction<Tables>;

/** Only `system-scope.ts` may import this: the handle behind it sees every company. */
export const unrestricted = Symbol('unrestricted');

export type Database = Pick<Driver, 'kind' | 'listen'> & {
  /** One transaction in which row-level security shows this company alone. */
  transaction: <Result>(companyId: string, work: (db: Db) => Promise<Result>) => Promise<Result>;
  [unrestricted]: Kysely<Tables>;
};

export function createDatabase(driver: Driver): Database {
  const kysely = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: driver.pool }),
    plugins: [new CamelCasePlugin()],
  });
  return {
    kind: driver.kind,
    listen: driver.listen,
    transaction: (companyId, work) =>
      kysely.transaction().execute(async (db) => {
        await sql`select set_config('role', 'pg_database_owner', true), set_config('daybook.company_id', ${companyId}, true)`.execute(
          db,
        );
        return work(db);
      }),
    [unrestricted]: kysely,
  };
}
