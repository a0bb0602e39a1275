import { expect, test } from 'vitest';
import { createSalon, refusal } from '#test/support/salon.ts';

test('any spelling of a name or a phone finds the customer, and wildcards find nobody', async () => {
  const { api, customer } = await createSalon();
  await api.customers.create({ name: 'Someone Else', phone: '+36209876543' });
  const found = async (searchText) =>
    (await api.customers.list({ searchText })).data.map(({ id }) => id);
  for (const text of [
    'szucs',
    'SZŰCS',
    'gyozo szu',
    '06 30 123 4567',
    '+36 (30) 123-4567',
    '0036301234567',
    '1234567',
    customer.email,
  ]) {
    expect(await found(text), text).toEqual([customer.id]);
  }
  for (const text of ['%', '_', '\\', "' or 1=1 --"]) expect(await found(text), text).toEqual([]);
});

test('a phone in use offers the other customer, and staff may go on', async () => {
  const { api, customer } = await createSalon();
  const daughter = { name: 'Szűcs Lili', phone: '06-30/123-4567' };
  expect(await refusal(api.customers.create(daughter))).toMatchObject({
    code: 'PHONE_IN_USE',
    data: { customer: { id: customer.id } },
  });
  expect((await refusal(api.customers.create({ name: 'Lili', email: customer.email }))).code).toBe(
    'EMAIL_IN_USE',
  );
  const added = await api.customers.create({ ...daughter, allowDuplicate: true });
  expect(added.phone).toBe('+36301234567');
  expect(
    (await api.customers.update({ id: added.id, ...daughter, notes: 'Same phone' })).notes,
  ).toBe('Same phone');
});

test('lists are paged, and sorted as people sort names', async () => {
  const { api } = await createSalon();
  for (const name of ['Zoltán', 'ábel', 'Béla', 'Éva']) await api.customers.create({ name });
  const names = async (query) =>
    (await api.customers.list({ rowsPerPage: 3, ...query })).data.map(({ name }) => name);
  expect(await names({})).toEqual(['ábel', 'Béla', 'Éva']);
  expect(await names({ page: 2, sortOrder: 'desc' })).toEqual(['Béla', 'ábel']);
  expect(await api.customers.list({ page: 9 })).toEqual({ data: [], totalCount: 5 });
});

test('two people may edit different fields, and the second edit of one field is refused', async () => {
  const {
    api,
    customer: { id, name },
  } = await createSalon();
  await api.customers.update({ id, name: 'First', expected: { name } });
  await api.customers.update({ id, notes: 'Other field', expected: { notes: null } });
  expect(
    await refusal(api.customers.update({ id, name: 'Second', expected: { name } })),
  ).toMatchObject({ code: 'STALE_RECORD', fields: { name: {} } });
  expect(await api.customers.get({ id })).toMatchObject({
    name: 'First',
    notes: 'Other field',
    phone: '+36301234567',
  });
});

test('a change is recorded with its actor, its customer and only the changed fields', async () => {
  const { api, customer, ownerId, inScope } = await createSalon();
  await api.customers.update({ id: customer.id, notes: 'Likes tea' });
  await api.customers.update({ id: customer.id, notes: 'Likes tea' });
  const changes = await inScope(({ db }) =>
    db
      .selectFrom('changes')
      .select(['actorId', 'customerId', 'before', 'after'])
      .where('type', '=', 'customer.updated')
      .execute(),
  );
  expect(changes).toEqual([
    {
      actorId: ownerId,
      customerId: customer.id,
      before: { notes: null },
      after: { notes: 'Likes tea' },
    },
  ]);
});
