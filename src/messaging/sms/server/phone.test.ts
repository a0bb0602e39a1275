import { expect, test } from 'vitest';
import { eventually } from '#test/support/http.ts';
import { createSender } from '#test/support/messaging.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { createPhone } from '#test/support/sms-phone.ts';

async function withPhone() {
  const salon = await createSender({ method: 'device' });
  const url = await salon.listen();
  async function pair(deviceId) {
    const pairing = await salon.api.sms.pair({ deviceId, name: 'Desk', phone: '06 30 111 2222' });
    const phone = createPhone(url);
    expect((await phone.signUp(pairing.privateToken)).status).toBe(201);
    return { ...phone, ...pairing };
  }
  return {
    ...salon,
    url,
    pair,
    phone: await pair(),
    device: async () => (await salon.api.sms.devices({})).data[0],
    outcomes: async () =>
      (await salon.history({ channel: 'sms' })).map(({ status, failure }) => failure ?? status),
  };
}

test('a phone is woken, is the only one to get a message, and may report in any order', async () => {
  const salon = await withPhone();
  const { phone } = salon;
  const other = await salon.pair();
  const stream = await phone.connect();
  expect(await salon.device()).toMatchObject({
    status: 'active',
    connectionStatus: 'online',
    phone: '+36301112222',
    model: 'Google/Pixel',
  });

  await salon.book(tuesday('10:00'));
  await salon.work();
  await eventually(() => stream.heard.includes('event: MessageEnqueued\ndata: {}\n\n'));
  const [message] = await phone.fetchMessages();
  expect(message).toMatchObject({
    phoneNumbers: ['+36301234567'],
    textMessage: { text: message.message },
    validUntil: '2027-03-02T09:00:00.000Z',
  });
  expect(message.message).toContain('Haircut on Mar 2, 2027, 10:00 AM');
  expect([await other.fetchMessages(), await phone.fetchMessages()]).toEqual([[], [message]]);
  await other.report(message, 'Failed');
  await phone.report(message, 'Processed');
  expect([await phone.fetchMessages(), await salon.outcomes()]).toEqual([[], ['queued']]);

  for (const state of ['Delivered', 'Sent', 'Delivered', 'Failed', 'Pending'])
    expect((await phone.report(message, state)).status).toBe(204);
  expect((await phone.report({ ...message, id: 'unknown' }, 'Sent')).status).toBe(204);
  expect((await phone.call('PATCH /message', { no: 'list' })).status).toBe(400);
  expect(await salon.outcomes()).toEqual(['delivered']);
  stream.close();
  await eventually(async () => (await salon.device()).connectionStatus === 'offline');
});

test('messages wait for an offline phone, keep quiet at night, and expire or are withdrawn', async () => {
  const salon = await withPhone();
  const { phone } = salon;
  await salon.book(tuesday('10:00'));
  await salon.work();
  await salon.work('2027-03-01T10:00:00+01:00');
  await salon.work('2027-03-01T23:00:00+01:00');
  const [confirmation, ...others] = await phone.fetchMessages();
  expect(others).toEqual([]);
  await phone.report(confirmation, 'Failed', 'No service');
  await salon.work(tuesday('10:00'));
  expect([await phone.fetchMessages(), await salon.outcomes()]).toEqual([
    [],
    ['undelivered', 'expired'],
  ]);

  const visit = await salon.book(tuesday('15:00'));
  await salon.work();
  const [held] = await phone.fetchMessages();
  await phone.report(held, 'Processed');
  await salon.api.appointments.cancel(visit);
  await salon.work();
  await phone.report(held, 'Processed');
  expect(await phone.fetchMessages()).toMatchObject([
    { id: held.id, state: 'Cancelling' },
    { state: 'Pending' },
  ]);
  await phone.report(held, 'Cancelled');
  expect(await phone.fetchMessages()).toMatchObject([{ state: 'Pending' }]);
});

test('a deactivated phone stays out until it is given a new code', async () => {
  const salon = await withPhone();
  const { phone, api } = salon;
  const id = phone.deviceId;
  const stream = await phone.connect();
  await salon.book(tuesday('10:00'));
  await salon.work();
  await phone.fetchMessages();
  await phone.call('PATCH /device', { id, pushToken: 'firebase' });
  expect((await salon.device()).usesPush).toBe(true);
  expect((await refusal(api.sms.deleteDevice({ id }))).code).toBe('DEVICE_ACTIVE');

  expect(await api.sms.deactivateDevice({ id })).toMatchObject({
    status: 'inactive',
    connectionStatus: 'offline',
    name: null,
    phone: null,
    registeredAt: null,
  });
  await stream.ended;
  expect([
    (await phone.call('PATCH /device', { id })).status,
    (await phone.signUp(phone.privateToken)).status,
  ]).toEqual([401, 401]);

  const late = await api.sms.pair({ deviceId: id, name: 'Desk', phone: '+36301112222' });
  salon.setNow('2027-03-01T06:30:00Z');
  expect((await phone.signUp(late.privateToken)).status).toBe(401);
  const again = await salon.pair(id);
  expect([await again.fetchMessages(), await salon.outcomes()]).toEqual([[], ['unknown']]);
  expect((await api.sms.statistics()).devices).toEqual({
    totalDevices: 1,
    activeDevices: 1,
    registeredDevices: 1,
    onlineDevices: 0,
  });
});
