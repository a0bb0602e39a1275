// How fast customers are imported, and how the calendar answers meanwhile. docs/performance.md has the method.
import { setTimeout } from 'node:timers/promises';
import { runServe } from '#test/support/command.ts';
import setUpFolder from '#test/support/folder-setup.ts';
import { registerSalon } from '#test/support/http.ts';
import { createDatabase, startPostgres } from '#test/support/postgres.ts';
import { percentiles } from './percentiles.ts';

const sizes = [12_500, 25_000, 50_000];

const removeFolder = setUpFolder();
const postgres = await startPostgres();
try {
  await measure('PostgreSQL server', {
    DATABASE_URL: await createDatabase(postgres.url),
    DAYBOOK_SECRET: 'a secret for the benchmark only',
  });
  await measure('Embedded', {});
} finally {
  await postgres.stop();
  removeFolder();
}

async function measure(database, env) {
  const run = runServe({ env });
  try {
    const server = await run.ready();
    for (const size of sizes)
      console.log(`${database}, ${size} customers: ${await importInto(server, size)}`);
  } finally {
    await run.stop();
  }
}

async function importInto(server, size) {
  const { call, token, locationId } = await registerSalon(server);
  const body = new FormData();
  body.set('file', new File([clientList(size)], 'clients.csv'));
  const began = performance.now();
  const waits = [];
  let isDone = false;
  const watching = (async () => {
    for (; !isDone; await setTimeout(50)) {
      const asked = performance.now();
      await call(`GET /appointments?locationId=${locationId}&from=2030-01-07&to=2030-01-13`);
      waits.push(performance.now() - asked);
    }
  })();

  const response = await fetch(`${server.url}/api/v1/imports/customers`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body,
  });
  let report = await response.json();
  while (report.status === 'running')
    report = await setTimeout(200).then(() => call(`GET /imports/${report.id}`));
  const seconds = (performance.now() - began) / 1000;
  isDone = true;
  await watching;
  if (report.created !== size) throw new Error(JSON.stringify(report).slice(0, 500));
  return `${seconds.toFixed(1)} s. The calendar meanwhile: ${percentiles(waits)}.`;
}

function clientList(size) {
  const rows = Array.from({ length: size }, (_, index) => {
    const birthday = new Date(Date.UTC(1960, 0, index % 15_000)).toISOString().slice(0, 10);
    return `${index},Given${index % 500},Family${index % 4001},3620${5_000_000 + index},client${index}@example.test,Yes,${birthday},A short note`;
  });
  return [
    'Client ID,First Name,Last Name,Mobile Number,Email,Accepts SMS Marketing,Date of Birth,Note',
    ...rows,
  ].join('\r\n');
}
