import { expect, test } from 'vitest';
import { creditSms } from '#app/server/credit-sms.ts';
import { openSocket } from '#test/support/http.ts';
import { callBack, createSender, ownAccount } from '#test/support/messaging.ts';
import { refusal } from '#test/support/salon.ts';
import { isSignedByTwilio } from './twilio.ts';

async function texting(method) {
  const salon = await createSender({ method });
  return {
    ...salon,
    text: (phone = '+36301234567') =>
      salon.api.notifications.sendTest({ type: 'sms', content: 'Hello', phone }),
    outcomes: async () =>
      (await salon.history({ channel: 'sms' })).map(({ status, failure }) => failure ?? status),
  };
}

test('the signature matches a known vector', () => {
  const fields = new URLSearchParams({ MessageStatus: 'sent', MessageSid: 'SM1' });
  const check = (token) =>
    isSignedByTwilio(token, 'https://example.test/cb', fields, 'J1fYUmUFO6ZHvqLQa3uxwCgBH20=');
  expect([check('token'), check('other')]).toEqual([true, false]);
});

test('callbacks may be early, repeated and unordered, and must be signed', async () => {
  const salon = await texting('twilio');
  const url = await salon.listen();
  const socket = await openSocket(url, salon.token);
  socket.send({ type: 'JOIN_ROOM' });
  await socket.hear('ROOM_JOINED');
  salon.twilio.answers.push(undefined, (message) =>
    callBack(url, message, 'undelivered', { ErrorCode: '30005' }),
  );
  await salon.text();
  await salon.text();
  await salon.work();
  const [first, second] = salon.twilio.sent;
  expect(first).toMatchObject({ To: '+36301234567', From: ownAccount.phone, Body: 'Hello' });
  expect(await callBack(url, { ...first, authToken: 'wrong' }, 'delivered')).toBe(403);
  expect(await salon.outcomes()).toEqual(['sent', 'undelivered']);

  for (const status of ['delivered', 'sent', 'delivered', 'failed'])
    expect(await callBack(url, first, status)).toBe(204);
  await callBack(url, second, 'sent');
  expect(await salon.outcomes()).toEqual(['delivered', 'undelivered']);
  await Promise.all([socket.hear('SMS_SENT'), socket.hear('SMS_FAILED')]);
  expect((await salon.api.sms.statistics()).sms).toEqual({
    totalSent: 2,
    successful: 1,
    failed: 1,
    pending: 0,
  });
});

test('a rate limit is retried, and a refusal or a lost answer is not', async () => {
  const salon = await texting('twilio');
  salon.twilio.answers.push(429, 400, 'drop', 500);
  for (let count = 0; count < 4; count += 1) await salon.text();
  await salon.work();
  await salon.work('2027-03-01T06:30:00Z');
  expect(await salon.outcomes()).toEqual(['sent', 'rejected', 'unknown', 'unknown']);
  expect(salon.twilio.requests).toBe(5);
  await callBack(await salon.listen(), salon.twilio.sent[0], 'delivered');
  expect((await salon.outcomes())[2]).toBe('delivered');
});

test('a booking goes through while Twilio hangs', async () => {
  const salon = await texting('twilio');
  let booked;
  salon.twilio.answers.push(async () => (booked = await salon.book('2027-03-09T10:00:00+01:00')));
  await salon.text();
  await salon.work();
  expect([booked.status, await salon.outcomes()]).toEqual(['active', ['sent', 'sent']]);
});

test('prepaid charges the marked-up price, never overdraws, and refunds a failure once', async () => {
  const salon = await texting('prepaid');
  const { api, runtime, slug, twilio } = salon;
  const balance = async () => (await api.sms.balance()).balance;
  await expect(creditSms(runtime, slug, '9.99')).rejects.toThrow('at least 10 euros');
  await expect(creditSms(runtime, 'no-such-salon', '10')).rejects.toThrow('No company');
  expect(await creditSms(runtime, slug, '10')).toContain('€10.0000');
  expect(await api.templates.preview({ type: 'sms', content: 'ő'.repeat(71) })).toMatchObject({
    segments: 2,
    cost: 1596,
  });

  for (let count = 0; count < 5; count += 1) await salon.text('+4915123456789');
  await Promise.all([salon.work(), salon.work(), salon.work()]);
  expect((await salon.outcomes()).toSorted((one, other) => one.localeCompare(other))).toEqual([
    'noCredit',
    'noCredit',
    'noCredit',
    'sent',
    'sent',
  ]);
  expect([await balance(), twilio.sent[0].From]).toEqual([12_000, 'Daybook']);

  twilio.answers.push(429);
  await salon.text();
  await salon.text('+33612345678');
  await salon.work();
  await salon.work('2027-03-01T06:01:00Z');
  expect([await balance(), (await salon.outcomes()).slice(5)]).toEqual([
    11_202,
    ['sent', 'noPrice'],
  ]);

  const url = await salon.listen();
  await Promise.all([1, 2, 3].map(() => callBack(url, twilio.sent[0], 'undelivered')));
  const { data } = await api.sms.ledger({});
  expect([await balance(), data.reduce((sum, { amount }) => sum + amount, 0)]).toEqual([
    55_202, 55_202,
  ]);
});

test('a refunded SMS that arrives after all is charged again, as far as the balance reaches', async () => {
  const salon = await texting('prepaid');
  const { api, runtime, slug, twilio } = salon;
  await expect(creditSms(runtime, slug, '1,000')).rejects.toThrow('is not an amount');
  expect(await creditSms(runtime, slug, '10,50')).toContain('€10.5000');
  twilio.answers.push('drop', 'drop');
  for (let count = 0; count < 3; count += 1) await salon.text('+4915123456789');
  await salon.work();
  const url = await salon.listen();
  const balances = [];
  for (const index of [0, 0, 1]) {
    await callBack(url, twilio.sent[index], 'delivered');
    balances.push((await api.sms.balance()).balance);
  }
  expect(balances).toEqual([17_000, 17_000, 0]);
});

test('the settings name what is missing, keep the token to themselves, and hold back all but tests', async () => {
  const salon = await texting('twilio');
  const { api } = salon;
  expect(
    Object.keys((await refusal(api.sms.updateSettings({ phone: '', senderName: '' }))).fields),
  ).toEqual(['phone', 'senderName']);
  const saved = await api.sms.updateSettings({
    status: 'testing',
    showsSenderName: true,
    authToken: '',
  });
  const stored = await salon.inScope(async ({ db }) => [
    await db.selectFrom('smsSettings').selectAll().execute(),
    await db.selectFrom('changes').selectAll().execute(),
  ]);
  expect(JSON.stringify([saved, stored])).not.toContain(ownAccount.authToken);

  await salon.book('2027-03-09T10:00:00+01:00');
  await salon.text();
  await salon.work();
  expect(salon.twilio.sent).toMatchObject([{ From: 'Salon', Body: 'Hello' }]);
  await api.sms.updateSettings({ status: 'inactive' });
  expect((await refusal(salon.text())).code).toBe('SMS_OFF');
});
