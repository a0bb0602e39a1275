import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type pg from 'pg';
import { packageFile } from '#platform/package-files.ts';
import { errorMessage, StartupError } from '#platform/startup-error.ts';

export const createMigrationLog =
  'create table if not exists schema_migrations (name text primary key, applied_at timestamptz not null default now())';

/** The statements of each by its name, in order. */
export function readMigrations(
  folder: string = packageFile('db', 'migrations'),
): Map<string, string> {
  const names = readdirSync(folder).filter((name) => name.endsWith('.sql'));
  return new Map(
    names.toSorted().map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]),
  );
}

/** Applies each new file in its own transaction. Call it through `driver.exclusively`. */
export async function migrate(pool: pg.Pool, folder?: string): Promise<void> {
  const migrations = readMigrations(folder);
  const client = await pool.connect();
  try {
    const applied = await appliedMigrations(client);
    const unknown = applied.find((name) => !migrations.has(name));
    if (unknown) {
      throw new StartupError(
        `The database was migrated by a newer Daybook (${unknown}), so upgrade this one, or restore an older backup into an empty database.`,
      );
    }
    for (const [name, statements] of migrations)
      if (!applied.includes(name)) await apply(client, name, statements);
  } finally {
    client.release();
  }
}

async function appliedMigrations(client: pg.PoolClient): Promise<string[]> {
  const owner = await client.query<{ owns: boolean }>(
    `select pg_has_role('pg_database_owner', 'member') as owns`,
  );
  if (!owner.rows[0]?.owns)
    throw new StartupError('The user in DATABASE_URL must be the owner of that database.');

  await client.query(createMigrationLog);
  const { rows } = await client.query<{ name: string }>('select name from schema_migrations');
  return rows.map((row) => row.name);
}

async function apply(client: pg.PoolClient, name: string, statements: string): Promise<void> {
  try {
    await client.query('begin');
    await client.query(statements);
    await client.query('insert into schema_migrations (name) values ($1)', [name]);
    await client.query('commit');
  } catch (error) {
    await client.query('rollback');
    throw new StartupError(
      `The migration ${name} failed and was rolled back (${errorMessage(error)}).`,
    );
  }
}
