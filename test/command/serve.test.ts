// The built command, as an operator runs it.
import { expect, onTestFinished, test } from 'vitest';
import { runServe } from '#test/support/command.ts';
import { awaitMail, httpClient, openSocket, registerSalon } from '#test/support/http.ts';
import { freePort } from '#test/support/programs.ts';
import { newEmail } from '#test/support/samples.ts';

function start(options) {
  const run = runServe(options);
  onTestFinished(() => run.stop());
  return run;
}

async function expectOneSentence(options, pattern) {
  const { code, stdout, stderr } = await start(options).exited;
  expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringMatching(pattern)],
  });
}

test('a booking, its link and the session survive a kill, and a signal stops it cleanly', async () => {
  const first = await start().ready();
  const { token, slug, locationId, service } = await registerSalon(first);
  const date = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  const open = httpClient(first.url);
  const [slot] = (
    await open(
      `GET /public/${slug}/slots?locationId=${locationId}&serviceIds=${service.id}&from=${date}&to=${date}`,
    )
  ).body.slots;
  const customer = { name: 'Gina', email: newEmail() };
  const booked = await open(`POST /public/${slug}/bookings`, {
    locationId,
    start: slot.start,
    items: [{ serviceId: service.id }],
    customer,
  });
  expect((await awaitMail(first.dataFolder, customer.email)).text).toContain(booked.body.manageUrl);
  await first.stop('SIGKILL');

  const second = await start({ dataFolder: first.dataFolder }).ready();
  const call = httpClient(second.url, token);
  expect(
    (await call(`GET /appointments?locationId=${locationId}&from=${date}&to=${date}`)).body.data,
  ).toMatchObject([{ id: booked.body.id }]);
  expect(
    (await call(`GET /public/${slug}/bookings/${booked.body.manageUrl.split('/').at(-1)}`)).status,
  ).toBe(200);

  await expectOneSentence(
    { dataFolder: first.dataFolder },
    /^The data folder .+ is in use by another Daybook process\.$/,
  );
  await expectOneSentence(
    { flags: ['--port', new URL(second.url).port] },
    /^Port \d+ is already in use/,
  );
  const socket = await openSocket(second.url, token);
  expect(await second.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  await socket.closed;
});

test('an unreachable database, a bad setting and a bad flag each stop it with one sentence', async () => {
  const DATABASE_URL = `postgres://user:hunter2@127.0.0.1:${await freePort()}/daybook`;
  await expectOneSentence(
    { env: { DATABASE_URL, DAYBOOK_SECRET: 'a secret for tests only' } },
    /^The database in DATABASE_URL cannot be reached(?!.*hunter2)/,
  );
  await expectOneSentence(
    { env: { DAYBOOK_SIGNUP: 'maybe' } },
    /^The setting DAYBOOK_SIGNUP must be open or closed\.$/,
  );
  await expectOneSentence({ flags: ['--port', 'abc'] }, /--port must be a number/);
});
