import { expect, test } from 'vitest';
import { runMessaging } from '#messaging/notifications/server/jobs.ts';
import { httpClient } from '#test/support/http.ts';
import { buyer, post, taxed } from '#test/support/invoices.ts';
import { codeIn } from '#test/support/mailbox.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { billing, newEmail } from '#test/support/samples.ts';
import { newGuest, signInCustomer } from '#test/support/storefront.ts';

async function codeFor({ guest, slug, mailsTo }, email) {
  const { token } = await guest.account.sendCode({ slug, email });
  return { slug, token, code: codeIn((await mailsTo(email)).at(-1)) };
}

test('a newcomer gives a name, is registered and welcomed, and the code works once and only here', async () => {
  const [salon, elsewhere] = [await createSalon(), await createSalon()];
  const { guest, slug } = salon;
  const email = newEmail();
  const proof = await codeFor(salon, email);
  const wrong = proof.code === '00000' ? '11111' : '00000';
  expect((await refusal(guest.account.signIn({ ...proof, code: wrong }))).code).toBe(
    'INVALID_CODE',
  );
  expect((await refusal(guest.account.signIn({ ...proof, slug: elsewhere.slug }))).code).toBe(
    'INVALID_CODE',
  );
  expect(await guest.account.signIn(proof)).toEqual({ step: 'introduce', people: [], token: null });
  expect(
    (await refusal(guest.account.signIn({ ...proof, name: 'Nóra', phone: '1' }))).fields,
  ).toHaveProperty('phone');

  const { headers, body } = await httpClient(await salon.listen())(`POST /public/${slug}/sign-in`, {
    ...proof,
    name: 'Nóra',
  });
  expect(headers.get('set-cookie')).toMatch(new RegExp(`Path=/api/v1/public/${slug}; HttpOnly`));
  expect((await refusal(guest.account.signIn(proof))).code).toBe('INVALID_CODE');
  expect(
    (await salon.api.customers.list({ searchText: email })).data[0].registeredAt,
  ).not.toBeNull();
  await runMessaging(salon.runtime, salon.companyId);
  expect(
    (await salon.mailsTo(email)).filter(({ subject }) => subject.startsWith('Welcome')),
  ).toHaveLength(1);

  const own = salon.client({ customerToken: body.token, token: body.token });
  expect((await own.account.get({ slug })).account.name).toBe('Nóra');
  expect((await own.account.get({ slug: elsewhere.slug })).account).toBeNull();
  expect((await refusal(own.customers.list({}))).code).toBe('UNAUTHORIZED');
  await own.account.signOut({ slug });
  expect((await own.account.get({ slug })).account).toBeNull();
});

test('a family chooses among its own, and a session ends with the address or after 30 idle days', async () => {
  const salon = await createSalon();
  const { api, guest, slug, customer } = salon;
  const child = await api.customers.create({
    name: 'Child',
    email: customer.email,
    allowDuplicate: true,
  });
  const stranger = await api.customers.create(newGuest());
  const proof = await codeFor(salon, customer.email);
  expect((await guest.account.signIn(proof)).people.map(({ name }) => name)).toEqual([
    'Child',
    customer.name,
  ]);
  expect((await refusal(guest.account.signIn({ ...proof, customerId: stranger.id }))).code).toBe(
    'NOT_FOUND',
  );
  const own = salon.client({
    customerToken: (await guest.account.signIn({ ...proof, customerId: child.id })).token,
  });
  expect((await own.account.get({ slug })).account.name).toBe('Child');
  await api.customers.update({ id: child.id, email: newEmail() });
  expect((await own.account.get({ slug })).account).toBeNull();

  const idle = await signInCustomer(salon);
  salon.setNow('2027-04-01T06:00:00Z');
  expect((await idle.account.get({ slug })).account).toBeNull();
});

test('the account holds its own visits, invoices and gift cards, sets consent, and shows no staff notes', async () => {
  const salon = await createSalon();
  const { api, slug, customer } = salon;
  await api.customers.update({ id: customer.id, notes: 'Secret', alert: 'Secret' });
  await api.company.saveBilling(billing);
  await salon.book(tuesday('10:00'), { notes: 'Secret' });
  await salon.bookOnline(tuesday('11:00'), {
    customer: { ...newGuest(customer.name), phone: customer.phone },
  });
  const invoice = await api.invoices.create({
    transactionId: (await post(salon, [taxed(100)])).id,
    buyer,
  });
  await api.giftCards.create({
    name: 'Gift',
    type: 'amount',
    amountStart: 300_000,
    price: 0,
    customerId: customer.id,
  });

  const own = await signInCustomer(salon);
  const { account } = await own.account.get({ slug });
  expect(account).toMatchObject({
    visits: [{ start: tuesday('10:00'), isUpcoming: true }],
    invoices: [{ number: invoice.number }],
    giftCards: [{ amount: 300_000, isUsable: true }],
  });
  expect(JSON.stringify(account)).not.toContain('Secret');
  expect(await (await own.account.invoice({ slug, id: invoice.id })).slice(0, 4).text()).toBe(
    '%PDF',
  );
  const other = await signInCustomer(salon, await api.customers.create(newGuest()));
  expect((await other.account.get({ slug })).account).toMatchObject({
    visits: [],
    invoices: [],
    giftCards: [],
  });
  expect((await refusal(other.account.invoice({ slug, id: invoice.id }))).code).toBe('NOT_FOUND');
  expect((await refusal(salon.guest.account.invoice({ slug, id: invoice.id }))).code).toBe(
    'UNAUTHORIZED',
  );

  expect(await own.account.setConsent({ slug, emailConsent: true })).toEqual({
    emailConsent: true,
    smsConsent: false,
  });
  expect((await api.customers.get(customer)).emailConsentAt).not.toBeNull();
});

test('what a guest bought under another address stays out of the account, until staff say whose it is', async () => {
  const salon = await createSalon();
  const { api, guest, slug, customer, locationId, service } = salon;
  await api.company.saveBilling(billing);
  await api.orders.saveSettings({ sellsGiftCards: true });
  const namesake = { ...newGuest(customer.name), phone: customer.phone };
  const payments = [{ method: 'card', amount: 500_000 }];
  const order = await guest.shop.place({
    slug,
    locationId,
    giftCards: [{ amount: 500_000 }],
    payment: 'pickUp',
    customer: namesake,
  });
  const { transactionId } = await api.orders.complete({ id: order.id, payments });
  const invoice = await api.invoices.create({ transactionId, buyer });
  const { id: appointmentId } = await salon.bookOnline(tuesday('11:00'), { customer: namesake });
  const items = [{ serviceId: service.id }];
  await api.sales.create({ locationId, appointmentId, items, payments, invoice: { buyer } });

  const own = await signInCustomer(salon);
  expect((await own.account.get({ slug })).account).toMatchObject({ invoices: [], giftCards: [] });
  expect((await refusal(own.account.invoice({ slug, id: invoice.id }))).code).toBe('NOT_FOUND');

  const corrected = await api.customers.update({ id: customer.id, email: newEmail() });
  const { account } = await (await signInCustomer(salon, corrected)).account.get({ slug });
  expect([account.invoices.length, account.giftCards.length]).toEqual([2, 1]);
});
