import { expect, test } from 'vitest';
import { buyer } from '#test/support/invoices.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { billing } from '#test/support/samples.ts';
import { card, cash, createTill, forints, later, manual } from '#test/support/till.ts';

test('a card of 10,000 and 4,000 in cash pay a sale; storno; the storno is undone', async () => {
  const { api, sell, item, giftCard, onCard, drawer, storno, summary } = await createTill();
  const gift = await giftCard(10_000);
  const sale = await sell([await item(14_000)], [cash(4000)], { codes: [gift.code] });
  const state = async () => [await onCard(gift), await drawer(), (await summary()).revenue / 100];
  expect(await state()).toEqual([0, 14_000, 14_000]);
  const reversal = await storno(sale);
  expect(await state()).toEqual([10_000, 10_000, 0]);
  expect(reversal).toMatchObject({
    reversal: 'storno',
    saleId: sale.id,
    description: 'Mistake',
    createdByName: 'Olga Owner',
  });
  expect((await refusal(storno(sale))).code).toBe('ALREADY_REVERSED');
  expect((await refusal(storno(reversal))).code).toBe('CANNOT_REVERSE');

  await api.sales.undoStorno(reversal);
  expect(await state()).toEqual([0, 14_000, 14_000]);
  expect((await api.transactions.list({})).data).toMatchObject([
    { id: sale.id, reversal: 'active' },
  ]);
  expect((await api.transactions.history(sale)).data.map(({ role }) => role)).toEqual([
    'original',
    'storno',
    'undo',
  ]);
  expect((await refusal(api.sales.undoStorno(reversal))).code).toBe('CANNOT_UNDO_STORNO');
});

test('a reversal goes to today’s register, and needs one with the cash in it', async () => {
  const { api, locationId, sell, item, storno, setNow, open, summary } = await createTill();
  const sale = await sell([await item(5000)], [cash(5000)]);
  setNow(tuesday('10:00'));
  expect(await refusal(storno(sale))).toMatchObject({
    code: 'REGISTER_NOT_OPEN',
    data: { reason: 'overnight' },
  });
  const monday = await api.cashRegisters.close({ locationId, actualBalance: forints(15_000) });
  await open(1000);
  expect((await refusal(storno(sale))).code).toBe('INSUFFICIENT_CASH');
  await api.cashRegisters.add({ locationId, amount: forints(4000), reason: 'From the safe' });
  expect((await storno(sale)).date).toBe('2027-03-02');
  expect(await api.cashRegisters.get(monday)).toEqual(monday);
  expect((await summary({ to: '2027-03-01' })).revenue).toBe(forints(5000));
});

test('what has been overtaken cannot be reversed or reinstated', async () => {
  const till = await createTill();
  const { api, sell, item, storno, book, service, coupon, refund } = till;
  const line = await item(1000);
  const cardSale = await sell(
    [{ giftCard: { name: 'Gift' }, unitPrice: forints(3000) }],
    [card(3000)],
  );
  await sell([line], [], { codes: [cardSale.lines[0].voucherCode] });
  expect((await refusal(storno(cardSale))).data.reason).toBe('spent');
  expect((await refusal(refund(cardSale, [[0]]))).data.reason).toBe('spent');

  const codes = [(await coupon({ usageLimit: 1 })).code];
  const visit = { appointmentId: (await book(tuesday('10:00'))).id };
  for (const [make, code] of [
    [() => sell([line], [card(900)], { codes }), 'VOUCHER_REFUSED'],
    [() => sell([{ serviceId: service.id }], [card(5000)], visit), 'ALREADY_PAID'],
  ]) {
    const reversal = await storno(await make());
    await make();
    expect((await refusal(api.sales.undoStorno(reversal))).code).toBe(code);
  }
  expect((await refusal(storno(await api.transactions.create(manual(till))))).code).toBe(
    'CANNOT_REVERSE',
  );
  expect((await refusal(storno(cardSale, { reason: ' ' }))).fields).toHaveProperty('reason');
});

test('an invoiced sale needs its storno invoice, an undo issues a fresh one, and a refund a corrective one', async () => {
  const { api, sell, item, storno, refund } = await createTill();
  await api.company.saveBilling(billing);
  const sale = await sell([await item(1000), await item(500)], [card(1500)], {
    invoice: { buyer },
  });
  expect((await refusal(storno(sale))).code).toBe('TRANSACTION_HAS_INVOICE');
  await api.sales.undoStorno(await storno(sale, { stornoInvoice: true }));
  await refund(sale, [[1]]);
  const { data } = await api.invoices.list({ sortOrder: 'asc' });
  expect(data.map(({ kind, gross }) => [kind, gross / 100])).toEqual([
    ['invoice', 1500],
    ['storno', -1500],
    ['invoice', 1500],
    ['corrective', -500],
  ]);
});

test('refunding in parts returns exactly what was paid, and the coupon with the last', async () => {
  const { api, sell, item, refund, storno, coupon, summary } = await createTill();
  const offer = await coupon({ usageLimit: 1 });
  const sale = await sell([{ ...(await item(105)), quantity: 3 }], [card(283)], {
    codes: [offer.code],
  });
  const parts = [await refund(sale, [[0, 1]])];
  expect((await refusal(storno(sale))).data.reason).toBe('refunded');
  expect((await refusal(refund(sale, [[0, 3]]))).data.reason).toBe('line');
  expect((await api.vouchers.get(offer)).status).toBe('usedUp');
  parts.push(await refund(sale, [[0, 1]]), await refund(sale, [[0]]));
  expect(parts.map(({ payments }) => [payments[0].method, payments[0].amount / 100])).toEqual([
    ['card', -94],
    ['card', -95],
    ['card', -94],
  ]);
  expect(await summary()).toMatchObject({ revenue: 0, vat: 0, discounts: 0, sales: 0 });
  expect([
    (await api.transactions.get(sale)).status,
    (await api.vouchers.get(offer)).status,
  ]).toEqual(['refunded', 'valid']);
});

test('a refund gives a card its share back, lowers what is owed, and pays out the rest', async () => {
  const { sell, item, refund, giftCard, onCard, customer, outstanding, drawer } =
    await createTill();
  const gift = await giftCard(5000);
  const sale = await sell([await item(6000), await item(4000)], [cash(4000), later(1000)], {
    codes: [gift.code],
    customerId: customer.id,
  });
  await refund(sale, [[1]]);
  expect([await onCard(gift), await outstanding('balances'), await drawer()]).toEqual([
    2000, 0, 13_000,
  ]);
});

test('the database itself refuses to rewrite a settled transaction or a ledger', async () => {
  const { sell, item, inScope } = await createTill();
  await sell([await item(1000)], [cash(1000)]);
  for (const statement of [
    (db) => db.updateTable('transactions').set({ date: '2027-01-01' }),
    (db) => db.updateTable('transactionLines').set({ name: 'Other' }),
    (db) => db.deleteFrom('transactionPayments'),
    (db) => db.deleteFrom('cashEntries'),
    (db) => db.deleteFrom('voucherEntries'),
  ])
    expect((await refusal(inScope(({ db }) => statement(db).execute()))).message).toMatch(
      /settled|permission denied/,
    );
});

test('a refund goes back the ways the money came, through a deposit or a later payment too', async () => {
  const { api, sell, item, refund, customer, book, service } = await createTill();
  const ways = async (sale) =>
    (await refund(sale, [[0]])).payments.map(({ method, amount }) => `${method} ${amount / 100}`);
  const line = await item(12_702);
  expect(await ways(await sell([line], [card(7000), cash(5700)]))).toEqual([
    'card -7000',
    'cash -5700',
  ]);

  const owed = await sell([line], [later(12_702)], { customerId: customer.id });
  await api.sales.payBalance({
    id: owed.id,
    payments: [{ method: 'transfer', amount: forints(12_702) }],
  });
  expect(
    (await api.sales.quoteRefund({ id: owed.id, lines: [{ lineId: owed.lines[0].id }] })).payments,
  ).toMatchObject([{ method: 'transfer' }]);
  expect(await ways(owed)).toEqual(['transfer -12702']);

  const visit = { appointmentId: (await book(tuesday('10:00'))).id };
  await api.sales.takeDeposit({ ...visit, amount: forints(5000), payments: [card(5000)] });
  expect(await ways(await sell([{ serviceId: service.id }], [], visit))).toEqual(['card -5000']);
});

test('reversing the sale of a visit that is still ahead opens it again, and of a past one does not', async () => {
  const { api, sell, storno, book, service, setNow } = await createTill();
  const { id } = await book(tuesday('10:00'));
  const payAndReverse = async () => {
    await storno(await sell([{ serviceId: service.id }], [card(5000)], { appointmentId: id }));
    return api.appointments.get({ id });
  };
  expect(await payAndReverse()).toMatchObject({ status: 'active', paymentStatus: 'unpaid' });
  setNow(tuesday('11:00'));
  expect(await payAndReverse()).toMatchObject({ status: 'completed', paymentStatus: 'unpaid' });
});

test('the storno of a service sold on its own puts its products back, and the undo uses them again', async () => {
  const { api, sell, item, storno, service, locationId } = await createTill();
  await api.company.update({ stockManagementLevel: 'basic' });
  const { productId } = await item(100);
  await api.stock.move({ type: 'in', productId, quantity: 5, toLocationId: locationId });
  await api.services.update({ id: service.id, products: [{ productId, quantity: 1 }] });
  const level = async () => (await api.stock.ofProduct({ id: productId })).locations[0].quantity;
  const reversal = await storno(
    await sell([{ serviceId: service.id, quantity: 2 }], [card(10_000)]),
  );
  expect(await level()).toBe(5);
  await api.sales.undoStorno(reversal);
  expect(await level()).toBe(3);
});

test('a service that is added at the till uses its products once, however often the visit is rung up', async () => {
  const { api, sell, item, storno, book, setNow, service, locationId } = await createTill();
  await api.company.update({ stockManagementLevel: 'basic' });
  const { productId } = await item(100);
  await api.stock.move({ type: 'in', productId, quantity: 5, toLocationId: locationId });
  await api.services.update({ id: service.id, products: [{ productId, quantity: 1 }] });
  const level = async () => (await api.stock.ofProduct({ id: productId })).locations[0].quantity;
  const { id: appointmentId } = await book(tuesday('10:00'));
  setNow(tuesday('11:00'));
  const ringUp = () =>
    sell([{ serviceId: service.id, quantity: 2 }], [card(10_000)], { appointmentId });
  await storno(await ringUp());
  expect(await level()).toBe(4);
  await api.sales.undoStorno(await storno(await ringUp()));
  expect(await level()).toBe(3);
});
