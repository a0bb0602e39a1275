import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createLogger } from '#platform/logger.ts';
import { newFolder } from '#test/support/folder-setup.ts';
import { newDatabaseUrl } from '#test/support/installation.ts';
import { openEmbeddedDriver } from './embedded-driver.ts';
import { migrate } from './migrate.ts';
import { openServerDriver } from './server-driver.ts';

test('a failed migration leaves nothing behind, and older code refuses a newer database', async () => {
  const url = await newDatabaseUrl();
  const { pool, close } = await (url
    ? openServerDriver(url, createLogger('silent'))
    : openEmbeddedDriver(newFolder(), createLogger('silent')));
  onTestFinished(close);
  const folder = newFolder();
  writeFileSync(path.join(folder, '1.sql'), 'create table first (id int)');
  writeFileSync(path.join(folder, '2.sql'), 'create table second (id int); select 1 / 0');
  await expect(migrate(pool, folder)).rejects.toThrow('The migration 2.sql failed');

  writeFileSync(path.join(folder, '2.sql'), 'create table second (id int)');
  await migrate(pool, folder);
  expect((await pool.query('select name from schema_migrations order by 1')).rows).toEqual([
    { name: '1.sql' },
    { name: '2.sql' },
  ]);
  await expect(migrate(pool, newFolder())).rejects.toThrow('newer Daybook');
});
