import { expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { calendarIn, createSender } from '#test/support/messaging.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';
import { messagingJobs } from './jobs.ts';

const off = { email: false, sms: false, templateId: null };
const whyNotResent = async ({ api }, message) =>
  (await refusal(api.messages.resend(message))).data.reason;
const bookSeries = async (
  { api, locationId, customer, service, employee },
  count,
  time = '10:00',
) =>
  (
    await api.appointments.createSeries({
      locationId,
      customerId: customer.id,
      start: tuesday(time),
      repeat: { unit: 'week', count },
      items: [{ serviceId: service.id, employeeId: employee.id }],
    })
  ).data;

test('a booker’s own address is used until the desk corrects the record, also by what waits', async () => {
  const salon = await createSender();
  const { api, smtp, customer } = salon;
  const [typed, corrected] = [newEmail(), newEmail()];
  await salon.bookOnline(tuesday('10:00'), {
    customer: { name: customer.name, phone: customer.phone, email: typed },
  });
  await api.customers.update({ id: customer.id, language: 'hu-HU' });
  await salon.work();
  const [confirmation] = await salon.history({ customerId: customer.id });
  expect((await api.messages.resend(confirmation)).address).toBe(typed);

  await api.customers.update({ id: customer.id, email: corrected });
  await salon.work('2027-03-01T10:00:00+01:00');
  expect(
    smtp.mails.map((mail) => [mail.to[0].address, /^ATTENDEE.*:(.*)$/m.exec(calendarIn(mail))[1]]),
  ).toEqual([typed, corrected, corrected].map((address) => [address, address]));
});

test('a message is not sent again once its booking has moved, gone or come back, though nobody was told', async () => {
  const salon = await createSender();
  const { api } = salon;
  const visits = [];
  for (const time of ['10:00', '11:00', '12:00', '13:00'])
    visits.push(await salon.book(tuesday(time)));
  await api.appointments.cancel(visits[3]);
  await salon.work();
  await api.notifications.updateSettings({
    rules: { created: off, updating: off, cancelled: off, deleted: off },
  });
  const [cancelled, moved, deleted, , restored] = await salon.history();
  await api.appointments.cancel(visits[0]);
  await api.appointments.update({ id: visits[1].id, start: tuesday('15:00') });
  await api.appointments.delete(visits[2]);
  expect((await api.messages.resend(restored)).status).toBe('queued');
  await salon.work();
  await api.appointments.restore(visits[3]);
  for (const message of [cancelled, moved, deleted, restored])
    expect(await whyNotResent(salon, message)).toBe('outdated');
});

test('a free class says so, and its confirmation goes again only while the seat stands', async () => {
  const salon = await createSender({ create: (app) => createClass({ price: 0 }, { app }) });
  const seat = await salon.join(salon.customer);
  await salon.work();
  expect(salon.smtp.mails[0].text).toMatch(/Anna\nFree\n/);
  const [message] = await salon.history();
  await salon.api.messages.resend(message);
  await salon.change(seat, { status: 'cancelled' });
  expect(await whyNotResent(salon, message)).toBe('outdated');
});

test('of two resends at once, one is queued', async () => {
  const salon = await createSender({ method: 'twilio' });
  await salon.book(tuesday('10:00'));
  await salon.work();
  const [message] = await salon.history({ channel: 'sms' });
  await Promise.allSettled([1, 2].map(() => salon.api.messages.resend(message)));
  await salon.work();
  expect(salon.twilio.sent).toHaveLength(2);
});

test('a series’ SMS names its dates, and while it waits it shrinks to those that stand', async () => {
  const salon = await createSender({ method: 'device' });
  const dates = await bookSeries(salon, 3);
  await salon.api.appointments.cancel({ id: dates[1].id, reach: 'remaining' });
  await bookSeries(salon, 5, '12:00');
  await salon.work();
  const texts = await salon.history({ channel: 'sms' });
  expect(
    texts.map(({ purpose, status, text }) => [purpose, status, text.match(/Mar \d+/g)]),
  ).toEqual([
    ['created', 'withdrawn', ['Mar 2', 'Mar 9', 'Mar 16']],
    ['created', 'queued', ['Mar 2']],
    ['cancelled', 'queued', ['Mar 9', 'Mar 16']],
    ['created', 'queued', ['Mar 2', 'Mar 30']],
  ]);
  expect(texts[3].text).toContain('5 dates from');
  expect(salon.smtp.mails).toHaveLength(3);
});

test('unticking Notify withdraws what waits, which is no failure', async () => {
  const salon = await createSender({ method: 'device' });
  const { api } = salon;
  salon.smtp.refusals.push(451);
  const { id } = await salon.book(tuesday('10:00'));
  await salon.work();
  await api.appointments.update({ id, notify: false });
  await salon.work();
  expect(await salon.history({ status: 'withdrawn' })).toHaveLength(2);
  expect(await salon.history({ status: 'failed' })).toEqual([]);
  expect((await api.sms.statistics()).sms).toMatchObject({ totalSent: 0, failed: 0, pending: 0 });
});

test('reminders are written and email goes by jobs that never wait for Twilio', async () => {
  const salon = await createSender({ method: 'twilio' });
  const { runtime, companyId, smtp, twilio } = salon;
  const run = (task) => messagingJobs[task].execute({ runtime, companyId, jobId: '' }, null);
  await salon.book(tuesday('10:00'));
  salon.setNow('2027-03-01T10:00:00+01:00');
  await run('reminders');
  await run('email');
  expect([smtp.mails.length, twilio.requests]).toEqual([2, 0]);
  await run('sms');
  expect(twilio.requests).toBe(2);
});

test('an email that the server took without an answer is not repeated, and each failure has one toast', async () => {
  const salon = await createSender({ method: 'twilio' });
  salon.smtp.hangUps = 1;
  salon.twilio.answers.push(400);
  await salon.book('2027-03-09T10:00:00+01:00');
  await salon.work();
  await salon.work('2027-03-01T08:00:00Z');
  expect((await salon.history()).map(({ failure }) => failure)).toEqual(['unknown', 'rejected']);
  expect(salon.smtp.mails).toHaveLength(1);
  const { data } = await salon.api.notices.list();
  expect(data.map(({ toast }) => toast)).toEqual(['none', 'negative']);
});
