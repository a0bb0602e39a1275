import { expect, test } from 'vitest';
import { refusal } from '#test/support/salon.ts';
import { createStockroom } from '#test/support/stock.ts';

async function createCount(fields = {}) {
  const room = await createStockroom();
  const { api, locationId, productId } = room;
  await room.put(10, { unitPrice: 100_000 });
  const gel = await room.addProduct({ name: 'Gel' });
  const { id } = await api.inventories.create({ name: 'March', locationId, ...fields });
  const count = (countedQuantity, more = {}) =>
    api.inventories.count({ id, productId, countedQuantity, ...more });
  return { ...room, id, gel, count, start: () => api.inventories.start({ id }) };
}

test('sales before and after a product is counted do not change its variance', async () => {
  const { api, id, start, count, take, held } = await createCount();
  await start();
  await take(2, { type: 'sale' });
  expect(await count(7)).toMatchObject({
    systemQuantity: 8,
    variance: -1,
    varianceValue: -100_000,
  });
  await take(3, { type: 'sale' });
  expect(await count(undefined, { notes: 'One broken' })).toMatchObject({
    countedQuantity: 7,
    variance: -1,
  });
  await api.inventories.complete({ id, applyAdjustments: true });
  expect(await held()).toBe(4);
  expect((await api.stock.movements({})).data[0]).toMatchObject({
    type: 'inventory_adjustment',
    quantity: 1,
    reference: 'March',
    notes: 'One broken',
  });
  expect((await refusal(api.inventories.complete({ id }))).code).toBe('INVENTORY_STATUS');
});

test('a count can be taken back, and an unlisted product can be found', async () => {
  const { api, id, gel, start, count, held } = await createCount();
  expect((await refusal(count(1))).data.reason).toBe('draft');
  expect((await start()).lines.map(({ name }) => name)).toEqual(['Wax']);
  await count(3);
  expect(await count(null)).toMatchObject({ countedQuantity: null, variance: null });
  expect((await refusal(count(0.5))).fields.countedQuantity.rule).toBe('wholeNumber');
  await count(2, { productId: gel.id });
  expect(await api.inventories.complete({ id })).toMatchObject({ lineCount: 2, countedCount: 1 });
  expect([await held(), await held(gel.id)]).toEqual([10, 2]);
});

test('scans add up, and completing without adjustments only keeps the record', async () => {
  const { api, id, start, take, held } = await createCount({ includeZeroStock: true });
  expect((await start()).lineCount).toBe(2);
  const scan = (barcode = '2000000000015') => api.inventories.scan({ id, barcode });
  await scan();
  await take(1, { type: 'sale' });
  await Promise.all([scan(), scan()]);
  expect((await refusal(scan('404'))).fields.barcode.rule).toBe('unknownBarcode');
  const { lines } = await api.inventories.complete({ id, applyAdjustments: false });
  expect(lines[1]).toMatchObject({ countedQuantity: 3, systemQuantity: 10, variance: -7 });
  expect(await held()).toBe(9);
});

test('a location has one count at a time, and a cancelled one changes nothing', async () => {
  const { api, id, locationId, start, count, held } = await createCount();
  await start();
  await count(1);
  const next = await api.inventories.create({ name: 'April', locationId });
  expect((await refusal(api.inventories.start(next))).data).toEqual({
    reason: 'another',
    name: 'March',
  });
  await api.inventories.cancel({ id });
  expect((await api.inventories.start(next)).status).toBe('in_progress');
  expect(await held()).toBe(10);
});

test('a sale between two scans asks for a new count, and a note does not count again', async () => {
  const { api, id, productId, start, count, take, held } = await createCount();
  await start();
  const scan = () => api.inventories.scan({ id, barcode: '2000000000015' });
  await scan();
  await take(1, { type: 'sale' });
  expect((await scan()).isDoubtful).toBe(true);
  expect((await refusal(api.inventories.complete({ id }))).data).toEqual({
    reason: 'doubtful',
    names: 'Wax',
  });
  await count(8);
  await take(3, { type: 'sale' });
  await api.inventories.count({ id, productId, countedQuantity: 8, notes: 'One is missing' });
  await api.inventories.complete({ id });
  expect(await held()).toBe(5);
});
