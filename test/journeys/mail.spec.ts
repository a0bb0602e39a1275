import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { hasDovecot, mailPassword, startDovecot } from '#test/support/dovecot.ts';
import { awaitMail } from '#test/support/http.ts';
import { choose, expectSoundScreen, test } from '#test/support/journey.ts';
import { newEmail } from '#test/support/samples.ts';
import { rawMail, startSmtp } from '#test/support/smtp.ts';

const withServers = test.extend({
  async servers({ server: { certificate } }, provide, testInfo) {
    testInfo.skip(!hasDovecot(), 'Dovecot is not installed');
    const { key, cert } = certificate;
    const dovecot = await startDovecot('', certificate);
    const smtp = await startSmtp({ key, cert, secure: true });
    const upgrading = await startSmtp({
      key,
      cert,
      disabledCommands: [],
      allowInsecureAuth: false,
    });
    const requests = [];
    const tracker = createServer((request, response) =>
      response.end(String(requests.push(request.url))),
    );
    await once(tracker.listen(0, '127.0.0.1'), 'listening');
    await provide({
      dovecot,
      smtp,
      upgrading,
      requests,
      trackerUrl: `http://127.0.0.1:${tracker.address().port}`,
    });
    tracker.close().closeAllConnections();
    await Promise.all([dovecot.stop(), smtp.stop(), upgrading.stop()]);
  },
});

withServers(
  'an owner connects a mailbox, reads new mail safely and answers it',
  async ({ ownerPage: page, salon, servers }) => {
    const { dovecot, smtp, requests, trackerUrl } = servers;
    const [address, sender] = [newEmail(), newEmail()];
    await salon.call(`PATCH /customers/${salon.customer.id}`, { email: sender });
    await page.goto('/email');
    await page.getByRole('link', { name: 'Connect an account' }).click();
    const sheet = page.getByRole('dialog');
    await sheet.getByLabel('Email address').fill('salon@outlook.com');
    await expect(sheet.getByText('cannot be connected')).toBeVisible();
    await sheet.getByLabel('Email address').fill(address);
    for (const [protocol, { port }] of Object.entries({ IMAP: dovecot, SMTP: smtp })) {
      await sheet.getByLabel(`${protocol} server`).fill('localhost');
      await choose(sheet, `${protocol} security`, protocol === 'IMAP' ? 'STARTTLS' : 'SSL/TLS');
      await sheet.getByLabel(`${protocol} port`).fill(String(port));
    }
    await sheet.getByLabel(/^Password/).fill('wrong');
    await sheet.getByRole('button', { name: 'Test and save' }).click();
    await expect(sheet.getByText('IMAP authentication error')).toBeVisible();
    await sheet.getByLabel(/^Password/).fill(mailPassword);
    await sheet.getByRole('button', { name: 'Test and save' }).click();
    await expect(page.getByText('Last synced')).toBeVisible();

    const imap = await dovecot.client(address);
    const html = `<p>Any time on Friday?</p><script>document.write('ran')</script><img alt="" src="${trackerUrl}/pixel">`;
    await imap.append(
      'INBOX',
      rawMail('Friday', { From: sender, 'Content-Type': 'text/html' }, html),
    );
    await imap.logout();
    const [account] = (await salon.call('GET /email/accounts')).data;
    await salon.call(`POST /email/accounts/${account.id}/sync`);
    await page.getByRole('button', { name: 'View email' }).click();
    const body = page.frameLocator('iframe').locator('body');
    await expect(body).toHaveText('Any time on Friday?');
    await expect(page.getByRole('link', { name: 'Customer: Szűcs Győző' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Mark as unread' })).toBeVisible();
    await expectSoundScreen(page);
    expect(requests).toEqual([]);
    await page.getByRole('button', { name: 'Show images' }).click();
    await expect.poll(() => requests).toEqual(['/pixel']);

    await page.getByRole('button', { name: 'Reply', exact: true }).click();
    await expect(sheet.getByRole('textbox', { name: 'Message' })).toBeFocused();
    await page.keyboard.type('Ten is free.');
    await sheet.locator('input[type=file]').setInputFiles({
      name: 'Our map.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('Fő utca'),
    });
    await expect(sheet.getByText('Our map.txt')).toBeVisible();
    await expectSoundScreen(page);
    await sheet.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('button', { name: 'Drafts' }).click();
    await page.getByRole('button', { name: /Ten is free/ }).click();
    await page.getByRole('button', { name: 'Edit draft' }).click();
    await sheet.getByRole('button', { name: 'Send' }).click();
    await expect(page.getByText('Message sent')).toBeVisible();
    expect(smtp.mails).toMatchObject([
      {
        envelope: [sender],
        inReplyTo: '<Friday@example.test>',
        text: expect.stringMatching(/^Ten is free/),
        attachments: [{ filename: 'Our map.txt' }],
      },
    ]);
    await salon.call(`DELETE /email/accounts/${account.id}`);
  },
);

withServers('a certificate must fit the name of its server', async ({ salon, servers }) => {
  const cases = [
    { protocol: 'imap', security: 'tls', port: servers.dovecot.tlsPort },
    { protocol: 'smtp', security: 'starttls', port: servers.upgrading.port },
  ];
  for (const server of cases) {
    const problemAt = async (host) =>
      (
        await salon.call('POST /email/connection-tests', {
          ...server,
          host,
          username: 'desk',
          password: mailPassword,
        })
      ).problem;
    expect([await problemAt('localhost'), await problemAt('127.0.0.1')]).toEqual([
      null,
      'security',
    ]);
  }
});

test('a campaign reaches a consenting customer, who unsubscribes', async ({
  ownerPage: page,
  openPage,
  salon,
  server,
}) => {
  const email = newEmail();
  await salon.call('POST /customers', {
    name: 'Bea Born',
    email,
    emailConsent: true,
    dateOfBirth: '1990-05-04',
  });
  await salon.call('POST /customers', { name: 'Other', email: newEmail(), emailConsent: true });
  await page.goto('/campaigns?open=new');
  const sheet = page.getByRole('dialog');
  await expect(sheet.getByText('2 recipients')).toBeVisible();
  await choose(sheet, 'Birthday in', 'May');
  await expect(sheet.getByText('1 recipient')).toBeVisible();
  await sheet.getByLabel('Name').fill('May birthdays');
  await sheet.getByLabel('Subject').fill('Happy birthday');
  await sheet.getByRole('textbox', { name: 'Text' }).fill('Dear {{customerName}}');
  await sheet.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Start now' }).click();
  await page
    .getByRole('dialog', { name: 'Send to 1 recipient?' })
    .getByRole('button', { name: 'Start now' })
    .click();
  await expect(sheet.getByText('Completed')).toBeVisible();

  const { text } = await awaitMail(server.dataFolder, email);
  expect(text).toContain('Dear Bea Born');
  const reader = await openPage();
  await reader.goto(/http\S+unsubscribe\S+/.exec(text)[0]);
  await expectSoundScreen(reader);
  await reader.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(reader.getByRole('heading')).toHaveText('You are unsubscribed');
  await expect(sheet.getByRole('group', { name: 'Unsubscribed' })).toContainText('1');
});
