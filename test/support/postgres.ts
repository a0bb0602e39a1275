import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { findPostgres, freePort } from './programs.ts';

const nobody = 65_534;

/** Starts a PostgreSQL server on loopback, with a plain owner as on hosted PostgreSQL. */
export async function startPostgres({ isDurable = false } = {}) {
  const programs = findPostgres();
  const folder = mkdtempSync(path.join(tmpdir(), 'daybook-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: nobody, gid: nobody } : {};
  if (user.uid) chownSync(folder, nobody, nobody);
  const options = { ...user, cwd: folder };
  execFileSync(
    path.join(programs, 'initdb'),
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'],
    options,
  );

  const port = await freePort();
  const flags = [
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    `fsync=${isDurable ? 'on' : 'off'}`,
    'jit=off',
    'max_connections=200',
    'timezone=America/St_Johns',
  ];
  let server;
  async function start() {
    server = spawn(
      path.join(programs, 'postgres'),
      ['-D', folder, '-p', `${port}`, ...flags.flatMap((flag) => ['-c', flag])],
      options,
    );
    await new Promise((resolve, reject) => {
      server.once('exit', () => reject(new Error('PostgreSQL did not start.')));
      server.stderr.on(
        'data',
        (chunk) => String(chunk).includes('ready to accept connections') && resolve(),
      );
    });
  }
  async function halt() {
    server.kill('SIGQUIT');
    await once(server, 'exit');
  }
  await start();

  const admin = new pg.Client(`postgres://postgres@127.0.0.1:${port}/postgres`);
  await admin.connect();
  await admin.query('create role daybook login createdb');
  await admin.end();

  return {
    url: `postgres://daybook@127.0.0.1:${port}`,
    pid: () => server.pid,
    start,
    halt,
    stop: async () => {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The URL of a new database, empty or a copy of one that nobody is connected to. */
export async function createDatabase(serverUrl, copyOf) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const template = copyOf ? new URL(copyOf).pathname.slice(1) : 'template1';
  const client = new pg.Client(`${serverUrl}/postgres`);
  await client.connect();
  await client.query(`create database ${name} template ${template}`).finally(() => client.end());
  return `${serverUrl}/${name}`;
}
