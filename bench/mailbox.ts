// A large mailbox on a real Dovecot, against the built app. docs/performance.md has the method.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { runServe } from '#test/support/command.ts';
import { hasDovecot, startDovecot, startTap } from '#test/support/dovecot.ts';
import setUpFolder from '#test/support/folder-setup.ts';
import { eventually, registerSalon } from '#test/support/http.ts';
import { createDatabase, startPostgres } from '#test/support/postgres.ts';
import { findPostgres } from '#test/support/programs.ts';
import { accountOn, rawMail, startSmtp } from '#test/support/smtp.ts';

const size = Number(process.argv[2] ?? 10_000);
const address = 'desk@example.test';
const words =
  'could we move my appointment to friday morning thank you for the colour and cut'.split(' ');

function message(index) {
  const lines = Array.from({ length: 60 }, (_, line) =>
    Array.from({ length: 12 }, (__, word) => words[(index + line * word) % words.length]).join(' '),
  );
  const headers = {
    From: `Customer ${index % 800} <c${index % 800}@example.test>`,
    Date: new Date(Date.UTC(2020, 0, 1, index)).toUTCString(),
    'Content-Type': 'multipart/mixed; boundary=b',
  };
  const file = `--b\r\nContent-Type: image/jpeg\r\nContent-Transfer-Encoding: base64\r\n\r\n${`${'QUJD'.repeat(19)}\r\n`.repeat(4000)}`;
  return rawMail(
    `Message ${index}`,
    headers,
    `--b\r\n\r\n${lines.join('\r\n')}\r\n${index % 50 === 0 ? file : ''}--b--`,
  );
}

async function measure(name, env) {
  const [dovecot, smtp] = [await startDovecot(), await startSmtp()];
  const tap = await startTap(dovecot.port);
  const run = runServe({ env: { ...env, DAYBOOK_PRIVATE_HOSTS: 'allow' } });
  try {
    dovecot.fill(address, size, message);
    const { call } = await registerSalon(await run.ready());
    const megabytes = () =>
      Math.round(execFileSync('ps', ['-o', 'rss=', '-p', run.pid], { encoding: 'utf8' }) / 1024);
    const mailbox = async () => (await call('GET /email/mailboxes')).data[0];
    let started = performance.now();
    const seconds = () => `${((performance.now() - started) / 1000).toFixed(2)} s`;
    const memory = [megabytes()];
    console.log(`\nA mailbox of ${size} messages, on ${name}`);

    const { id } = await call('POST /email/accounts', accountOn(tap.port, smtp.port, address));
    const inbox = `GET /email/messages?folderId=${(await mailbox()).folders[0].id}`;
    const newest = await eventually(async () => {
      const { data } = await call(inbox);
      return data.length === 50 && data[0];
    });
    const { subject, text } = await call(`GET /email/messages/${newest.id}`);
    if (subject !== `Message ${size - 1}` || !text)
      throw new Error('The newest message did not come first.');
    console.log(`First page readable: ${seconds()} (target 5 s)`);

    for (let state = await mailbox(); state.syncStatus !== 'connected'; state = await mailbox()) {
      if (state.problem) throw new Error(`The sync failed: ${state.problem}`);
      const quarter = 1 + Math.floor(state.syncProgress / 25);
      memory[quarter] = Math.max(memory[quarter] ?? 0, megabytes());
      await sleep(250);
    }
    console.log(`All ${(await call(inbox)).totalCount} stored: ${seconds()}`);
    console.log(`Resident memory before, and its peak in each quarter: ${memory.join(', ')} MB`);

    [tap.commands, started] = ['', performance.now()];
    await call(`POST /email/accounts/${id}/sync`);
    await eventually(async () => (await mailbox()).syncStatus === 'connected');
    console.log(
      `A sync with nothing new: ${seconds()}, ${tap.commands.split('FETCH').length - 1} FETCH commands`,
    );
    started = performance.now();
    await call('GET /email/messages?searchText=c417@');
    console.log(`A search: ${seconds()}`);
  } finally {
    await run.stop();
    tap.stop();
    await Promise.all([dovecot.stop(), smtp.stop()]);
  }
}

const removeFolder = setUpFolder();
const postgres = findPostgres() && (await startPostgres());
try {
  if (hasDovecot()) {
    await measure('the embedded database', {});
    if (postgres)
      await measure('a PostgreSQL server', {
        DATABASE_URL: await createDatabase(postgres.url),
        DAYBOOK_SECRET: 'a secret for the benchmark only',
      });
  }
} finally {
  await postgres?.stop();
  removeFolder();
}
