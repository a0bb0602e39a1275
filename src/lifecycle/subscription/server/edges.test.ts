import { expect, test } from 'vitest';
import { grantCommand } from '#app/server/subscription-commands.ts';
import { sendNext } from '#messaging/campaigns/server/send-next.ts';
import { refusal } from '#test/support/salon.ts';
import { billedSalon } from '#test/support/subscription.ts';

const month = { kind: 'subscribe', months: 1 };
const afterTrial = '2027-03-16T09:00:00Z';

test('granted days keep the locations that are paid for, used or not', async () => {
  const { api, buy, runtime, slug, addLocation } = await billedSalon();
  await buy({ kind: 'modify', locationNames: ['Buda', 'Pest'] });
  await grantCommand.run(runtime, [slug, '5'], {});
  expect((await api.subscription.get()).locationsAllowed).toBe(3);
  await addLocation();
  await grantCommand.run(runtime, [slug, '5'], { locations: '1' });
  expect((await api.subscription.get()).locationsAllowed).toBe(2);
});

test('a smaller period cannot be outgrown between ordering and paying', async () => {
  const { api, buy, addLocation } = await billedSalon();
  await buy({ kind: 'modify', locationNames: ['Buda', 'Pest'] });
  const order = await api.subscription.purchase({ ...month, months: 12, locations: 2 });
  await addLocation({ name: 'Buda' });
  expect(await refusal(addLocation({ name: 'Pest' }))).toMatchObject({
    code: 'LOCATION_LIMIT',
    data: { allowed: 2, reason: 'ordered' },
  });
  await api.subscription.cancel(order);
  await addLocation({ name: 'Pest' });
});

test('an expired company can switch off an employee or a location, and change nothing with it', async () => {
  const { api, buy, addLocation, setNow, employee, book, stripe } = await billedSalon();
  await buy({ kind: 'modify', locationNames: ['Buda'] });
  const buda = await addLocation({ name: 'Buda' });
  await book('2027-03-20T10:00:00+01:00');
  setNow(afterTrial);
  for (const [records, id] of [
    [api.employees, employee.id],
    [api.locations, buda.id],
  ]) {
    for (const changes of [{ name: 'New' }, { name: 'New', active: false }, { active: true }])
      expect((await refusal(records.update({ id, ...changes }))).code).toBe('SUBSCRIPTION_EXPIRED');
    expect((await records.update({ id, active: false, keepStranded: true })).active).toBe(false);
  }
  await buy(month);
  expect(stripe.sessions.at(-1).amount_total).toBe(1900);
});

test('a campaign stops at expiry, and can be resumed after paying', async () => {
  const { api, buy, setNow, runtime, companyId, mailsTo } = await billedSalon();
  await buy({ kind: 'email', months: 1 });
  const { email } = await api.customers.create({
    name: 'Reader',
    email: `${companyId}@example.test`,
    emailConsent: true,
  });
  const { id } = await api.campaigns.create({ name: 'Spring', subject: 'News', content: 'Hello' });
  await api.campaigns.schedule({ id, scheduledAt: afterTrial });
  async function work() {
    while (await sendNext(runtime, companyId, id));
    return api.campaigns.get({ id });
  }
  setNow(afterTrial);
  expect(await work()).toMatchObject({ status: 'failed', failure: 'noSubscription' });
  expect(await mailsTo(email)).toEqual([]);
  await buy(month);
  await api.campaigns.resume({ id });
  await work();
  expect(await mailsTo(email)).toHaveLength(1);
});
