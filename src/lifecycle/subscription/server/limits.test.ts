import { expect, test } from 'vitest';
import { companiesCommand, grantCommand } from '#app/server/subscription-commands.ts';
import { queueCompanyMail } from '#platform/mail/queue-mail.ts';
import { install } from '#test/support/installation.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { billing } from '#test/support/samples.ts';
import { billedSalon } from '#test/support/subscription.ts';
import { startMissingTrials, watchSubscriptionsJob } from './jobs.ts';

test('from its last midnight a company can only read, export and pay, and loses nothing', async () => {
  const { api, buy, setNow, book, bookOnline, customer } = await billedSalon();
  setNow('2027-03-14T23:59:00+01:00');
  const { id } = await book('2027-03-20T10:00:00+01:00');
  setNow('2027-03-15T00:00:00+01:00');
  expect(await api.subscription.get()).toMatchObject({
    status: 'expired',
    isActive: false,
    daysLeft: 0,
  });
  const later = '2027-03-20T12:00:00+01:00';
  for (const call of [
    () => book(later),
    () => api.customers.delete(customer),
    () => api.company.update({ hidden: true }),
  ])
    expect((await refusal(call())).code).toBe('SUBSCRIPTION_EXPIRED');
  expect((await refusal(bookOnline(later))).code).toBe('ONLINE_BOOKING_REFUSED');
  expect((await api.appointments.get({ id })).status).toBe('active');

  setNow('2027-03-18T09:00:00+01:00');
  await api.company.saveBilling(billing);
  await api.subscription.purchase({ kind: 'subscribe', months: 1 });
  expect((await api.subscription.get()).status).toBe('pending');
  await buy({ kind: 'subscribe', months: 1 });
  expect(await api.subscription.get()).toMatchObject({
    status: 'active',
    endDate: '2027-04-18',
    isActiveAi: false,
  });
  await bookOnline(later);
});

test('after expiry a customer can cancel a booking, and not move it', async () => {
  const { guest, slug, setNow, bookOnline } = await billedSalon();
  const { manageUrl } = await bookOnline('2027-03-20T10:00:00+01:00');
  const link = { slug, token: manageUrl.split(/[#/=]/).at(-1) };
  setNow('2027-03-16T09:00:00Z');
  const moving = guest.booking.move({ ...link, start: '2027-03-20T12:00:00+01:00' });
  expect((await refusal(moving)).code).toBe('ONLINE_BOOKING_REFUSED');
  expect((await guest.booking.cancel(link)).status).toBe('cancelled');
});

test('no more locations are active than are paid for', async () => {
  const { api, addLocation, buy, stripe } = await billedSalon();
  expect(await refusal(addLocation())).toMatchObject({
    code: 'LOCATION_LIMIT',
    data: { allowed: 1 },
  });
  const { id } = await addLocation({ name: 'Resting', active: false });
  expect((await refusal(api.locations.update({ id, active: true }))).code).toBe('LOCATION_LIMIT');
  expect(
    (await refusal(buy({ kind: 'modify', locationNames: [' '] }))).fields['locationNames.0'].rule,
  ).toBe('required');

  await buy({ kind: 'modify', locationNames: ['Buda'] });
  expect(stripe.sessions[0].amount_total).toBe(420);
  const race = await Promise.allSettled([
    addLocation({ name: 'Buda' }),
    addLocation({ name: 'Pest' }),
  ]);
  expect(race.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  expect(
    (await refusal(buy({ kind: 'subscribe', months: 1, locations: 1 }))).fields.locations.rule,
  ).toBe('locationsInUse');
});

test('managed email is counted, stops at 0, and goes on once more is bought', async () => {
  const { api, book, buy, mailsTo, customer, email, inScope } = await billedSalon({
    DAYBOOK_MONTHLY_EMAILS: 2,
  });
  const left = async () => (await api.subscription.get()).emailSubscription.remainingEmails;
  for (const time of ['09:00', '10:00', '11:00']) await book(tuesday(time));
  expect(await mailsTo(customer.email)).toHaveLength(2);
  expect(await left()).toBe(0);
  expect((await api.messages.list({ status: 'failed' })).data).toMatchObject([
    { failure: 'noEmails' },
  ]);
  expect(
    (await mailsTo(email)).filter(({ subject }) => subject.endsWith('have run out')),
  ).toHaveLength(1);

  const card = { senderName: 'Salon', to: customer.email, subject: 'Card', text: '', html: '' };
  await inScope((scope) => queueCompanyMail(scope, '/finance', card));
  expect(await mailsTo(customer.email)).toHaveLength(2);
  expect((await api.notices.list()).data).toContainEqual(
    expect.objectContaining({ message: 'notifications:notices.noEmailsMail' }),
  );

  await buy({ kind: 'email', months: 3 });
  await book(tuesday('12:00'));
  expect(await mailsTo(customer.email)).toHaveLength(3);
  expect(await left()).toBe(5);
});

test('an email that the server did not take is not counted', async () => {
  const { api, runtime, email } = await billedSalon();
  await api.company.saveBilling(billing);
  runtime.settings.dataFolder = `${import.meta.filename}/not-a-folder`;
  expect(await api.invoiceSettings.testEmail({ testEmail: email })).toEqual({
    problem: 'unreachable',
  });
  expect((await api.subscription.get()).emailSubscription.remainingEmails).toBe(2000);
});

test('the owner is warned a week and a day before the end and at the end, once each', async () => {
  const { api, setNow, runtime, mailsTo, email } = await billedSalon();
  const counts = [];
  for (const day of ['07', '08', '09', '14', '14', '15', '16']) {
    setNow(`2027-03-${day}T09:00:00Z`);
    await watchSubscriptionsJob.execute({ runtime }, null);
    counts.push((await api.notices.list({})).data.length);
  }
  expect(counts).toEqual([0, 1, 1, 2, 2, 3, 3]);
  expect(
    (await mailsTo(email)).filter(({ subject }) => /subscription end/.test(subject)),
  ).toHaveLength(3);
});

test('switching billing on starts a trial, and the operator lists companies and grants time', async () => {
  const app = await install({ alone: true });
  const { api, addLocation, slug, runtime } = await createSalon({ app });
  await addLocation();
  runtime.settings.DAYBOOK_BILLING = 'on';
  await startMissingTrials(runtime);
  await startMissingTrials(runtime);
  expect(await companiesCommand.run(runtime, [], {})).toMatch(
    new RegExp(`${slug} +trial +2027-03-15 +2/2 +yes +2000`),
  );
  expect(await grantCommand.run(runtime, [slug, '30'], { note: 'Sorry' })).toContain('2027-04-14');
  expect(await api.subscription.get()).toMatchObject({
    daysLeft: 44,
    aiDaysLeft: 14,
    locationsAllowed: 2,
    canPay: false,
  });
  await expect(grantCommand.run(runtime, [slug, '0'], {})).rejects.toThrow(
    'DAYS must be a whole number',
  );
  await expect(grantCommand.run(runtime, ['nobody', '3'], {})).rejects.toThrow('No company');
});
