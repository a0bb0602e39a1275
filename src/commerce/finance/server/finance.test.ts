import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { buyer } from '#test/support/invoices.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { billing } from '#test/support/samples.ts';
import { card, cash, createTill, forints, later, manual, tillOf } from '#test/support/till.ts';

test('a day from opening to closing, and a second register after it', async () => {
  const till = tillOf(await createSalon());
  const { api, locationId, sell, item, open, current } = till;
  expect((await current()).status).toBe('notOpened');
  await open();
  expect((await refusal(open())).code).toBe('REGISTER_ALREADY_OPEN');
  await sell([await item(2498)], [cash(5000)]);
  await sell([await item(1000)], [card(1000)]);
  await api.cashRegisters.remove({ locationId, amount: forints(3000), reason: 'Bank' });
  await api.transactions.create(
    manual(till, {
      type: 'manual_out',
      amount: forints(400),
      paymentType: 'cash',
      status: 'completed',
    }),
  );
  expect(
    (await refusal(api.cashRegisters.remove({ locationId, amount: forints(9101), reason: 'Bank' })))
      .code,
  ).toBe('INSUFFICIENT_CASH');

  const closed = await api.cashRegisters.close({
    locationId,
    actualBalance: forints(9000),
    notes: 'Short',
  });
  expect(closed).toMatchObject({
    status: 'closed',
    expectedBalance: forints(9100),
    difference: forints(-100),
  });
  expect(closed.transactions.map(({ type, amount }) => `${type} ${amount / 100}`)).toEqual([
    'opening 10000',
    'sale 2500',
    'manual_out -3000',
    'manual_out -400',
    'closing -100',
  ]);
  expect((await api.finance.dayReport(closed)).payments).toMatchObject([
    { key: 'cash', gross: forints(2500), expenses: forints(400) },
    { key: 'card', gross: forints(1000) },
  ]);
  expect((await refusal(sell([await item(5)], [cash(5)]))).code).toBe('REGISTER_NOT_OPEN');
  expect(await current()).toMatchObject({ status: 'closed', lastCounted: forints(9000) });
  await open(9000);
  expect((await api.cashRegisters.list({})).data.map(({ status }) => status)).toEqual([
    'open',
    'closed',
  ]);
});

test('a register is overnight from the location’s midnight, and keeps its location from deletion', async () => {
  const { api, locationId, setNow, current, open, addLocation } = await createTill();
  setNow('2027-03-01T22:59:00Z');
  expect((await current()).register.overnight).toBe(false);
  setNow('2027-03-01T23:00:00Z');
  expect((await current()).register.overnight).toBe(true);
  expect((await refusal(open())).data.reason).toBe('overnight');
  await addLocation();
  expect((await refusal(api.locations.delete({ id: locationId }))).data.reason).toBe('location');
});

test('without the right to all registers, one sees and opens only one’s own location’s', async () => {
  const { signInWith, addLocation, locationId } = await createTill();
  const other = await addLocation();
  const { api } = await signInWith(['home.cash', 'home.openCash']);
  expect((await api.cashRegisters.current({})).data).toMatchObject([{ locationId }]);
  expect(
    (await refusal(api.cashRegisters.open({ locationId: other.id, openingBalance: 0 }))).code,
  ).toBe('FORBIDDEN');
});

test('a pending transaction can change and counts nowhere; a completed one only changes its words', async () => {
  const till = await createTill();
  const { api, summary, setNow } = till;
  const { id } = await api.transactions.create(manual(till));
  expect(await api.transactions.update({ id, amount: forints(25_400) })).toMatchObject({
    vat: forints(5400),
    number: 1,
  });
  expect(await summary()).toBeUndefined();
  setNow(tuesday('10:00'));
  expect((await api.transactions.resolve({ id, status: 'completed' })).date).toBe('2027-03-02');
  expect((await summary()).revenue).toBe(forints(25_400));
  for (const call of [
    () => api.transactions.update({ id, amount: 100 }),
    () => api.transactions.delete({ id }),
    () => api.transactions.resolve({ id, status: 'failed' }),
  ])
    expect((await refusal(call())).code).toBe('TRANSACTION_SETTLED');
  await api.transactions.update({ id, name: 'Székbérlet' });
  expect((await api.transactions.list({ searchText: 'szekber' })).totalCount).toBe(1);

  await api.transactions.delete(await api.transactions.create(manual(till)));
  await api.company.saveBilling(billing);
  const invoiced = await api.transactions.create(manual(till, { date: '2027-03-02' }));
  await api.invoices.create({ transactionId: invoiced.id, buyer });
  expect((await refusal(api.transactions.delete(invoiced))).code).toBe('TRANSACTION_HAS_INVOICE');
  const backdatedCash = manual(till, { paymentType: 'cash', status: 'completed' });
  expect((await refusal(api.transactions.create(backdatedCash))).fields).toHaveProperty('date');
});

test('every report adds up to the same revenue, and the export to what was paid', async () => {
  const till = await createTill();
  const { api, sell, item, customer, employee, service, summary } = till;
  await sell(
    [
      await item(2102, { vatRate: 5, name: '=Balm' }),
      { serviceId: service.id, employeeId: employee.id },
    ],
    [cash(7100)],
  );
  const owed = await sell([await item(1270)], [later(1270)], { customerId: customer.id });
  await api.sales.payBalance({ id: owed.id, payments: [card(1270)] });
  await api.transactions.create(
    manual(till, { type: 'manual_out', amount: forints(900), status: 'completed' }),
  );

  expect(await summary()).toMatchObject({
    revenue: forints(8372),
    expenses: forints(900),
    rounding: forints(-2),
    sales: 2,
  });
  const rows = async (by) =>
    (await api.finance.report({ by })).data.map(({ key, name, gross }) => [
      name ?? key,
      gross / 100,
    ]);
  expect(await rows('day')).toEqual([['2027-03-01', 8372]]);
  expect(await rows('location')).toEqual([['Main', 8372]]);
  expect(await rows('vatRate')).toEqual([
    ['27', 6270],
    ['5', 2102],
  ]);
  expect(await rows('employee')).toEqual([
    ['Anna', 5000],
    [null, 3372],
  ]);
  expect(await rows('revenueType')).toEqual([
    ['cash', 7102],
    ['other', 1270],
  ]);
  expect(await rows('paymentType')).toEqual([
    ['cash', 7100],
    ['card', 1270],
    ['later', 0],
    ['transfer', 0],
  ]);
  expect((await summary({ employeeId: employee.id })).revenue).toBe(forints(5000));
  expect(
    (await api.transactions.list({ searchText: 'szucs', paymentType: 'later' })).data,
  ).toMatchObject([{ id: owed.id }]);

  expect(await (await api.finance.export({ format: 'csv' })).text()).toContain(",'=Balm,");
  const workbook = await api.finance.export({ format: 'xlsx', paymentType: 'cash' });
  const [header, ...lines] = await readSheet(Buffer.from(await workbook.arrayBuffer()));
  expect(lines.map((line) => line[header.indexOf('Gross')])).toEqual([2102, -2, 5000]);
});

test('merged customers keep their balances and gift cards', async () => {
  const { api, sell, item, giftCard, customer } = await createTill();
  const { id: customerId } = await api.customers.create({ name: 'Duplicate' });
  await sell([await item(700)], [later(700)], { customerId });
  await giftCard(300, { customerId });
  await api.customers.merge({ id: customer.id, duplicateId: customerId });
  for (const kind of ['balances', 'giftCards'])
    expect((await api.finance.outstanding({ kind, customerId: customer.id })).totalCount).toBe(1);
});
