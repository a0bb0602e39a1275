import { expect, test } from 'vitest';
import { refusal } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';
import { createStockroom } from '#test/support/stock.ts';

async function createBuyer(fields = {}) {
  const room = await createStockroom('advanced');
  const { api, locationId, productId } = room;
  const { id: supplierId } = await api.suppliers.create({ name: 'Őri Szűcs Kft.', ...fields });
  let notes = 0;
  const body = (items, more) => ({
    supplierId,
    locationId,
    items: items.map((item) => ({ productId, quantity: 1, ...item })),
    ...more,
  });
  return {
    ...room,
    supplierId,
    order: (items, more) => api.purchaseOrders.create(body(items, more)),
    receive: (items, more) =>
      api.deliveries.create(body(items, { deliveryNoteNumber: `DN-${(notes += 1)}`, ...more })),
    orders: async () => (await api.purchaseOrders.list({})).data,
  };
}

test('a supplier’s VAT is exact, and worked out once for each rate', async () => {
  const { order, receive } = await createBuyer({ currency: 'eur' });
  const cheap = [{ unitPrice: 290, vatRate: 5 }];
  const rate = { exchangeRate: 400 };
  expect((await order(cheap)).totals).toEqual({ net: 290, vat: 15, gross: 305 });
  expect((await receive(cheap, rate)).totals.vat).toBe(15);
  const twenty = Array.from({ length: 20 }, () => ({ unitPrice: 1005, vatRate: 27 }));
  expect((await receive(twenty, rate)).totals.vat).toBe(5427);
  const gross = await receive([{ unitPrice: 250_000, vatRate: 27 }], {
    currency: 'huf',
    priceType: 'gross',
  });
  expect(gross.totals).toEqual({ net: 196_900, vat: 53_100, gross: 250_000 });
});

test('a gross price in euros becomes a net cost in forints', async () => {
  const { receive, shelf } = await createBuyer({ currency: 'eur' });
  const items = [{ quantity: 10, unitPrice: 1270, vatRate: 27 }];
  expect((await refusal(receive(items))).fields.exchangeRate.rule).toBe('required');
  expect((await receive(items, { priceType: 'gross', exchangeRate: 400 })).homeTotals).toEqual({
    net: 4_000_000,
    vat: 1_080_000,
    gross: 5_080_000,
  });
  expect((await shelf()).unitCost).toBe(400_000);
});

test('emailing an order places it once, and sends its PDF in the supplier’s language', async () => {
  const email = newEmail();
  const { api, order, mailsTo } = await createBuyer({ email });
  const { id, supplierEmail } = await order([{ quantity: 5 }]);
  const sending = { id, email: supplierEmail, language: 'de-DE', message: 'Bitte bis Freitag' };
  expect(await api.purchaseOrders.send(sending)).toMatchObject({
    status: 'ordered',
    sentTo: email,
  });
  const [mail] = await mailsTo(email);
  expect(mail.subject).toContain('Bestellung PO-2027-0001');
  expect(mail.text).toContain('Bitte bis Freitag');
  expect(mail.attachments.map(({ filename }) => filename)).toEqual(['PO-2027-0001.pdf']);

  await api.purchaseOrders.send(sending);
  expect((await api.stock.movements({ type: 'purchase_order' })).totalCount).toBe(1);
  await api.purchaseOrders.cancel({ id });
  expect((await refusal(api.purchaseOrders.send(sending))).code).toBe('PURCHASE_ORDER_STATUS');
  expect(await mailsTo(email)).toHaveLength(2);
});

test('an order is drafted, placed, and received in two parts', async () => {
  const { api, productId, order, receive, configure, batches } = await createBuyer();
  await configure({ leadTimeDays: 5, batchTracking: true });
  expect(await api.purchaseOrders.nextNumbers()).toEqual({
    order: 'PO-2027-0001',
    delivery: 'DR-2027-0001',
  });
  const { id, number } = await order([{ quantity: 5 }]);
  await api.purchaseOrders.update({ id, items: [{ productId, quantity: 10, unitPrice: 100_000 }] });
  expect((await refusal(receive([{}], { orderId: id }))).data.reason).toBe('draft');
  expect(await api.purchaseOrders.place({ id })).toMatchObject({
    status: 'ordered',
    expectedDate: '2027-03-06',
  });
  expect((await refusal(api.purchaseOrders.update({ id, notes: 'Late' }))).data.reason).toBe(
    'placed',
  );
  const pdf = await api.purchaseOrders.pdf({ id });
  expect([pdf.name, (await pdf.text()).slice(0, 5)]).toEqual([`${number}.pdf`, '%PDF-']);

  const arrive = (item, more) => receive([{ batchNumber: 'A', ...item }], { orderId: id, ...more });
  for (const [item, more, field] of [
    [{}, { deliveryNoteNumber: '' }, 'deliveryNoteNumber'],
    [{}, { deliveryDate: '2027-03-02' }, 'deliveryDate'],
    [{ batchNumber: '' }, {}, 'items.0.batchNumber'],
    [{ rejectedQuantity: 2 }, {}, 'items.0.rejectedQuantity'],
    [{ qualityGrade: 'defective' }, {}, 'items.0.defectReason'],
    [{ quantity: 1_000_000, unitPrice: 1e12 }, {}, 'items'],
  ])
    expect(Object.keys((await refusal(arrive(item, more))).fields)).toEqual([field]);

  expect(await arrive({ quantity: 7, rejectedQuantity: 1, defectReason: 'Leaking' })).toMatchObject(
    { number: 'DR-2027-0001', outcome: 'partial', totals: { net: 600_000 } },
  );
  expect(await api.purchaseOrders.get({ id })).toMatchObject({
    status: 'partial',
    items: [{ receivedQuantity: 6 }],
  });
  expect((await arrive({ quantity: 4, batchNumber: 'B' })).outcome).toBe('full');
  expect((await refusal(arrive({}))).code).toBe('PURCHASE_ORDER_STATUS');
  expect(await batches()).toEqual({ A: 6, B: 4 });
  const { data } = await api.stock.movements({ searchText: number, sortOrder: 'asc' });
  expect(data.map(({ type, quantity }) => `${type} ${quantity}`)).toEqual([
    'purchase_order 10',
    'delivery_receipt 6',
    'quality_control 1',
    'delivery_receipt 4',
  ]);
  expect(await order([{}])).toMatchObject({
    number: 'PO-2027-0002',
    items: [{ unitPrice: 100_000 }],
  });
});

test('the reorder point drafts one order, counting what is on its way', async () => {
  const { api, supplierId, addProduct, put, take, configure, receive, orders, setMode } =
    await createBuyer();
  const rule = {
    autoReorder: true,
    reorderPoint: 5,
    reorderQuantity: 4,
    preferredSupplierId: supplierId,
  };
  await put(6, { unitPrice: 80_000 });
  await configure(rule);
  expect(await orders()).toEqual([]);
  await take(1);
  await take(1);
  expect(await orders()).toMatchObject([
    { status: 'draft', automatic: true, items: [{ quantity: 4, unitPrice: 80_000 }] },
  ]);

  await setMode('basic');
  await configure({ ...rule, id: (await addProduct({ name: 'Gel' })).id });
  expect((await orders())[0].items).toHaveLength(1);
  await setMode('advanced');
  const [{ id, items }] = await orders();
  expect(items.map(({ name, quantity }) => `${name} ${quantity}`)).toEqual(['Wax 4', 'Gel 8']);
  await api.purchaseOrders.place({ id });
  await receive([{ quantity: 4 }], { orderId: id });
  expect(await orders()).toHaveLength(1);
  expect((await api.purchaseOrders.cancel({ id })).status).toBe('closed');
});

test('goods go back with a document, and a deleted supplier’s name stays', async () => {
  const { api, supplierId, order, receive, take, held, setMode } = await createBuyer();
  await receive([{ quantity: 3 }]);
  const back = { type: 'return_to_supplier', supplierId, defectReason: 'Separated' };
  expect((await refusal(take(1, back))).fields.deliveryNoteNumber.rule).toBe('documentRequired');
  await take(1, { ...back, deliveryNoteNumber: 'RET-1' });
  expect(await held()).toBe(2);

  const open = await order([{}]);
  await api.suppliers.update({ id: supplierId, active: false });
  expect((await refusal(order([{}]))).fields.supplierId.rule).toBe('inactiveSupplier');
  expect((await refusal(api.suppliers.delete({ id: supplierId }))).data.numbers).toBe(open.number);
  await api.purchaseOrders.cancel(open);
  await api.suppliers.delete({ id: supplierId });
  expect((await api.stock.movements({})).data[0]).toMatchObject({
    supplierId: null,
    supplierName: 'Őri Szűcs Kft.',
    documentationRequired: true,
  });
  await setMode('basic');
  expect((await refusal(api.purchaseOrders.place(open))).data.reason).toBe('advanced');
});

test('a delivery note is booked once, and goods in a foreign currency are never taken to be free', async () => {
  const { receive } = await createBuyer({ currency: 'eur' });
  const terms = { exchangeRate: 400, deliveryNoteNumber: 'LS-7' };
  expect((await refusal(receive([{}], terms))).fields).toHaveProperty(['items.0.unitPrice']);
  await receive([{ unitPrice: 100 }], terms);
  expect((await refusal(receive([{}], terms))).fields.deliveryNoteNumber.rule).toBe(
    'alreadyDelivered',
  );
});
