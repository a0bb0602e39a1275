import { expect, test } from 'vitest';
import { buyer, post, taxed } from '#test/support/invoices.ts';
import { createSalon, tuesday } from '#test/support/salon.ts';
import { billing } from '#test/support/samples.ts';

test('the search finds each kind whatever the accents, within the caller’s rights', async () => {
  const salon = await createSalon();
  const { api, book, signInWith, setNow } = salon;
  const bea = await salon.addEmployee();
  const hers = await salon.addService({ name: 'Nails', employeeIds: [bea.id] });
  const past = await book(tuesday('09:00'));
  const guest = await book(tuesday('12:00'), { customerId: undefined, guestName: 'SZŰCS Łucja' });
  const next = await book(tuesday('11:00'), {
    items: [{ serviceId: hers.id, employeeId: bea.id }],
  });
  await api.appointments.cancel(await book(tuesday('13:00')));
  await api.products.create({ name: 'Szűcs wax', unit: 'pc' });
  await api.leads.create({ name: 'Ede', companyName: 'Szűcs Kft.' });
  await api.leads.delete({
    ...(await api.leads.create({ name: 'Szűcs gone' })),
    deletionReason: 'Twice',
  });
  await api.company.saveBilling(billing);
  await api.invoices.create({
    transactionId: (await post(salon, [taxed(100)])).id,
    buyer: { ...buyer, name: 'Szűcs Bt.' },
  });
  setNow(tuesday('10:00'));
  const find = async (client, searchText) => (await client.search.find({ searchText })).data;

  expect(await find(api, 'szucs')).toMatchObject([
    { kind: 'customer', name: 'Szűcs Győző' },
    { kind: 'appointment', id: next.id, start: tuesday('11:00'), detail: 'Nails · Bea' },
    { id: guest.id },
    { id: past.id },
    { kind: 'invoice', name: 'Szűcs Bt.' },
    { kind: 'product', name: 'Szűcs wax' },
    { kind: 'lead', name: 'Ede' },
  ]);
  expect(await find(api, 'lucja')).toMatchObject([{ id: guest.id }]);
  expect(await find(api, '30 123 4567')).toHaveLength(3);
  expect([await find(api, ' '), await find(api, '%')]).toEqual([[], []]);

  const own = (
    await signInWith(['calendar.view', 'customers.view'], {
      employeeId: bea.id,
      ownCalendarOnly: true,
    })
  ).api;
  expect(await find(own, 'SZŰCS')).toMatchObject([
    { kind: 'customer', detail: null },
    { id: next.id },
  ]);
  expect(await find(own, '30 123 4567')).toEqual([]);
  expect(await find((await signInWith([])).api, 'szucs')).toEqual([]);
});
