import { describe, expect, onTestFinished, test } from 'vitest';
import { runMessaging } from '#messaging/notifications/server/jobs.ts';
import { hasDovecot, mailPassword } from '#test/support/dovecot.ts';
import { withDovecot } from '#test/support/mail-salon.ts';
import { readOutbox } from '#test/support/mailbox.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';
import { startSmtp } from '#test/support/smtp.ts';

describe.skipIf(!hasDovecot())('with real servers', () => {
  const createMailSalon = withDovecot();

  test('an account is saved only when both tests pass, and a failure says its kind', async () => {
    const { api, connection, tap } = await createMailSalon();
    const selfSigned = await startSmtp({ disabledCommands: [] });
    onTestFinished(selfSigned.stop);
    const failure = async (fields, client = api) => {
      const { data } = await refusal(
        client.mailAccounts.create({ ...connection, email: newEmail(), ...fields }),
      );
      return `${data.protocol} ${data.reason}`;
    };
    expect(await failure({ password: 'wrong' })).toBe('IMAP authentication');
    expect(await failure({ smtpUsername: 'other', smtpPassword: 'wrong' })).toBe(
      'SMTP authentication',
    );
    expect(await failure({ imapSecurity: 'starttls' })).toBe('IMAP security');
    expect(await failure({ imapSecurity: 'tls' })).toBe('IMAP security');
    expect(await failure({ smtpSecurity: 'starttls' })).toBe('SMTP security');
    expect(await failure({ smtpSecurity: 'starttls', smtpPort: selfSigned.port })).toBe(
      'SMTP security',
    );
    tap.dropAt = /OK/;
    expect(await failure({})).toBe('IMAP connection');
    tap.commands = '';
    expect(await failure({}, (await createSalon()).api)).toBe('IMAP privateHost');
    expect(tap.commands).toBe('');
    expect((await api.mailAccounts.list()).data).toHaveLength(1);
  });

  test('the password is never shown, stored readable, or lent to another server', async () => {
    const { api, account, inScope } = await createMailSalon();
    const { id } = account;
    expect(
      (await refusal(api.mailAccounts.update({ id, smtpHost: 'localhost' }))).fields.password.rule,
    ).toBe('mailPasswordAgain');
    const typed = {
      accountId: id,
      protocol: 'imap',
      port: account.imapPort,
      security: 'none',
      username: account.username,
    };
    expect(await api.mailAccounts.testServer({ ...typed, host: '127.0.0.1' })).toEqual({
      problem: null,
    });
    expect(
      (await refusal(api.mailAccounts.testServer({ ...typed, host: 'localhost' }))).fields.password
        .rule,
    ).toBe('mailPasswordAgain');
    const changed = await api.mailAccounts.update({ id, name: 'Desk', password: mailPassword });
    const stored = await inScope(async ({ db }) => [
      await db.selectFrom('mailAccounts').selectAll().execute(),
      await db.selectFrom('changes').selectAll().execute(),
    ]);
    expect(changed.name).toBe('Desk');
    expect(JSON.stringify([changed, stored])).not.toContain(mailPassword);
  });

  test('notifications go the way that the company chose', async () => {
    const salon = await createMailSalon();
    const { api, account, smtp, customer, runtime } = salon;
    async function bookAndCount(time) {
      await salon.book(tuesday(time));
      await runMessaging(runtime, salon.companyId);
      const own = smtp.mails.filter(({ envelope }) => envelope[0] === customer.email);
      return [own.length, (await readOutbox(runtime.settings.dataFolder, customer.email)).length];
    }
    await api.mailAccounts.updateSettings({ sendingAccountId: account.id });
    expect(await bookAndCount('10:00')).toEqual([1, 0]);
    expect(smtp.mails[0].from.address).toBe(salon.address);
    expect((await refusal(api.mailAccounts.delete(account))).data.reason).toBe('sendsCompanyMail');
    await api.mailAccounts.updateSettings({ sendingAccountId: null });
    expect(await bookAndCount('11:00')).toEqual([1, 1]);

    await api.mailAccounts.update({ id: account.id, active: false });
    salon.tap.commands = '';
    await salon.turn(Infinity);
    expect([(await salon.mailbox()).syncStatus, salon.tap.commands]).toEqual(['disconnected', '']);
  });
});
