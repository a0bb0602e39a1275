import { Kysely, sql, type Transaction } from 'kysely';
import pg from 'pg';
import { errorCode } from '#platform/startup-error.ts';
import { CamelCaseResults, SnakeCaseDialect } from './camel-case.ts';
import type { Driver } from './driver.ts';
import { OwnBeginDialect } from './own-begin.ts';
import { withPreparedStatements } from './prepared-statements.ts';
import type { DB } from './tables.gen.ts';

export type Tables = DB;
export type Db = Transaction<Tables>;

/** Only `system-scope.ts` may import this: the handle behind it sees every company. */
export const unrestricted = Symbol('unrestricted');

/** With `repeatable read`, every statement sees the same moment. */
export type Isolation = 'repeatable read';

export type Database = Pick<Driver, 'kind' | 'listen'> & {
  /** One transaction in which row-level security shows this company alone. */
  transaction: <Result>(
    companyId: string,
    work: (db: Db) => Promise<Result>,
    isolation?: Isolation,
  ) => Promise<Result>;
  [unrestricted]: Kysely<Tables>;
};

const deadlock = '40P01';
const mostAttempts = 3;

export function createDatabase(driver: Driver): Database {
  const config = { pool: withPreparedStatements(driver.pool) };
  const plugins = [new CamelCaseResults()];
  const forCompanies = new Kysely<Tables>({ dialect: new OwnBeginDialect(config), plugins });

  async function attempt<Result>(
    companyId: string,
    work: (db: Db) => Promise<Result>,
    attemptsLeft: number,
    isolation?: Isolation,
  ): Promise<Result> {
    try {
      return await forCompanies.transaction().execute(async (db) => {
        await sql.raw(opening(companyId, isolation)).execute(db);
        return work(db);
      });
    } catch (error) {
      // A transaction makes no outside call, so the loser of a deadlock can simply go again.
      if (errorCode(error) !== deadlock || attemptsLeft === 1) throw error;
      return attempt(companyId, work, attemptsLeft - 1, isolation);
    }
  }

  return {
    kind: driver.kind,
    listen: driver.listen,
    transaction: (companyId, work, isolation) => attempt(companyId, work, mostAttempts, isolation),
    [unrestricted]: new Kysely<Tables>({ dialect: new SnakeCaseDialect(config), plugins }),
  };
}

/** Three statements in one round trip, which leaves no room for parameters. */
function opening(companyId: string, isolation?: Isolation): string {
  const begin = isolation ? `begin isolation level ${isolation}` : 'begin';
  return `${begin}; set local role pg_database_owner; set local daybook.company_id = ${pg.escapeLiteral(companyId)}`;
}
