import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type pg from 'pg';
import { packageFile } from '#platform/package-files.ts';
import { errorMessage, StartupError } from '#platform/startup-error.ts';

/** Applies each new file in its own transaction. Call it through `driver.exclusively`. */
export async function migrate(
  pool: pg.Pool,
  folder: string = packageFile('db', 'migrations'),
): Promise<void> {
  const names = readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .toSorted();
  const client = await pool.connect();
  try {
    const applied = await appliedMigrations(client);
    const unknown = applied.find((name) => !names.includes(name));
    if (unknown) {
      throw new StartupError(
        `The database was migrated by a newer Daybook (${unknown}), so upgrade this one.`,
      );
    }
    for (const name of names.filter((candidate) => !applied.includes(candidate))) {
      await apply(client, name, readFileSync(path.join(folder, name), 'utf8'));
    }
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

  await client.query(
    'create table if not exists schema_migrations (name text primary key, applied_at timestamptz not null default now())',
  );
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
