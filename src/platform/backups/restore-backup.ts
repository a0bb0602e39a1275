import { sql } from 'kysely';
import { z } from 'zod';
import { findTables, type TableShape } from '#platform/database/catalogue.ts';
import type { Db } from '#platform/database/database.ts';
import { createMigrationLog, readMigrations } from '#platform/database/migrate.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import type { AnyJob } from '#platform/jobs/job.ts';
import type { Runtime } from '#platform/runtime.ts';
import { errorMessage, StartupError } from '#platform/startup-error.ts';
import { type Manifest, tablesWithoutData } from './format.ts';
import { type Entry, madeByNewer, readBackup } from './read-backup.ts';

type Options = { mayReplace: boolean; jobs: readonly AnyJob[] };

/** Builds the tables as the backup had them, loads it, and migrates on. It is one transaction, so a failure changes nothing. */
export async function restoreBackup(
  runtime: Runtime,
  file: string,
  { mayReplace, jobs }: Options,
): Promise<Manifest> {
  const { manifest, entries } = await readBackup(file);
  const migrations = [...readMigrations()];
  if (manifest.migrations.some((name) => !migrations.some(([known]) => known === name)))
    throw madeByNewer();
  const wasApplied = ([name]: [string, string]): boolean => manifest.migrations.includes(name);

  await systemScope(runtime.database)
    .transaction()
    .execute(async (db) => {
      await refuseWhileServed(db);
      if (!mayReplace && (await holdsData(db)))
        throw new StartupError(
          'This installation holds data already. Add --replace to overwrite all of it.',
        );
      await run(
        db,
        `drop schema public cascade; create schema public authorization pg_database_owner;
        grant usage on schema public to public; delete from pgboss.job; ${createMigrationLog}`,
      );
      await apply(db, migrations.filter(wasApplied));
      await withoutForeignKeys(db, () => load(runtime, db, entries, jobs));
      await apply(
        db,
        migrations.filter((migration) => !wasApplied(migration)),
      );
    })
    .catch((error: unknown) => {
      throw error instanceof StartupError
        ? error
        : new StartupError(
            `The backup could not be restored (${errorMessage(error)}). Nothing was changed.`,
          );
    });
  return manifest;
}

async function run(db: Db, statements: string): Promise<void> {
  await sql.raw(statements).execute(db);
}

async function apply(db: Db, migrations: ReadonlyArray<[string, string]>): Promise<void> {
  for (const [name, statements] of migrations) {
    await run(db, statements);
    await sql`insert into schema_migrations (name) values (${name})`.execute(db);
  }
}

/** Only a serving process listens. */
async function refuseWhileServed(db: Db): Promise<void> {
  const { rows } = await sql`select from pg_stat_activity
    where datname = current_database() and application_name = 'daybook' and query like 'listen %'`.execute(
    db,
  );
  if (rows.length > 0)
    throw new StartupError('Daybook is serving this database. Stop it before a restore.');
}

async function holdsData(db: Db): Promise<boolean> {
  for (const { name } of await findTables(db))
    if (
      !tablesWithoutData.includes(name) &&
      (await sql`select 1 from ${sql.table(name)} limit 1`.execute(db)).rows.length > 0
    )
      return true;
  return false;
}

/** Tables refer to each other in circles. Adding the keys again checks every row. */
async function withoutForeignKeys(db: Db, work: () => Promise<void>): Promise<void> {
  const { rows } = await sql<{ drop: string; add: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace order by oid`.execute(
    db,
  );
  await run(db, rows.map(({ drop }) => drop).join(';'));
  await work();
  await run(db, rows.map(({ add }) => add).join(';'));
}

async function load(
  runtime: Runtime,
  db: Db,
  entries: AsyncIterable<Entry>,
  jobs: readonly AnyJob[],
): Promise<void> {
  const tables = await findTables(db);
  let table: TableShape | undefined;
  for await (const [kind, content] of entries) {
    if (kind === 'table') table = tables.find(({ name }) => name === content);
    else if (kind === 'rows') await insert(db, table, content);
    else if (kind === 'end')
      for (const [name, last] of content.sequences)
        await sql`select setval(quote_ident(${name})::regclass, ${last})`.execute(db);
    else {
      const { name, companyId, payload, startAfter } = content;
      const job = jobs.find((known) => known.name === name);
      if (job)
        await runtime.jobs.queue(
          { db, companyId },
          { ...job, payload: z.unknown() },
          payload,
          new Date(startAfter),
        );
    }
  }
}

async function insert(
  db: Db,
  table: TableShape | undefined,
  rows: readonly string[],
): Promise<void> {
  if (!table) throw new Error('it has rows of an unknown table');
  const columns = sql.join(
    table.columns.filter(({ isDerived }) => !isDerived).map(({ name }) => sql.ref(name)),
  );
  await sql`insert into ${sql.table(table.name)} (${columns}) overriding system value
    select ${columns} from json_populate_recordset(null::${sql.table(table.name)}, ${`[${rows.join(',')}]`}::text::json)`.execute(
    db,
  );
}
