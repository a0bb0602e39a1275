import { sql } from 'kysely';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { systemScope } from '#platform/database/system-scope.ts';
import { eventually } from '#test/support/http.ts';
import { install } from '#test/support/installation.ts';
import { createSalon, refusal } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';
import { queueMail } from './queue-mail.ts';

const mailTo = (to) => ({
  senderName: 'Szépség',
  to,
  subject: 'Code 48213',
  text: 'Hello',
  html: '<p>Hello</p>',
});

test('a message is queued with its transaction, sealed and marked with its company', async () => {
  const salon = await createSalon();
  const [kept, dropped] = [newEmail(), newEmail()];
  await salon.inScope((scope) => queueMail(scope, mailTo(kept)));
  await refusal(
    salon.inScope((scope) =>
      queueMail(scope, mailTo(dropped)).then(() => Promise.reject(new Error('Rolled back'))),
    ),
  );

  const { rows } =
    await sql`select data::text from pgboss.job where data ->> 'companyId' = ${salon.companyId}`.execute(
      systemScope(salon.runtime.database),
    );
  expect(rows).toHaveLength(1);
  expect(rows[0].data).not.toContain('Code 48213');
  expect([(await salon.mailsTo(kept)).length, (await salon.mailsTo(dropped)).length]).toEqual([
    1, 0,
  ]);
});

test('with SMTP_URL a worker sends it, and tries again after a refusal', async () => {
  const received = [];
  let refusals = 1;
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      done(null, password === 'p@ss' ? { user: username } : {}),
    onRcptTo: (_address, _session, done) =>
      done(refusals-- > 0 ? Object.assign(new Error('Later'), { responseCode: 451 }) : null),
    onData: (stream, _session, done) =>
      void stream
        .toArray()
        .then((chunks) => PostalMime.parse(Buffer.concat(chunks)))
        .then((mail) => done(null, void received.push(mail))),
  });
  await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));
  const settings = {
    SMTP_URL: `smtp://user:p%40ss@127.0.0.1:${smtp.server.address().port}`,
    DAYBOOK_MAIL_FROM: 'desk@example.test',
  };
  const salon = await createSalon({ app: await install({ alone: true, settings }) });

  await salon.runtime.jobs.work(salon.runtime);
  await salon.inScope((scope) => queueMail(scope, mailTo('guest@example.test')));
  // Brings the retry forward, instead of waiting out its delay.
  await eventually(
    async () =>
      (
        await sql`update pgboss.job set start_after = now() where state = 'retry' returning id`.execute(
          systemScope(salon.runtime.database),
        )
      ).rows[0],
  );
  await eventually(() => received[0]);
  expect(received).toMatchObject([
    { subject: 'Code 48213', from: { name: 'Szépség', address: 'desk@example.test' } },
  ]);
});
