// How fast a year's analytics answer over HTTP, on a PostgreSQL server. docs/performance.md has the method.
import pg from 'pg';
import { openRuntime } from '#app/server/open-runtime.ts';
import { addDays } from '#core/time/dates.ts';
import { readSettings } from '#platform/settings.ts';
import { runServe } from '#test/support/command.ts';
import setUpFolder, { newFolder } from '#test/support/folder-setup.ts';
import { createDatabase, startPostgres } from '#test/support/postgres.ts';
import { seedLargeSalon } from './large-salon.ts';

const rounds = 20;
const parts = ['revenue', 'visits', 'customers', 'occupancy'];

const removeFolder = setUpFolder();
const postgres = await startPostgres();
try {
  const env = {
    DATABASE_URL: await createDatabase(postgres.url),
    DAYBOOK_SECRET: 'a secret for the benchmark and nothing else',
  };
  const salon = await fill(env);
  const run = runServe({ env });
  try {
    const { url } = await run.ready();
    const ask = (part) => read(url, salon, part);
    for (const part of parts) await measure(`A year of ${part}`, () => ask(part));
    await measure('All four at once, as the screen asks', () => Promise.all(parts.map(ask)));
  } finally {
    await run.stop();
  }
} finally {
  await postgres.stop();
  removeFolder();
}

async function fill(env) {
  const { runtime, close } = await openRuntime(
    readSettings(env, { dataFolder: newFolder(), ownUrl: 'http://daybook.test' }),
  );
  const salon = await seedLargeSalon(runtime).finally(close);
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  await client.query('vacuum analyze').finally(() => client.end());
  return salon;
}

async function read(url, { token, today }, part) {
  const response = await fetch(
    `${url}/api/v1/analytics/${part}?from=${addDays(today, -364)}&to=${today}`,
    { headers: { authorization: `Bearer ${token}` } },
  );
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function measure(name, once) {
  const times = [];
  for (let round = 0; round <= rounds; round += 1) {
    const began = performance.now();
    await once();
    times.push(Math.round(performance.now() - began));
  }
  const sorted = times.slice(1).toSorted((first, second) => first - second);
  console.log(
    `${name}: first ${times[0]} ms, median ${sorted[rounds / 2]} ms, 95th percentile ${sorted[Math.ceil(rounds * 0.95) - 1]} ms (target 300 ms)`,
  );
}
