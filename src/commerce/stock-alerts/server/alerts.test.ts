import { expect, test } from 'vitest';
import { createStockroom } from '#test/support/stock.ts';
import { watchStockJob } from './sync-alerts.ts';

const kinds = (alerts) => alerts.map(({ type, priority }) => `${type} ${priority}`);

test('an alert is raised once, follows its cause and goes with it', async () => {
  const { api, productId, put, take, configure, alerts, signInWith } = await createStockroom();
  const [keeper, viewer] = [await signInWith(['stock.edit']), await signInWith(['stock.view'])];
  await put(11);
  await configure({ minQuantity: 4, maxQuantity: 10 });
  expect(kinds(await alerts())).toEqual(['overstock low']);
  await take(7);
  const [low] = await alerts();
  expect(low).toMatchObject({
    type: 'low_stock',
    priority: 'medium',
    currentStock: 4,
    minQuantity: 4,
  });
  await take(2);
  expect(await alerts()).toMatchObject([{ id: low.id, priority: 'high' }]);
  await take(2);
  expect(kinds(await alerts())).toEqual(['out_of_stock critical']);
  expect(await api.stockAlerts.count({})).toEqual({ active: 1, critical: 1 });
  expect((await keeper.api.notices.list()).data).toMatchObject([{ values: { product: 'Wax' } }]);
  expect((await viewer.api.notices.list()).data).toEqual([]);
  await api.products.update({ id: productId, stockable: false });
  expect(await alerts()).toEqual([]);
});

test('a snooze ends, and an acknowledgement lasts until the cause has gone and come again', async () => {
  const { api, put, take, configure, alerts, setNow } = await createStockroom();
  await put(4);
  await configure({ minQuantity: 4 });
  const [{ id }] = await alerts();
  await api.stockAlerts.snooze({ id, days: 2 });
  setNow('2027-03-03T05:59:00Z');
  expect(await alerts()).toEqual([]);
  setNow('2027-03-03T06:00:00Z');
  expect(await alerts()).toMatchObject([{ id }]);

  await api.stockAlerts.acknowledge({ id });
  expect((await api.stockAlerts.snooze({ id })).status).toBe('acknowledged');
  await take(1);
  expect(await alerts()).toEqual([]);
  await put(5);
  await take(5);
  expect(kinds(await alerts())).toEqual(['low_stock medium']);
});

test('a batch is warned of, expires at the location’s midnight, and is written off first', async () => {
  const { runtime, put, take, alerts, setNow } = await createStockroom();
  await put(5);
  await put(2, { batchNumber: 'A', expiryDate: '2027-03-20' });
  const at = async (instant) => {
    setNow(instant);
    await watchStockJob.execute({ runtime }, {});
    return kinds(await alerts());
  };
  expect(kinds(await alerts())).toEqual(['expiry_warning medium']);
  expect(await at('2027-03-20T22:59:00Z')).toEqual(['expiry_warning high']);
  expect(await at('2027-03-20T23:00:00Z')).toEqual(['expired critical']);
  await take(2, { type: 'expired' });
  expect(await alerts()).toEqual([]);
});
