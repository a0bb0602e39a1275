import { expect, test } from 'vitest';
import { writeSettings } from '#commerce/payments/server/settings.ts';
import { createSecrets } from '#platform/secrets.ts';
import { createSender } from '#test/support/messaging.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { billing } from '#test/support/samples.ts';
import { runMessaging } from './jobs.ts';

test('under another secret, old messages are listed without their text and hold up no new one', async () => {
  const salon = await createSender();
  await salon.book(tuesday('10:00'), { notify: true });
  await runMessaging(salon.runtime, salon.companyId, ['reminders']);

  salon.runtime.secrets = createSecrets('another secret altogether');
  await salon.book(tuesday('12:00'), { notify: true });
  await salon.work();
  const [old, fresh] = await salon.history({ channel: 'email' });
  expect([old.failure, old.text, fresh.status]).toEqual(['unreadable', '', 'sent']);
  expect((await refusal(salon.api.messages.resend(old))).code).toBe('OTHER_SECRET');
});

test('credentials of another secret are shown as unreadable, and an SMS fails for that reason', async () => {
  const salon = await createSender();
  const { api, inScope, runtime } = salon;
  await api.company.saveBilling(billing);
  const [{ sellerId }] = (await api.invoiceSettings.list()).data;
  await api.invoiceSettings.update({ sellerId, apiKey: 'a-billingo-key' });
  const twilio = { accountSid: `AC${'1'.repeat(32)}`, authToken: 'token', senderName: 'Salon' };
  await api.sms.updateSettings({ method: 'twilio', phone: '+3615550100', ...twilio });
  await inScope((scope) =>
    writeSettings(scope, {
      status: 'active',
      accountId: 'acct_1',
      sealedKey: scope.secrets.seal('sk_test_1'),
    }),
  );

  runtime.secrets = createSecrets('another secret altogether');
  expect([
    await api.sms.settings(),
    (await api.invoiceSettings.list()).data[0],
    await api.payments.settings(),
  ]).toMatchObject([
    { isUnreadable: true, hasAuthToken: false },
    { isUnreadable: true, hasApiKey: false },
    { isUnreadable: true, status: 'none' },
  ]);
  await salon.book(tuesday('12:00'), { notify: true });
  await salon.work();
  expect(await salon.history({ channel: 'sms' })).toMatchObject([{ failure: 'unreadable' }]);
});
