import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { findTables } from '#platform/database/catalogue.ts';
import type { Db } from '#platform/database/database.ts';
import { readInBatches } from '#platform/database/read-in-batches.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { errorCode, StartupError } from '#platform/startup-error.ts';
import {
  formatVersion,
  type Manifest,
  type Marker,
  secretMarkOf,
  tablesWithoutData,
} from './format.ts';

/** Every company at one moment. The file gets its name only once it is whole and on the disk. */
export async function writeBackup(runtime: Runtime, file: string): Promise<void> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`;
  try {
    await systemScope(runtime.database)
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute((db) =>
        pipeline(
          linesOf(runtime, db),
          createGzip({ level: 3 }),
          createWriteStream(draft, { mode: 0o600 }),
        ),
      );
    const handle = await open(draft, 'r+');
    await handle.sync().finally(() => handle.close());
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const code = errorCode(error);
    throw code?.startsWith('E')
      ? new StartupError(`The backup cannot be written to ${file} (${code}).`)
      : error;
  }
}

async function* linesOf({ secrets, clock }: Runtime, db: Db): AsyncGenerator<string> {
  const line = (marker: Marker | ['daybook-backup', Manifest]): string =>
    `${JSON.stringify(marker)}\n`;
  const { rows: applied } = await sql<{
    name: string;
  }>`select name from schema_migrations order by name`.execute(db);
  yield line([
    'daybook-backup',
    {
      version: formatVersion,
      createdAt: clock().toISOString(),
      migrations: applied.map(({ name }) => name),
      secretMark: secretMarkOf(secrets),
    },
  ]);

  let count = 0;
  for (const table of (await findTables(db)).filter(
    ({ name }) => !tablesWithoutData.includes(name),
  )) {
    yield line(['table', table.name]);
    // As text, so that no number or time passes through JavaScript.
    const query = sql<{
      json: string;
    }>`select to_json(source.*)::text as json from ${sql.table(table.name)} source`;
    for await (const rows of readInBatches(db, table, query)) {
      count += rows.length;
      yield rows.map(({ json }) => `${json}\n`).join('');
    }
  }

  const { rows: jobs } = await sql<{ json: string }>`
    select json_build_array('job', json_build_object(
      'name', name, 'companyId', data -> 'companyId', 'payload', data -> 'payload', 'startAfter', start_after))::text as json
    from pgboss.job where state < 'completed' and data ? 'companyId' order by created_on`.execute(
    db,
  );
  yield jobs.map(({ json }) => `${json}\n`).join('');

  const { rows: sequences } = await sql<{ name: string; last: number }>`
    select sequencename::text as name, last_value as last from pg_sequences
    where schemaname = 'public' and last_value is not null order by 1`.execute(db);
  yield line(['end', { rows: count, sequences: sequences.map(({ name, last }) => [name, last]) }]);
}
