import { expect, test } from 'vitest';
import { textOf } from '#test/support/invoices.ts';
import { createSalon, refusal } from '#test/support/salon.ts';
import { billing } from '#test/support/samples.ts';
import { billedSalon } from '#test/support/subscription.ts';
import { sweepPurchasesJob } from './jobs.ts';

const month = { kind: 'subscribe', months: 1 };

test('with billing off everything is on, for good, and nothing is sold', async () => {
  const { api, addLocation, setNow } = await createSalon();
  setNow('2027-03-25T06:00:00Z');
  await addLocation();
  expect(await api.subscription.get()).toMatchObject({
    billing: 'off',
    isActive: true,
    isActiveAi: true,
    endDate: null,
    locationsAllowed: null,
  });
  expect((await refusal(api.subscription.purchase(month))).code).toBe('PURCHASE_REFUSED');
});

test('a purchase needs billing data, follows the trial, and has a mailed invoice', async () => {
  const { api, buy, stripe, mailsTo, email, runtime } = await billedSalon();
  expect(await api.subscription.get()).toMatchObject({
    isTrial: true,
    daysLeft: 14,
    aiDaysLeft: 14,
  });
  expect((await refusal(api.subscription.purchase(month))).code).toBe('BILLING_DATA_MISSING');
  expect(stripe.sessions).toEqual([]);

  const { id } = await buy({ kind: 'subscribe', months: 3, locations: 2, ai: true });
  expect(stripe.sessions).toMatchObject([
    { account: 'platform', amount_total: 11_100, currency: 'eur' },
  ]);
  expect((await api.subscription.get()).futureSubscription).toEqual({
    startDate: '2027-03-15',
    endDate: '2027-06-15',
    locations: 2,
    ai: true,
  });
  for (const address of [email, runtime.settings.DAYBOOK_OPERATOR_EMAIL])
    expect((await mailsTo(address)).at(-1).subject).toMatch(/^Invoice SUB-2027-\d{5}/);
  const [invoice] = (await api.subscription.invoices({})).data;
  expect(invoice).toMatchObject({ status: 'sent', amount: 11_100, date: '2027-03-01' });
  const text = await textOf(await api.subscription.invoicePdf({ id }));
  for (const part of [
    invoice.invoiceNumber,
    'Üzemeltető Kft.',
    billing.companyName,
    '111.00',
    '23.60',
    '87.40',
  ])
    expect(text).toContain(part);

  await buy({ kind: 'extend', months: 1 });
  expect(stripe.sessions[1].amount_total).toBe(3700);
  expect(await api.subscription.get()).toMatchObject({
    endDate: '2027-07-15',
    aiSubscription: { endDate: '2027-07-15' },
  });
  expect((await api.subscription.history({})).totalCount).toBe(9);
});

test('it is granted once, whether the webhook, the return or the sweep comes first', async () => {
  const { api, pay, stripe, listen, runtime } = await billedSalon();
  await api.company.saveBilling(billing);
  const endpoint = `${await listen()}/webhooks/subscriptions`;
  const ways = [
    async () => expect(await stripe.deliver(stripe.events.at(-1), endpoint)).toBe(204),
    (checkout) => api.subscription.check(checkout),
    () => sweepPurchasesJob.execute({ runtime }, null),
  ];
  const end = async () => (await api.subscription.get()).endDate;
  for (const [index, first] of ways.entries()) {
    const checkout = await pay(month);
    await first(checkout);
    expect(await end()).toBe(`2027-0${4 + index}-15`);
    for (const way of ways) await way(checkout);
    expect(await end()).toBe(`2027-0${4 + index}-15`);
  }
  const checkout = await pay(month);
  await Promise.all([...ways, ...ways].map((way) => way(checkout)));
  expect(await end()).toBe('2027-07-15');
  const { data } = await api.subscription.invoices({ sortOrder: 'asc' });
  const numbers = data.map(({ invoiceNumber }) => Number(invoiceNumber.slice(-5)));
  expect(numbers.map((number) => number - numbers[0])).toEqual([0, 1, 2, 3]);
});

test('nothing unpaid is granted, and an abandoned purchase can no longer be paid', async () => {
  const { api, stripe, listen, pay } = await billedSalon();
  await api.company.saveBilling(billing);
  const first = await api.subscription.purchase(month);
  const endpoint = `${await listen()}/webhooks/subscriptions`;
  const headers = { 'content-type': 'application/json' };
  expect((await fetch(endpoint, { method: 'POST', headers, body: '{}' })).status).toBe(403);
  expect((await api.subscription.check(first)).status).toBe('pending');
  expect((await refusal(api.subscription.invoicePdf(first))).code).toBe('NOT_FOUND');

  await api.subscription.cancel(await api.subscription.purchase(month));
  expect(stripe.sessions.map(({ status }) => status)).toEqual(['expired', 'expired']);
  stripe.isDown = true;
  expect((await refusal(api.subscription.purchase(month))).data.reason).toBe('provider');
  stripe.isDown = false;
  expect(await api.subscription.get()).toMatchObject({ daysLeft: 14, pendingPurchase: null });

  await pay(month);
  expect((await refusal(api.subscription.purchase(month))).data.reason).toBe('justPaid');
  expect((await api.subscription.invoices({})).data.map(({ status }) => status)).toEqual([
    'paid',
    'cancelled',
    'cancelled',
  ]);
});

test('SMS credit is sold from 10 euros', async () => {
  const { api, buy } = await billedSalon({
    DAYBOOK_TWILIO_ACCOUNT_SID: `AC${'1'.repeat(32)}`,
    DAYBOOK_TWILIO_AUTH_TOKEN: 'token',
    DAYBOOK_TWILIO_SENDER: 'Daybook',
    DAYBOOK_SMS_PRICES: 'HU=0.08',
  });
  expect((await refusal(buy({ kind: 'sms', amount: 999 }))).fields.amount.rule).toBe('topUpAmount');
  await api.subscription.check(await buy({ kind: 'sms', amount: 1250 }));
  expect((await api.sms.balance()).balance).toBe(125_000);
});
