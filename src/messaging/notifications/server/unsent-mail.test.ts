import { expect, onTestFinished, test } from 'vitest';
import { queueCompanyMail } from '#platform/mail/queue-mail.ts';
import { mailPassword } from '#test/support/dovecot.ts';
import { install } from '#test/support/installation.ts';
import { createSalon } from '#test/support/salon.ts';
import { startSmtp } from '#test/support/smtp.ts';

test('staff hear of company mail that will not go, and why', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const SMTP_URL = `smtp://daybook:${mailPassword}@127.0.0.1:${smtp.port}`;
  const salon = await createSalon({ app: await install({ settings: { SMTP_URL }, alone: true }) });
  const { runtime } = salon;
  const link = '/finance';
  async function send(to, meanwhile) {
    const mail = { senderName: 'Salon', to, subject: 'Gift card', text: 'Yours', html: 'Yours' };
    await salon.inScope((scope) => queueCompanyMail(scope, link, mail));
    meanwhile?.();
    await runtime.jobs.runDue(runtime);
    const { data } = await salon.api.notices.list();
    return data
      .filter(({ values }) => values.to === to)
      .map((notice) => [notice.message, notice.link]);
  }
  const told = (reason) => [[`notifications:notices.${reason}Mail`, link]];

  smtp.refusals.set('gone@example.test', 550).set('full@example.test', 452);
  expect(await send('fine@example.test')).toEqual([]);
  expect(await send('gone@example.test')).toEqual(told('rejected'));
  expect(await send('full@example.test', () => salon.setNow('2027-03-02T06:00:00Z'))).toEqual(
    told('unreachable'),
  );
});
