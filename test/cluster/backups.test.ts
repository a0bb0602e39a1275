// Released backups are in test/releases. Never replace one: every later Daybook must open it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { backupCommand, restoreCommand } from '#app/server/operating-commands.ts';
import { findFaults } from '#lifecycle/checks/server/find-faults.ts';
import { moneyRules } from '#lifecycle/checks/server/money-rules.ts';
import { stockRules } from '#lifecycle/checks/server/stock-rules.ts';
import { timeRules } from '#lifecycle/checks/server/time-rules.ts';
import { demoOwner } from '#lifecycle/demo/salon.ts';
import { backUpDaily } from '#platform/backups/daily-backup.ts';
import { writeBackup } from '#platform/backups/write-backup.ts';
import { findTables } from '#platform/database/catalogue.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import { corruptions } from '#test/support/corruptions.ts';
import { newFolder } from '#test/support/folder-setup.ts';
import { install } from '#test/support/installation.ts';
import { createSalon, tuesday } from '#test/support/salon.ts';

const releases = readdirSync('test/releases').map((name) => path.resolve('test/releases', name));
const restore = ({ runtime }, file, flags = {}) => restoreCommand.run(runtime, [file], flags);
const linesOf = (file) => gunzipSync(readFileSync(file)).toString().trimEnd().split('\n');

/** A hash of each table's rows. */
async function contentsOf({ runtime }) {
  return systemScope(runtime.database)
    .transaction()
    .execute(async (db) => {
      await sql`set local timezone = 'UTC'`.execute(db);
      const contents = {};
      for (const { name } of await findTables(db)) {
        const { rows } =
          await sql`select count(*), md5(string_agg(md5(t::text), '' order by md5(t::text) collate "C")) from ${sql.table(name)} t`.execute(
            db,
          );
        if (name !== 'schema_migrations') contents[name] = rows[0];
      }
      return contents;
    });
}

test.for(releases.map((file) => [path.basename(file), file]))(
  'the demo backup %s opens whole, and each check can find its fault in it',
  async ([, file]) => {
    const app = await install({ alone: true });
    const lines = linesOf(file);
    app.setNow(JSON.parse(lines[0])[1].createdAt);
    await restore(app, file);
    const customers = lines.slice(lines.indexOf('["table","customers"]') + 1);
    expect((await contentsOf(app)).customers.count).toBe(
      customers.findIndex((line) => line.startsWith('[')),
    );

    const api = app.client(await app.client().auth.login(demoOwner));
    const { id } = await api.company.get();
    const [invoice] = (await api.invoices.list({ status: 'paid' })).data;
    expect((await api.invoices.pdf(invoice)).size).toBeGreaterThan(1000);
    expect((await api.messages.get((await api.messages.list({})).data[0])).text).not.toBe('');
    expect((await api.customers.create({ name: 'After' })).name).toBe('After');
    expect(await inCompany(app.runtime, id, system, findFaults)).toEqual([]);

    const now = app.runtime.clock();
    const rules = Object.keys({ ...timeRules(now.toISOString()), ...moneyRules, ...stockRules });
    expect(Object.keys(corruptions)).toEqual(rules);
    const missed = [];
    await systemScope(app.runtime.database)
      .transaction()
      .execute(async (db) => {
        await sql`select set_config('daybook.company_id', ${id}, true)`.execute(db);
        for (const [rule, statements] of Object.entries(corruptions)) {
          await sql.raw(`savepoint sound; ${statements}`).execute(db);
          if (!(await findFaults({ db, now })).some((fault) => fault.rule === rule))
            missed.push(rule);
          await sql`rollback to savepoint sound`.execute(db);
        }
      });
    expect(missed).toEqual([]);
  },
);

test('an installation moves from the embedded database to a server with equal contents, and its waiting mail is sent', async () => {
  const [from, to] = [
    await install({ alone: true, isEmbedded: true }),
    await install({ alone: true }),
  ];
  const salon = await createSalon({ app: from });
  const notes = 'A "note"\n\\N\twith \u2028 and 🦉\r\n["end"]';
  await salon.api.customers.update({ id: salon.customer.id, notes });
  await salon.api.products.create({
    name: 'Oil',
    unit: 'ml',
    content: { quantity: 0.001, unit: 'l' },
  });
  await salon.book(tuesday('10:00'), { notify: true });

  const folder = path.join(from.runtime.settings.dataFolder, 'backups');
  mkdirSync(folder);
  for (const name of ['2001-01-01.daybook', '2001-01-02.daybook', 'mine.daybook'])
    writeFileSync(path.join(folder, name), '');
  await backUpDaily({
    ...from.runtime,
    settings: { ...from.runtime.settings, DAYBOOK_BACKUPS_KEPT: 2 },
  });
  const [older, daily, mine] = readdirSync(folder).toSorted();
  expect([older, daily, mine]).toEqual([
    '2001-01-02.daybook',
    expect.stringMatching(/^2027-0/),
    'mine.daybook',
  ]);

  expect(await restore(to, path.join(folder, daily))).not.toContain('another secret');
  expect(await contentsOf(to)).toEqual(await contentsOf(from));
  expect((await to.client({ token: salon.token }).customers.get(salon.customer)).notes).toBe(notes);
  expect(await to.mailsTo(salon.customer.email)).toHaveLength(1);

  const back = path.join(newFolder(), 'back.daybook');
  await writeBackup(to.runtime, back);
  await expect(restore(from, back)).rejects.toThrow('Add --replace');
  await restore(from, back, { replace: 'on' });
  expect(await contentsOf(from)).toEqual(await contentsOf(to));
});

test('a backup replaces only a backup, and a damaged or newer one is refused and changes nothing', async () => {
  const app = await install({ alone: true });
  await createSalon({ app });
  const file = path.join(newFolder(), 'all.daybook');
  writeFileSync(file, 'My notes');
  await expect(backupCommand.run(app.runtime, [file], {})).rejects.toThrow('is no backup');
  await writeBackup(app.runtime, file);
  await backupCommand.run(app.runtime, [file], {});
  const [bytes, lines, before] = [readFileSync(file), linesOf(file), await contentsOf(app)];
  const altered = (change) => gzipSync(`${change(lines).join('\n')}\n`);
  for (const [content, reason] of [
    ['Name,Email', 'not a whole Daybook backup'],
    [bytes.subarray(0, -6), 'not a whole Daybook backup'],
    [
      altered((all) => all.toSpliced(all.indexOf('["table","customers"]') + 1, 1)),
      'not a whole Daybook backup',
    ],
    [
      altered(([first, ...rest]) => [
        first.replace('"migrations":[', '$&"9999-future.sql",'),
        ...rest,
      ]),
      'newer Daybook',
    ],
  ]) {
    writeFileSync(file, content);
    await expect(restore(app, file, { replace: 'on' })).rejects.toThrow(reason);
  }
  expect(await contentsOf(app)).toEqual(before);
});
