import { expect, onTestFinished, test } from 'vitest';
import { openRuntime } from '#app/server/open-runtime.ts';
import { bookAppointment } from '#scheduling/appointments/server/book-appointment.ts';
import { cancelAppointment } from '#scheduling/appointments/server/cancel-appointment.ts';
import { newFolder } from '#test/support/folder-setup.ts';
import { install, newDatabaseUrl } from '#test/support/installation.ts';
import { createSender, ownAccount, startProviders } from '#test/support/messaging.ts';
import { createSalon, tuesday } from '#test/support/salon.ts';
import { findDueMessagesJob } from './jobs.ts';

const off = { email: false, sms: false, templateId: null };
const onlyReminders = { rules: { created: off, updating: off, cancelled: off } };
const at = (day, time) => `2027-03-0${day}T${time}:00+01:00`;

async function reminding(options) {
  const salon = await createSender(options);
  await salon.api.notifications.updateSettings(onlyReminders);
  const countsAt = async (...times) => {
    const counts = [];
    for (const time of times)
      counts.push(await salon.work(time).then(() => salon.smtp.mails.length));
    return counts;
  };
  return { ...salon, countsAt };
}

test('101 appointments are booked and cancelled, and only the one that stands is reminded of', async () => {
  const salon = await reminding();
  const { locationId, customer, service, employee } = salon;
  const booking = {
    locationId,
    customerId: customer.id,
    start: tuesday('10:00'),
    items: [{ serviceId: service.id, employeeId: employee.id }],
  };
  await salon.inScope(async (scope) => {
    for (let count = 0; count < 101; count += 1)
      await cancelAppointment(scope, await bookAppointment(scope, booking));
  });
  const kept = await salon.book(tuesday('11:00'));
  await salon.work(at(1, '12:00'));
  expect(salon.smtp.mails).toHaveLength(1);
  expect(await salon.history({ appointmentId: kept.id })).toMatchObject([{ purpose: 'today' }]);
});

test('Tuesday 10:00 moves to Friday 15:00: nothing on Monday, and one on Thursday 15:00', async () => {
  const salon = await reminding();
  const { id } = await salon.book(tuesday('10:00'));
  await salon.work();
  await salon.api.appointments.update({ id, start: at(5, '15:00') });
  expect(
    await salon.countsAt(at(1, '10:00'), at(4, '14:59'), at(4, '15:00'), at(5, '14:00')),
  ).toEqual([0, 0, 1, 1]);
  expect(salon.smtp.mails[0].subject).toMatch(/Mar 5, 2027 at 3:00\sPM/);
});

test('the job runs three times, two of them at once: one email and one SMS', async () => {
  const salon = await reminding({ method: 'twilio' });
  await salon.book(tuesday('10:00'));
  await salon.work();
  await Promise.all([salon.work(at(1, '10:00')), salon.work()]);
  await salon.work();
  expect([salon.smtp.mails.length, salon.twilio.sent.length]).toEqual([1, 1]);
});

test('a service’s own schedule and template reach what is already booked, outside quiet hours', async () => {
  const salon = await reminding();
  const { api, service } = salon;
  await salon.book(at(4, '09:00'));
  await salon.work();
  const { id: templateId } = await api.templates.create({
    name: 'Own',
    messageType: 'today',
    deviceType: 'email',
    contents: { 'en-US': { subject: 'Soon: {{serviceName}}', email: 'Come dry.' } },
  });
  await api.services.update({ id: service.id, templateId, reminderMinutes: [120, 2880] });
  expect(
    await salon.countsAt(at(2, '09:00'), at(3, '09:00'), at(4, '07:00'), at(4, '08:00')),
  ).toEqual([1, 1, 1, 2]);
  expect(salon.smtp.mails[1].subject).toBe('Soon: Haircut');
  await api.templates.delete({ id: templateId });
  expect((await api.services.get(service)).templateId).toBeNull();
});

test('a reminder that was missed waits out the night, and a late booking gets none', async () => {
  const salon = await reminding();
  await salon.book(tuesday('10:00'));
  salon.setNow(at(1, '12:00'));
  await salon.book(tuesday('11:00'));
  expect(
    await salon.countsAt(at(1, '23:00'), at(2, '07:59'), at(2, '08:00'), at(2, '10:30')),
  ).toEqual([0, 0, 1, 1]);
});

test('a restart sends what was queued, but not an SMS whose sender died', async () => {
  const { smtp, twilio, settings: providers } = await startProviders();
  const settings = {
    ...(await install()).runtime.settings,
    ...providers,
    DATABASE_URL: await newDatabaseUrl(),
    dataFolder: newFolder(),
  };
  const first = await install({ base: await openRuntime(settings) });
  const salon = await createSalon({ app: first });
  await salon.api.sms.updateSettings({ method: 'twilio', ...ownAccount });
  await salon.book(at(9, '10:00'));
  smtp.refusals.push(451);
  // The process stops after Twilio has the SMS, and before that is written down.
  twilio.answers.push(() => {
    first.runtime.database = {
      ...first.runtime.database,
      transaction: () => Promise.reject(new Error('Stopped')),
    };
  });
  const { database } = first.runtime;
  await expect(first.runtime.jobs.runDue(first.runtime)).rejects.toThrow('Stopped');
  first.runtime.database = database;
  await salon.book(at(9, '11:00'));
  await first.close();

  const second = await install({ base: await openRuntime(settings) });
  onTestFinished(second.close);
  second.setNow(at(1, '07:10'));
  await findDueMessagesJob.execute({ runtime: second.runtime, jobId: '', companyId: null }, null);
  await second.runtime.jobs.runDue(second.runtime);
  const { data } = await second.client({ token: salon.token }).messages.list({});
  expect(data.map(({ channel, status, failure }) => [channel, status, failure])).toEqual([
    ['sms', 'sent', null],
    ['email', 'sent', null],
    ['sms', 'failed', 'unknown'],
    ['email', 'sent', null],
  ]);
  expect([smtp.mails.length, twilio.requests]).toEqual([2, 2]);
});
