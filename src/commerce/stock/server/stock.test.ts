import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal, tuesday } from '#test/support/salon.ts';
import { createStockroom } from '#test/support/stock.ts';
import { directions, manualTypes } from '../rules/movement-types.ts';
import { returnStock, takeStock, consumeProducts } from './sell-stock.ts';

function saleOf({ inScope, locationId, productId }) {
  const saleId = randomUUID();
  const run = (step, quantity, more) =>
    inScope((scope) =>
      step(scope, {
        locationId,
        saleId,
        transactionId: randomUUID(),
        lines: [{ productId, quantity }],
        ...more,
      }),
    );
  return {
    sell: (quantity, more) => run(takeStock, quantity, more),
    refund: (quantity) => run(returnStock, quantity),
  };
}

test('the overview has the four labels, and the value at average cost', async () => {
  const { api, locationId, addProduct, put, take, configure } = await createStockroom();
  await put(10, { unitPrice: 100_000 });
  await put(10, { unitPrice: 200_000 });
  await take(16);
  await configure({ minQuantity: 4 });
  await put(1, { productId: (await addProduct({ name: 'Oil' })).id });
  await addProduct({ name: 'Gel' });
  await addProduct({ name: 'Coffee', stockable: false });

  const { data } = await api.stock.levels({ locationId });
  expect(data.map(({ name, label, value }) => [name, label, value])).toEqual([
    ['Coffee', 'not_tracked', 0],
    ['Gel', 'out', 0],
    ['Oil', 'in_stock', 0],
    ['Wax', 'low', 600_000],
  ]);
  expect(data[3].inStock).toMatchObject([{ locationId, quantity: 4 }]);
  expect(await api.stock.overview({})).toEqual({
    value: 600_000,
    counts: { in_stock: 1, low: 1, out: 1, not_tracked: 1 },
  });
  expect((await api.stock.levels({ label: 'low' })).totalCount).toBe(1);
});

test('a transfer moves goods with their batch and cost, or nothing at all', async () => {
  const { addLocation, productId, put, take, held, shelf } = await createStockroom();
  const { id: toLocationId } = await addLocation();
  await put(5, { unitPrice: 90_000, batchNumber: 'A', expiryDate: '2028-01-01' });
  expect(await refusal(take(6, { type: 'transfer', toLocationId }))).toMatchObject({
    code: 'INSUFFICIENT_STOCK',
    data: { name: 'Wax', available: 5 },
  });
  await take(2, { type: 'transfer', toLocationId });
  expect(await held()).toBe(3);
  expect(await shelf(productId, toLocationId)).toMatchObject({
    quantity: 2,
    unitCost: 90_000,
    batches: [{ batchNumber: 'A', expiryDate: '2028-01-01', quantity: 2 }],
  });
});

test('a bad movement names its field', async () => {
  const { locationId, addProduct, put, take, configure } = await createStockroom('advanced');
  await configure({ batchTracking: true });
  const attempts = [
    [() => put(0), 'quantity', 'aboveZero'],
    [() => put(1.5), 'quantity', 'wholeNumber'],
    [() => put(1, { toLocationId: undefined }), 'toLocationId', 'required'],
    [() => put(1, { type: 'out' }), 'fromLocationId', 'required'],
    [() => take(1, { toLocationId: locationId }), 'toLocationId', 'notForMovement'],
    [() => take(1, { type: 'transfer', toLocationId: locationId }), 'toLocationId', 'sameRecord'],
    [() => put(1), 'batchNumber', 'batchRequired'],
    [() => put(1, { type: 'purchase' }), 'supplierId', 'required'],
    [() => take(1, { documentationRequired: true }), 'reference', 'documentRequired'],
    [() => take(1, { type: 'quality_control', qualityGrade: 'poor' }), 'defectReason', 'required'],
    [() => put(1, { type: 'delivery_receipt' }), 'type', 'oneOf'],
    [() => configure({ minQuantity: 5, maxQuantity: 5 }), 'maxQuantity', 'aboveMinimum'],
    [() => configure({ autoReorder: true }), 'reorderPoint', 'required'],
  ];
  for (const [attempt, field, rule] of attempts)
    expect((await refusal(attempt())).fields).toMatchObject({ [field]: { rule } });
  const { id: productId } = await addProduct({ stockable: false });
  expect((await refusal(put(1, { productId }))).code).toBe('STOCK_NOT_TRACKED');
});

test('a sale takes the earliest expiry, and a storno returns no more than that, to the same batches', async () => {
  const room = await createStockroom();
  const { put, batches, held, setMode } = room;
  await put(2, { batchNumber: 'late', expiryDate: '2028-01-01' });
  await put(2, { batchNumber: 'soon', expiryDate: '2027-06-01' });
  await put(1, { batchNumber: 'past', expiryDate: '2027-02-28' });
  const { sell, refund } = saleOf(room);
  await sell(3);
  expect(await batches()).toEqual({ past: 1, late: 1 });

  await setMode('disabled');
  await refund(1);
  await refund(9);
  expect(await batches()).toEqual({ past: 1, soon: 2, late: 2 });
  await sell(3, { isUndo: true });
  expect(await held()).toBe(2);

  const untracked = saleOf(room);
  await untracked.sell(50);
  await setMode('basic');
  await untracked.refund(50);
  await untracked.sell(50, { isUndo: true });
  expect(await held()).toBe(2);
});

test('with two in stock, the till sells two and refuses a third, recording no payment', async () => {
  const { api, inScope, put, sell, held } = await createStockroom();
  await put(2);
  const { id } = await sell(2);
  expect((await refusal(sell(1))).code).toBe('INSUFFICIENT_STOCK');
  expect(await inScope(({ db }) => db.selectFrom('transactions').select('id').execute())).toEqual([
    { id },
  ]);
  expect(await held()).toBe(0);
  await api.sales.storno({ id, reason: 'Wrong product' });
  expect(await held()).toBe(2);
  await api.sales.undoStorno({ id });
  expect(await held()).toBe(0);
});

test('a completed visit uses 30 ml once, and putting it back returns them', async () => {
  const { api, addProduct, service, addService, employee, book, put, held } =
    await createStockroom();
  const { id: productId } = await addProduct({
    unit: 'bottle',
    content: { quantity: 500, unit: 'ml' },
  });
  await api.services.update({ id: service.id, products: [{ productId, quantity: 30 }] });
  await put(1, { productId });
  const { id } = await book(tuesday('10:00'));
  await api.appointments.complete({ id });
  await refusal(api.appointments.complete({ id }));
  expect(await held(productId)).toBe(0.94);
  await api.appointments.restore({ id });
  expect(await held(productId)).toBe(1);
  await api.appointments.complete({ id });
  expect(await held(productId)).toBe(0.94);

  const long = await addService({ name: 'Long', products: [{ productId, quantity: 100 }] });
  await api.appointments.update({ id, items: [{ serviceId: long.id, employeeId: employee.id }] });
  expect(await held(productId)).toBe(0.8);
  await api.appointments.delete({ id });
  expect(await held(productId)).toBe(1);
});

test('a service that is short of a product goes through, with the shortage and an alert', async () => {
  const { api, inScope, locationId, productId, service, put, alerts } = await createStockroom();
  await api.services.update({ id: service.id, products: [{ productId, quantity: 2 }] });
  await put(3);
  const usage = { locationId, serviceIds: [service.id, service.id], referenceId: randomUUID() };
  await inScope((scope) => consumeProducts(scope, usage));
  await inScope((scope) => consumeProducts(scope, usage));
  expect((await api.stock.movements({ type: 'service_consumption' })).data).toMatchObject([
    { quantity: 3, shortage: 1, reference: 'Haircut' },
  ]);
  expect(await alerts()).toMatchObject([{ type: 'out_of_stock' }]);
});

test('movements are filtered by the location’s day, exported, and never changed', async () => {
  const { api, inScope, setNow, put, take, signInWith } = await createStockroom();
  await put(5, { unitPrice: 120_000, reference: '=SUM(A1)' });
  setNow('2027-03-01T23:30:00Z');
  await take(2, { type: 'damaged', notes: 'Törött' });
  const types = async (query) => (await api.stock.movements(query)).data.map(({ type }) => type);
  expect(await types({})).toEqual(['damaged', 'in']);
  expect(await types({ to: '2027-03-01' })).toEqual(['in']);
  expect(await types({ from: '2027-03-02', searchText: 'torott' })).toEqual(['damaged']);

  const rows = (await (await api.stock.exportMovements({ type: 'in' })).text())
    .trim()
    .split('\r\n');
  expect(rows.slice(1)).toEqual([
    expect.stringMatching(/^2027-03-01 07:00,Stock in,Wax,5,5,0,pc,,.+,1200,HUF,.*'=SUM/),
  ]);
  expect(await (await api.stock.exportLevels({})).text()).toContain('Wax,3,pc,In stock,3600,HUF');
  const viewer = await signInWith(['stock.view']);
  expect((await refusal(viewer.api.stock.exportLevels({}))).code).toBe('FORBIDDEN');
  for (const table of ['stockMovements', 'stockEntries'])
    expect(await refusal(inScope(({ db }) => db.deleteFrom(table).execute()))).toMatchObject({
      code: '42501',
    });
});

test('switching modes loses nothing, and held stock keeps its unit and its location', async () => {
  const { api, productId, addLocation, put, configure, setMode, shelf, alerts } =
    await createStockroom('advanced');
  const { id: second } = await addLocation();
  await put(2, { batchNumber: 'A' });
  await put(1, { toLocationId: second });
  await configure({ minQuantity: 3, batchTracking: true });
  await api.stockAlerts.acknowledge((await alerts())[0]);
  const before = await shelf();
  await setMode('disabled');
  expect((await refusal(put(1))).code).toBe('STOCK_MODE_REQUIRED');
  await setMode('basic');
  await setMode('advanced');
  expect([await shelf(), await alerts()]).toEqual([before, []]);
  expect((await refusal(api.products.update({ id: productId, unit: 'l' }))).code).toBe(
    'PRODUCT_UNIT_IN_USE',
  );
  expect((await refusal(api.locations.delete({ id: second }))).code).toBe('LOCATION_HAS_STOCK');
});

test('whatever happens, each level and each batch is the sum of its movements', async () => {
  const room = await createStockroom();
  const { api, addProduct, inScope } = room;
  const places = [room.locationId, (await room.addLocation()).id];
  const step = fc.record({
    type: fc.constantFrom(
      'in',
      'transfer',
      'sell',
      'refund',
      ...manualTypes.filter((type) => !/quality|supplier/.test(type)),
    ),
    thousandths: fc.integer({ min: 1, max: 4000 }),
    place: fc.constantFrom(0, 1),
    batchNumber: fc.constantFrom(null, null, 'A', 'B'),
  });

  async function holds(steps) {
    const { id: productId } = await addProduct({ unit: 'l' });
    const { sell, refund } = saleOf({ ...room, productId });
    await room.put(5, { productId, batchNumber: 'A' });
    for (const { type, thousandths, place, batchNumber } of steps) {
      const quantity = thousandths / 1000;
      const [here, there] = [places[place], places[1 - place]];
      const ends = {
        in: { toLocationId: here },
        out: { fromLocationId: here },
        either: { fromLocationId: here },
        both: { fromLocationId: here, toLocationId: there },
      }[directions[type]];
      const done =
        { sell, refund }[type]?.(quantity) ??
        api.stock.move({ type, productId, quantity, batchNumber, ...ends });
      await done.catch((error) => error.code === 'INSUFFICIENT_STOCK' || Promise.reject(error));
    }

    const { data } = await api.stock.movements({ productId, rowsPerPage: 200 });
    const entries = await inScope(({ db }) => db.selectFrom('stockEntries').selectAll().execute());
    const total = (values) =>
      values.reduce((sum, value) => sum + Math.round(value * 1000), 0) / 1000;
    for (const { locationId, quantity, batches } of (await api.stock.ofProduct({ id: productId }))
      .locations) {
      const sign = (row) =>
        Number(row.toLocationId === locationId) - Number(row.fromLocationId === locationId);
      expect(quantity).toBe(total(data.map((row) => row.quantity * sign(row))));
      expect(total(batches.map((batch) => batch.quantity))).toBeLessThanOrEqual(quantity);
      for (const batch of batches)
        expect(batch.quantity).toBe(
          total(entries.filter(({ batchId }) => batchId === batch.id).map(({ change }) => change)),
        );
    }
  }
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), holds), {
    numRuns: 10,
  });
});

test('a product cannot be deleted while it is in stock', async () => {
  const { api, productId: id, put, take } = await createStockroom();
  await put(2);
  expect((await refusal(api.products.delete({ id }))).code).toBe('PRODUCT_HAS_STOCK');
  await take(2);
  expect(await api.products.delete({ id })).toEqual({ ok: true });
});
