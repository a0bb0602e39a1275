// Several processes on one PostgreSQL server.
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { runServe } from '#test/support/command.ts';
import { newFolder } from '#test/support/folder-setup.ts';
import { eventually, httpClient, openSocket, registerSalon } from '#test/support/http.ts';
import { newDatabaseUrl } from '#test/support/installation.ts';
import { createDatabase, startPostgres } from '#test/support/postgres.ts';

async function startTogether(count, settings = {}) {
  const env = {
    DATABASE_URL: await newDatabaseUrl(),
    DAYBOOK_SECRET: 'a secret for tests only',
    ...settings,
  };
  const dataFolder = newFolder();
  const runs = Array.from({ length: count }, () => runServe({ dataFolder, env }));
  onTestFinished(() => Promise.all(runs.map((run) => run.stop())));
  return { env, servers: await Promise.all(runs.map((run) => run.ready())) };
}

test('three start at once on an empty database, and share changes and rate limits', async () => {
  const { servers } = await startTogether(3, { DAYBOOK_RATE_LIMITS: 'on' });
  const salon = await registerSalon(servers[0]);
  const socket = await openSocket(servers[1].url, salon.token);
  const { body } = await httpClient(servers[2].url, salon.token)('PATCH /company', { baseVat: 5 });
  expect(await socket.hear('COMPANY_UPDATE')).toEqual({ type: 'COMPANY_UPDATE', ids: [body.id] });

  const statuses = [];
  for (let tries = 0; tries < 11; tries += 1)
    statuses.push(
      (
        await httpClient(servers[tries % 3].url)('POST /auth/login', {
          email: salon.email,
          password: 'wrong',
        })
      ).status,
    );
  expect(statuses.slice(9)).toEqual([401, 429]);
  expect(servers.map(({ output }) => output.stderr)).toEqual(['', '', '']);
});

test('after losing its connections it listens again, and makes its clients catch up', async () => {
  const {
    env,
    servers: [server],
  } = await startTogether(1);
  const salon = await registerSalon(server);
  const before = await openSocket(server.url, salon.token);
  const client = new pg.Client(env.DATABASE_URL);
  await client.connect();
  await client.query(
    `select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and application_name = 'daybook'`,
  );
  await client.end();

  expect(await before.closed).toBe(1012);
  await eventually(async () => (await fetch(`${server.url}/healthz`)).ok);
  const after = await openSocket(server.url, salon.token);
  const { id } = await salon.call('POST /customers', { name: 'Later' });
  expect((await after.hear('CUSTOMERS_CREATE')).ids).toEqual([id]);
});

test('when PostgreSQL restarts, requests get 503 and then everything works again', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const {
    servers: [server],
  } = await startTogether(1, { DATABASE_URL: await createDatabase(postgres.url) });
  const salon = await registerSalon(server);
  await postgres.halt();
  const during = await httpClient(server.url, salon.token)('GET /customers');
  await postgres.start();
  expect([during.status, during.body.code]).toEqual([503, 'DATABASE_UNAVAILABLE']);

  // Registering takes a job, which sends the code.
  const other = await registerSalon(server);
  const heard = await eventually(async () => {
    const socket = await openSocket(server.url, other.token);
    await other.call('POST /customers', { name: 'Later' });
    let isClosed = false;
    void socket.closed.then(() => (isClosed = true));
    await eventually(() => isClosed || socket.heard.length > 1);
    return socket.heard[1];
  });
  expect([heard.type, (await salon.call('GET /customers')).totalCount]).toEqual([
    'CUSTOMERS_CREATE',
    1,
  ]);
});

test('a server database needs DAYBOOK_SECRET', async () => {
  const run = runServe({ env: { DATABASE_URL: await newDatabaseUrl() } });
  onTestFinished(() => run.stop());
  expect(await run.exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Set DAYBOOK_SECRET'),
  });
});
