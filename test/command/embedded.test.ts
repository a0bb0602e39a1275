// The embedded database's safeguards. The folder lock is tested with the command.
import fs from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEmbeddedDriver } from '#platform/database/embedded-driver.ts';
import { housekeepingJob } from '#platform/database/housekeeping.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import { createLogger } from '#platform/logger.ts';
import { newFolder } from '#test/support/folder-setup.ts';
import { createSalon } from '#test/support/salon.ts';

test('a commit is flushed to disk, and a read is not', async () => {
  const { api } = await createSalon();
  const fsync = vi.spyOn(fs, 'fsyncSync');
  onTestFinished(() => fsync.mockRestore());
  await api.customers.list({});
  expect(fsync).not.toHaveBeenCalled();
  await api.customers.create({ name: 'Kept' });
  expect(fsync).toHaveBeenCalled();
});

test('housekeeping analyses the tables and makes a checkpoint', async () => {
  const { runtime } = await createSalon();
  const read = async () =>
    (
      await sql`select (select reltuples from pg_class where relname = 'services') as tuples, checkpoint_lsn::text as lsn from pg_control_checkpoint()`.execute(
        systemScope(runtime.database),
      )
    ).rows[0];
  const before = await read();
  await housekeepingJob.execute({ runtime }, null);
  const after = await read();
  expect(after.tuples).toBeGreaterThan(Math.max(0, before.tuples));
  expect(after.lsn).not.toBe(before.lsn);
});

test('a folder of another PostgreSQL version is explained, and left alone', async () => {
  const folder = newFolder();
  fs.mkdirSync(path.join(folder, 'database'));
  fs.writeFileSync(path.join(folder, 'database', 'PG_VERSION'), '17\n');
  await expect(openEmbeddedDriver(folder, createLogger('silent'))).rejects.toThrow(
    /is PostgreSQL 17 and this Daybook embeds \d+/,
  );
  expect(fs.readdirSync(path.join(folder, 'database'))).toEqual(['PG_VERSION']);
});

test('a damaged database is explained', async () => {
  const folder = newFolder();
  const { runtime } = await createSalon();
  fs.cpSync(path.join(runtime.settings.dataFolder, 'database'), path.join(folder, 'database'), {
    recursive: true,
  });
  fs.writeFileSync(path.join(folder, 'database', 'global', 'pg_control'), Buffer.alloc(8192));
  await expect(openEmbeddedDriver(folder, createLogger('silent'))).rejects.toThrow(
    'move that folder aside',
  );
});
