import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { btree_gin } from '@electric-sql/pglite/contrib/btree_gin';
import { btree_gist } from '@electric-sql/pglite/contrib/btree_gist';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import type { Logger } from 'pino';
import { errorMessage, StartupError } from '#platform/startup-error.ts';
import { createTypeParsers, type Driver } from './driver.ts';
import { enableFsync, syncPath } from './enable-fsync.ts';
import { lockFolder } from './lock-folder.ts';

/** The PostgreSQL major version inside the pinned PGlite. */
const embeddedVersion = '19';

export async function openEmbeddedDriver(dataFolder: string, logger: Logger): Promise<Driver> {
  const unlock = lockFolder(dataFolder);
  const lite = await openFolder(path.join(dataFolder, 'database')).catch((error: unknown) => {
    unlock();
    throw error;
  });
  const pool = new pg.Pool(
    Object.assign({}, createPgConfig(lite), {
      types: createTypeParsers(),
      max: 1,
      idleTimeoutMillis: 0,
      // Turns a transaction opened inside another into an error instead of a hang.
      connectionTimeoutMillis: 20_000,
      // All clients share one session: a new one would inherit the last one's role and statements.
      onConnect: (client: pg.ClientBase) => client.query('rollback; deallocate all'),
    }),
  );
  pool.on('error', (error) => logger.warn({ err: error }, 'database client failed'));

  return {
    kind: 'embedded',
    pool,
    async listen(channel, onPayload) {
      // Holding the only client keeps LISTEN out of someone else's transaction.
      const client = await pool.connect();
      await lite.listen(channel, onPayload).finally(() => client.release());
    },
    exclusively: (work) => work(),
    async close() {
      await pool.end();
      await lite.close();
      unlock();
    },
  };
}

async function openFolder(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await createFolder(folder);
  const versionFile = path.join(folder, 'PG_VERSION');
  const version = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : null;
  if (version === null)
    throw new StartupError(`The folder ${folder} does not hold a Daybook database.`);
  if (version !== embeddedVersion) {
    throw new StartupError(
      `The database in ${folder} is PostgreSQL ${version} and this Daybook embeds ${embeddedVersion}, so open it with the Daybook that made it.`,
    );
  }
  const lite = await start(folder).catch((error: unknown) => {
    throw new StartupError(
      `The database in ${folder} cannot be opened (${errorMessage(error)}). If it is damaged, move that folder aside and restore a backup.`,
    );
  });
  enableFsync(lite);
  return lite;
}

/** Made aside and renamed, so that a kill during the first start leaves no half database. */
async function createFolder(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await start(draft)).close();
  for (const entry of readdirSync(draft, { recursive: true, encoding: 'utf8' }))
    syncPath(path.join(draft, entry));
  renameSync(draft, folder);
  syncPath(path.dirname(folder));
}

function start(dataDir: string): Promise<PGlite> {
  return PGlite.create({
    dataDir,
    extensions: { btree_gin, btree_gist, pg_trgm },
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      '-c',
      'wal_sync_method=fsync',
      '-c',
      'timezone=UTC',
    ],
  });
}
