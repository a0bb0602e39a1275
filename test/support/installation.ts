import { cpSync } from 'node:fs';
import { createRouterClient } from '@orpc/server';
import { inject, onTestFinished } from 'vitest';
import { createAppServer } from '#app/server/create-app-server.ts';
import { openRuntime } from '#app/server/open-runtime.ts';
import { router } from '#app/server/router.ts';
import { readSettings } from '#platform/settings.ts';
import { newFolder } from './folder-setup.ts';
import { readOutbox } from './mailbox.ts';
import { createDatabase } from './postgres.ts';

/** A Monday, 07:00 in Budapest. Every test starts here, whatever today is. */
const beginning = '2027-03-01T06:00:00Z';

/** The URL of a new database on the test server, or nothing when testing the embedded one. */
export async function newDatabaseUrl(copyOf) {
  const server = String(inject('postgres') ?? '');
  return server ? createDatabase(server, copyOf) : undefined;
}

function open({ url, dataFolder }) {
  const environment = {
    DATABASE_URL: url,
    DAYBOOK_SECRET: 'a secret for tests only',
    DAYBOOK_RATE_LIMITS: 'off',
    // `fetch` refuses this port, so a job left over from another test calls nobody.
    DAYBOOK_BILLINGO_URL: 'http://127.0.0.1:9',
    DAYBOOK_STRIPE_URL: 'http://127.0.0.1:9',
    DAYBOOK_LOG_LEVEL: 'error',
  };
  return openRuntime(readSettings(environment, { dataFolder, ownUrl: 'http://daybook.test' }));
}

const originals = new Map();

/** Making and migrating a database takes seconds, so a worker does it once and hands out copies. */
async function openCopy(isEmbedded = false) {
  const key = isEmbedded ? undefined : inject('postgres');
  if (!originals.has(key)) originals.set(key, makeOriginal(key));
  const original = await originals.get(key);
  const dataFolder = newFolder();
  cpSync(original.dataFolder, dataFolder, { recursive: true });
  return open({ url: original.url && (await newDatabaseUrl(original.url)), dataFolder });
}

async function makeOriginal(server) {
  const place = { url: server && (await newDatabaseUrl()), dataFolder: newFolder() };
  await (await open(place)).close();
  return place;
}

const opened = new Map();

/** The worker's database with this test's own clock and settings. `alone` opens one just for this test, and `base` is one that the test opened. */
export async function install({ settings = {}, alone = false, isEmbedded = false, base } = {}) {
  const key = inject('postgres');
  if (!base && !alone && !opened.has(key)) opened.set(key, openCopy());
  base ??= await (alone ? openCopy(isEmbedded) : opened.get(key));
  if (alone) onTestFinished(base.close);

  let now = new Date(beginning);
  const runtime = {
    ...base.runtime,
    settings: { ...base.runtime.settings, ...settings },
    clock: () => now,
    print: () => undefined,
  };
  return {
    runtime,
    close: base.close,
    setNow(instant) {
      now = new Date(instant);
    },
    /** Calls operations as a request with this token, key or address would. */
    client: (request = {}) => createRouterClient(router, { context: { ...request, runtime } }),
    /** Runs the jobs that are due, and reads what has been sent to an address. */
    async mailsTo(address) {
      await runtime.jobs.runDue(runtime);
      return readOutbox(runtime.settings.dataFolder, address);
    },
    /** Serves HTTP and the socket on loopback until the test ends, and returns the address. */
    async listen() {
      const server = await createAppServer(runtime);
      onTestFinished(() => server.close());
      return server.listen({ host: '127.0.0.1', port: 0 });
    },
  };
}
