import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

test('consent keeps the date on which it was given, and billing data is saved', async () => {
  const {
    api,
    customer: { id },
    setNow,
  } = await createSalon();
  await api.customers.update({
    id,
    emailConsent: true,
    billing: { taxNumber: '12345678-2-42', country: 'hu' },
  });
  setNow(tuesday('10:00'));
  expect(await api.customers.update({ id, emailConsent: true, smsConsent: true })).toMatchObject({
    emailConsentAt: '2027-03-01T06:00:00.000Z',
    smsConsentAt: '2027-03-02T09:00:00.000Z',
    billing: { taxNumber: '12345678-2-42', country: 'HU', city: null },
  });
  expect(await api.customers.update({ id, emailConsent: false })).toMatchObject({
    emailConsent: false,
    emailConsentAt: null,
    smsConsent: true,
  });
});

test('without the right, contact details can be neither read, searched, guessed nor changed', async () => {
  const salon = await createSalon();
  const { id, email, phone } = salon.customer;
  const { api } = await salon.signInWith(['customers.view', 'customers.edit', 'customers.create']);
  const answers = [
    await api.customers.get({ id }),
    await api.customers.list({ searchText: 'szucs' }),
    await api.customers.lookup({ searchText: 'szucs' }),
    await api.customers.update({ id, notes: 'Fine' }),
    (await refusal(api.customers.create({ name: 'Other', phone }))).data,
  ].map((answer) => JSON.stringify(answer));
  expect(
    answers.filter(
      (answer) => !answer.includes(id) || answer.includes(email) || answer.includes(phone),
    ),
  ).toEqual([]);
  expect((await api.customers.list({ searchText: email })).totalCount).toBe(0);
  expect((await refusal(api.customers.update({ id, notes: 'x', expected: { email } }))).code).toBe(
    'STALE_RECORD',
  );
  expect((await refusal(api.customers.update({ id, phone: null }))).code).toBe('FORBIDDEN');
  expect(await salon.api.customers.get({ id })).toMatchObject({ email, phone });
});

test('a private comment and its replies are for the author and Admins', async () => {
  const salon = await createSalon();
  const { id } = salon.customer;
  const [author, colleague] = [
    await salon.signInWith(['customers.view', 'customers.edit']),
    await salon.signInWith(['customers.view', 'customers.edit']),
  ];
  const open = await author.api.customers.addComment({ id, text: 'Open' });
  const secret = await author.api.customers.addComment({ id, text: 'Secret', private: true });
  await salon.api.customers.addComment({ id, text: 'About the secret', parentId: secret.id });
  await colleague.api.customers.addComment({ id, text: 'Reply', parentId: open.id });
  const texts = async ({ api }) =>
    (await api.customers.comments({ id })).data.map(({ text }) => text);

  expect(await texts(colleague)).toEqual(['Open', 'Reply']);
  expect(await texts(salon)).toEqual(['Open', 'Secret', 'About the secret', 'Reply']);
  expect(
    (await refusal(colleague.api.customers.addComment({ id, text: 'x', parentId: secret.id })))
      .code,
  ).toBe('NOT_FOUND');
  expect(
    (await refusal(colleague.api.customers.deleteComment({ id, commentId: open.id }))).code,
  ).toBe('FORBIDDEN');
  await author.api.customers.deleteComment({ id, commentId: open.id });
  expect(await texts(author)).toEqual(['Secret', 'About the secret']);
});

test('ratings have a history and statistics', async () => {
  const {
    api,
    customer: { id },
  } = await createSalon();
  expect(await api.customers.ratings({ id })).toMatchObject({ average: null, totalCount: 0 });
  for (const stars of [5, 5, 1]) await api.customers.addRating({ id, stars });
  expect(await api.customers.ratings({ id, rowsPerPage: 1 })).toMatchObject({
    average: 3.7,
    counts: [1, 0, 0, 0, 2],
    totalCount: 3,
    data: [{ stars: 1, automatic: false, ratedByName: 'Olga Owner' }],
  });
  expect((await refusal(api.customers.addRating({ id, stars: 6 }))).fields).toHaveProperty('stars');
});

test('a merge keeps all history, and later bookings under the old details find the kept customer', async () => {
  const salon = await createSalon();
  const { api } = salon;
  const { id } = await api.customers.update({
    id: salon.customer.id,
    alert: 'Latex',
    notes: 'One',
  });
  const old = { name: 'Gyozo Szucs', email: 'old@example.test' };
  const { id: duplicateId } = await api.customers.create({
    ...old,
    alert: 'PPD',
    notes: 'Two',
    dateOfBirth: '1980-05-05',
    emailConsent: true,
  });
  await salon.book(tuesday('10:00'), { customerId: duplicateId });
  await api.customers.addComment({ id: duplicateId, text: 'Kept' });
  await api.customers.addRating({ id: duplicateId, stars: 4 });
  const { locationId } = salon;
  const period = await api.bookingPeriods.create({
    name: 'Regulars',
    locationIds: [locationId],
    dedicatedUsers: [id, duplicateId],
  });
  const entry = await api.waitingList.create({
    locationId,
    customerId: duplicateId,
    serviceId: salon.service.id,
  });

  expect((await refusal(api.customers.merge({ id, duplicateId: id }))).fields).toHaveProperty(
    'duplicateId',
  );
  expect(await api.customers.merge({ id, duplicateId })).toMatchObject({
    email: salon.customer.email,
    emailConsent: false,
    alert: 'Latex; PPD',
    notes: 'One\n\nTwo',
    dateOfBirth: '1980-05-05',
  });
  expect((await api.bookingPeriods.get(period)).dedicatedUsers).toEqual([id]);
  expect((await api.waitingList.get(entry)).customerId).toBe(id);
  await salon.bookOnline(tuesday('12:00'), { customer: old });
  expect((await api.appointments.ofCustomer({ id })).data).toMatchObject([
    { customerAlert: 'Latex; PPD' },
    { start: tuesday('10:00') },
  ]);
  expect([
    (await api.customers.comments({ id })).data.map(({ text }) => text),
    (await api.customers.ratings({ id })).totalCount,
    (await api.customers.list({})).totalCount,
  ]).toEqual([['Kept', 'Gyozo Szucs · old@example.test'], 1, 1]);
});

test('merging knows every table that refers to a customer', async () => {
  const { inScope } = await createSalon();
  const { rows } = await inScope(({ db }) =>
    sql`select distinct conrelid::regclass::text as name from pg_constraint where confrelid = 'customers'::regclass order by 1`.execute(
      db,
    ),
  );
  // A new name here needs a `customer.merging` handler, and a line in the test above.
  expect(rows.map(({ name }) => name)).toEqual([
    'activities',
    'appointment_companions',
    'appointments',
    'booking_period_customers',
    'campaign_recipients',
    'customer_comments',
    'customer_ratings',
    'customer_sessions',
    'customers',
    'event_dedicated_customers',
    'leads',
    'messages',
    'opportunities',
    'orders',
    'participants',
    'transactions',
    'vouchers',
    'waiting_entries',
  ]);
});
