// The operator's commands beside a server on the embedded database.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runDaybook, runServe } from '#test/support/command.ts';
import { newFolder } from '#test/support/folder-setup.ts';
import { httpClient, registerSalon } from '#test/support/http.ts';

test('it is backed up, checked, measured and given a new password while it serves, and no restore overwrites it unasked', async () => {
  const token = 'a-token-for-the-tests';
  const run = runServe({ env: { DAYBOOK_METRICS_TOKEN: token } });
  onTestFinished(() => run.stop());
  const { url, dataFolder } = await run.ready();
  const salon = await registerSalon({ url, dataFolder });
  const daybook = (...args) => runDaybook([...args, '--data', dataFolder]);
  const file = path.join(newFolder(), 'all.daybook');

  const [backup, check, reset, early, astray] = await Promise.all([
    daybook('backup', file),
    daybook('check'),
    daybook('reset-password', salon.email.toUpperCase()),
    daybook('restore', file, '--replace'),
    runDaybook(['backup', 'none.daybook', '--data', newFolder()]),
  ]);
  expect([backup.stdout, existsSync(file)]).toEqual([
    expect.stringContaining(path.join(dataFolder, 'secret')),
    true,
  ]);
  expect(check).toMatchObject({ code: 0, stdout: 'No fault found. Companies checked: 1.\n' });
  expect([early, astray]).toMatchObject([
    { code: 1, stderr: expect.stringContaining('is in use by another Daybook') },
    { code: 1, stderr: expect.stringContaining('holds no Daybook database') },
  ]);
  const password = reset.stdout.trim().split(' ').at(-1);
  expect((await httpClient(url, salon.token)('GET /company')).status).toBe(401);
  expect((await httpClient(url)('POST /auth/login', { email: salon.email, password })).status).toBe(
    200,
  );

  const { port } = JSON.parse(readFileSync(path.join(dataFolder, 'control'), 'utf8'));
  const order = { method: 'POST', body: JSON.stringify({ name: 'check', words: [], flags: {} }) };
  expect([
    (await fetch(`http://127.0.0.1:${port}`, order)).status,
    (await fetch(`${url}/metrics`)).status,
  ]).toEqual([401, 401]);
  await fetch(`${url}/api/v1/made-up`);
  const metrics = await (
    await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } })
  ).text();
  expect(metrics).toContain(
    'daybook_request_seconds_count{method="POST",area="/customers",status="201"} 1',
  );
  expect([metrics.includes('daybook_database_up 1'), metrics.includes('made-up')]).toEqual([
    true,
    false,
  ]);

  await run.stop();
  expect(await daybook('restore', file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Add --replace'),
  });
});
