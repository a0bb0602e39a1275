import { expect, test } from 'vitest';
import { addressOf, letter, withCampaign } from '#test/support/campaign-salon.ts';
import { mailPassword } from '#test/support/dovecot.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { findDueCampaignsJob } from './jobs.ts';
import { sendNext } from './send-next.ts';

test('the audience is those who fit every filter and have consented, each address once', async () => {
  const salon = await withCampaign(4);
  const { api, people } = salon;
  const colour = await salon.addService({ name: 'Colour' });
  const second = await salon.addLocation();
  await api.customers.create({
    name: 'Child',
    email: addressOf(0),
    emailConsent: true,
    allowDuplicate: true,
  });
  await api.customers.update({ id: people[1].id, dateOfBirth: '1990-04-30' });
  await api.customers.update({ id: people[3].id, status: 'blocked' });
  await salon.book(tuesday('09:00'), { customerId: people[0].id });
  await salon.book('2027-03-20T09:00:00Z', {
    customerId: people[1].id,
    items: [{ serviceId: colour.id, employeeId: salon.employee.id }],
  });
  await api.appointments.cancel(await salon.book(tuesday('11:00'), { customerId: people[2].id }));
  await salon.book('2027-04-20T09:00:00Z', { customerId: people[0].id });
  salon.setNow('2027-03-25T06:00:00Z');

  const count = async (filters) => (await api.campaigns.audience(filters)).count;
  expect(await api.campaigns.audience({})).toEqual({ count: 3, leftOut: 1 });
  expect(await count({ visitedWithinDays: 10 })).toBe(1);
  expect(await count({ visitedWithinDays: 30 })).toBe(2);
  expect(await count({ notVisitedForDays: 10 })).toBe(1);
  expect(await count({ serviceIds: [colour.id] })).toBe(1);
  expect(await count({ serviceIds: [colour.id], notVisitedForDays: 10 })).toBe(0);
  expect(await count({ locationIds: [salon.locationId] })).toBe(2);
  expect(await count({ locationIds: [second.id] })).toBe(0);
  expect(await count({ birthdayMonths: [4, 5] })).toBe(1);
  expect((await salon.step('start')).statistics.total).toBe(3);
});

test('leads can be the audience, and one who unsubscribes is not reached as a customer either', async () => {
  const salon = await withCampaign(1, { audience: { people: 'leads', leadTags: ['wedding'] } });
  const { api } = salon;
  const add = (index, fields) =>
    api.leads.create({
      name: `L${index}`,
      email: addressOf(index),
      emailConsent: true,
      tags: ['wedding'],
      ...fields,
    });
  const [lead, withdrawing] = [await add(0, { source: 'referral' }), await add(1)];
  await add(2, { emailConsent: false });
  await add(3, { status: 'lost' });
  await add(4, { tags: [] });
  await api.leads.convert({ id: (await add(5)).id });
  await api.leads.delete({ id: (await add(6)).id, deletionReason: 'Spam' });
  const count = async (filters) =>
    (await api.campaigns.audience({ people: 'leads', ...filters })).count;
  expect(await api.campaigns.audience({ people: 'leads' })).toEqual({ count: 3, leftOut: 1 });
  expect([
    await count({ leadStatuses: ['lost'] }),
    await count({ leadSources: ['referral'] }),
  ]).toEqual([1, 1]);
  expect((await api.campaigns.choices()).leadTags).toEqual(['wedding']);

  await salon.step('start');
  await api.leads.update({ id: withdrawing.id, emailConsent: false });
  expect((await salon.at(0, 1, 2)).statistics).toMatchObject({ total: 2, sent: 1, skipped: 1 });
  expect(salon.smtp.mails).toMatchObject([{ subject: 'For L0' }]);
  const link = /\/unsubscribe\/[^"]+/.exec(salon.smtp.mails[0].html)[0];
  expect((await fetch(`${await salon.listen()}${link}`, { method: 'POST' })).status).toBe(200);
  expect((await api.leads.get(lead)).emailConsent).toBe(false);
  expect((await api.customers.get(salon.people[0])).emailConsent).toBe(false);
  expect((await api.crm.timeline({ entityType: 'lead', entityId: lead.id })).data).toContainEqual(
    expect.objectContaining({ kind: 'campaign', title: 'Spring', state: 'unsubscribed' }),
  );
});

test('it keeps its pace, pauses, resumes, and passes over someone who withdrew meanwhile', async () => {
  const salon = await withCampaign(7);
  await salon.step('start');
  await salon.at(0, 0.5);
  expect(salon.reached()).toHaveLength(1);
  expect(salon.smtp.mails[0]).toMatchObject({
    subject: 'For <C0>',
    html: expect.stringContaining('Dear &#60;C0&#62;'),
  });
  // An hour's stop is not made up for in one burst.
  await salon.at(60);
  expect(salon.reached()).toHaveLength(4);
  await salon.step('pause');
  expect(await salon.at(70)).toMatchObject({
    status: 'paused',
    statistics: { sent: 4, pending: 3 },
  });
  expect(
    (await refusal(salon.api.campaigns.update({ id: salon.id, subject: 'New' }))).data.reason,
  ).toBe('started');
  expect((await refusal(salon.step('delete'))).data.reason).toBe('started');
  await salon.api.customers.update({ id: salon.people[5].id, emailConsent: false });
  await salon.step('resume');
  expect(await salon.at(70, 72)).toMatchObject({
    status: 'completed',
    statistics: { sent: 6, skipped: 1, pending: 0 },
  });
  expect(new Set(salon.reached())).toEqual(new Set([0, 1, 2, 3, 4, 6].map(addressOf)));
  expect(salon.reached()).toHaveLength(6);
  expect((await refusal(salon.step('start'))).code).toBe('CAMPAIGN_REFUSED');
});

test('a process that dies in mid-message skips nobody, and only that message is repeated, under its own id', async () => {
  const salon = await withCampaign(3);
  await salon.step('start');
  await salon.at(0);
  const dying = { ...salon.runtime };
  salon.smtp.onMail = () =>
    (dying.database = { transaction: () => Promise.reject(new Error('killed')) });
  salon.setMinute(1);
  await expect(sendNext(dying, salon.companyId, salon.id)).rejects.toThrow('killed');
  expect(await salon.at(2, 3)).toMatchObject({
    status: 'sending',
    statistics: { sent: 2, pending: 1 },
  });
  expect(await salon.at(4)).toMatchObject({ status: 'completed', statistics: { sent: 3 } });
  expect(salon.reached()).toEqual([0, 1, 2, 1].map(addressOf));
  expect(salon.smtp.mails[3].messageId).toBe(salon.smtp.mails[1].messageId);
});

test('a scheduled campaign starts by itself, and a cancelled one stops for good', async () => {
  const salon = await withCampaign(2);
  const schedule = (scheduledAt) => salon.api.campaigns.schedule({ id: salon.id, scheduledAt });
  expect((await refusal(schedule('2027-03-01T05:00:00Z'))).fields.scheduledAt.rule).toBe(
    'mailPastTime',
  );
  await schedule('2027-03-01T06:10:00Z');
  await salon.step('unschedule');
  expect((await salon.at(10)).status).toBe('draft');
  await schedule('2027-03-01T08:00:00+01:00');
  expect((await salon.at(59)).status).toBe('scheduled');
  salon.setMinute(60);
  await findDueCampaignsJob.execute({ runtime: salon.runtime, companyId: null }, null);
  await salon.runtime.jobs.runDue(salon.runtime);
  await salon.step('cancel');
  expect(await salon.at(90)).toMatchObject({
    status: 'cancelled',
    statistics: { sent: 1, skipped: 1 },
  });
  expect(salon.reached()).toEqual([addressOf(0)]);
});

test('a refusal for now is tried again, and a refusal for good is not', async () => {
  const salon = await withCampaign(2);
  salon.smtp.refusals.set(addressOf(0), 450).set(addressOf(1), 550);
  await salon.step('start');
  expect(await salon.at(0, 1)).toMatchObject({
    status: 'sent',
    statistics: { pending: 1, failed: 1 },
  });
  salon.smtp.refusals.clear();
  expect(await salon.at(15)).toMatchObject({
    status: 'completed',
    statistics: { sent: 1, failed: 1 },
  });
  const { api } = await salon.signInWith(['campaigns.view']);
  expect((await api.campaigns.recipients({ id: salon.id, status: 'failed' })).data).toMatchObject([
    { name: '<C1>', address: null, failure: 'rejected' },
  ]);
});

test('it fails and tells staff when the server stays away, and loses nobody', async () => {
  const salon = await withCampaign(2);
  const working = salon.runtime.settings.SMTP_URL;
  salon.runtime.settings.SMTP_URL = working.replace(mailPassword, 'wrong');
  await salon.step('start');
  expect(await salon.at(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)).toMatchObject({
    status: 'failed',
    failure: 'unreachable',
    statistics: { pending: 2 },
  });
  expect((await salon.api.notices.list()).data).toMatchObject([
    { message: 'campaigns:notices.failed' },
  ]);
  salon.runtime.settings.SMTP_URL = working;
  await salon.step('resume');
  expect(await salon.at(9, 10)).toMatchObject({
    status: 'completed',
    failure: null,
    statistics: { sent: 2 },
  });
});

test('an empty audience cannot start, and a test goes to one address alone', async () => {
  const salon = await withCampaign(1, { audience: { birthdayMonths: [1] } });
  expect((await refusal(salon.step('start'))).data.reason).toBe('noAudience');
  await salon.api.campaigns.schedule({ id: salon.id, scheduledAt: '2027-03-01T06:10:00Z' });
  expect(await salon.at(10)).toMatchObject({ status: 'failed', failure: 'noAudience' });
  await salon.api.campaigns.test({ ...letter, email: 'me@example.test' });
  expect(salon.smtp.mails).toMatchObject([
    { envelope: ['me@example.test'], subject: '[Test] For Olga Owner' },
  ]);
});

test('one click unsubscribes everyone at the address, and merely following the link does not', async () => {
  const salon = await withCampaign(1);
  await salon.api.customers.create({
    name: 'Child',
    email: addressOf(0),
    emailConsent: true,
    allowDuplicate: true,
  });
  await salon.step('start');
  await salon.at(0);
  const { headers, text } = salon.smtp.mails[0];
  const header = (name) => headers.find(({ key }) => key === name).value;
  expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  const link = header('list-unsubscribe').slice(1, -1);
  expect(text).toContain(link);
  const url = link.replace('http://daybook.test', await salon.listen());
  const reachable = async () => (await salon.api.campaigns.audience({})).count;

  expect(await (await fetch(url)).text()).toContain('<form method="post">');
  expect((await fetch(`${url}x`, { method: 'POST' })).status).toBe(404);
  expect(await reachable()).toBe(1);
  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');
  for (const body of [multipart, new URLSearchParams('List-Unsubscribe=One-Click')]) {
    expect((await fetch(url, { method: 'POST', body, redirect: 'error' })).status).toBe(200);
    expect(await reachable()).toBe(0);
  }
  expect((await salon.step('statistics')).unsubscribed).toBe(1);

  const listed = async (api, searchText) => (await api.campaigns.unsubscribed({ searchText })).data;
  expect(await listed(salon.api, 'C00@')).toMatchObject([
    { address: addressOf(0), campaignName: 'Spring', hasAgreedAgain: false },
  ]);
  await salon.api.customers.update({ id: salon.people[0].id, emailConsent: true });
  const { api } = await salon.signInWith(['campaigns.view']);
  expect(await listed(api, '')).toMatchObject([{ address: null, hasAgreedAgain: true }]);
  expect(await listed(api, 'C00@')).toEqual([]);
});
