import { expect, test } from 'vitest';
import { addressOf, withCampaign } from '#test/support/campaign-salon.ts';

test('someone who is blocked or has withdrawn as a customer is not reached as a lead', async () => {
  const salon = await withCampaign(5, { audience: { people: 'leads' } });
  const { api, people } = salon;
  for (const [index] of people.entries())
    await api.leads.create({ name: `L${index}`, email: addressOf(index), emailConsent: true });
  await api.customers.update({ id: people[0].id, status: 'blocked' });
  await api.customers.update({ id: people[1].id, emailConsent: false });
  expect((await api.campaigns.audience({ people: 'leads' })).count).toBe(3);
  await salon.step('start');
  await api.customers.update({ id: people[2].id, status: 'blocked' });
  await api.customers.update({ id: people[3].id, emailConsent: false });
  await salon.at(0, 1, 2);
  expect(salon.reached()).toEqual([addressOf(4)]);
});

test('those refused while the sender was over its limit get the message after resuming', async () => {
  const salon = await withCampaign(13, { perHour: 10_000 });
  const all = salon.people.map(({ email }) => email);
  for (const address of [all[0], ...all.slice(2)]) salon.smtp.refusals.set(address, 550);
  await salon.step('start');
  for (let minute = 0; minute < 13; minute += 1) {
    salon.setMinute(minute);
    await salon.next();
  }
  expect(await salon.at(13)).toMatchObject({ status: 'failed', failure: 'rejected' });
  salon.smtp.refusals.clear();
  await salon.step('resume');
  expect(await salon.at(14, 15, 16)).toMatchObject({
    status: 'completed',
    statistics: { sent: 12, failed: 1 },
  });
  expect(new Set(salon.reached())).toEqual(new Set(all.slice(1)));
});
