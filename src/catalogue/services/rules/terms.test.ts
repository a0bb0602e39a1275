import { expect, test } from 'vitest';
import { instalmentsOf, quickSchedule } from './payment-schedule.ts';
import { foreignPrice, priceTypesOf, termsFor } from './terms.ts';

const prices = (basic, premium = null, vip = null) => ({ basic, premium, vip });
const service = {
  durationMinutes: 60,
  bufferBeforeMinutes: 5,
  bufferAfterMinutes: 10,
  processing: null,
  prices: prices(100, 150),
  employeeTerms: [{ employeeId: 'anna', durationMinutes: 45, prices: prices(130, null, 900) }],
  localPrices: [
    { locationId: null, currency: 'eur', prices: prices(3, 4) },
    { locationId: 'buda', currency: 'eur', prices: prices(2) },
    { locationId: 'buda', currency: null, prices: prices(90, 140) },
  ],
};

test.each([
  [{}, 100, 60],
  [{ locationId: 'pest', employeeId: 'bea' }, 100, 60],
  [{ locationId: 'buda' }, 90, 60],
  [{ locationId: 'buda', employeeId: 'anna' }, 130, 45],
  [{ locationId: 'buda', employeeId: 'anna', priceType: 'premium' }, 140, 45],
  [{ employeeId: 'anna', priceType: 'premium' }, 150, 45],
])('%o costs %i and lasts %i minutes', (wish, price, durationMinutes) => {
  expect(termsFor(service, wish)).toMatchObject({
    price,
    timing: { durationMinutes, bufferBeforeMinutes: 5, bufferAfterMinutes: 10 },
  });
});

test('a type that the service does not offer gives way to its first', () => {
  expect(priceTypesOf(service)).toEqual(['basic', 'premium']);
  expect(termsFor(service, { employeeId: 'anna', priceType: 'vip' })).toMatchObject({
    priceType: 'basic',
    price: 130,
  });
  expect(termsFor({ ...service, prices: prices(null, null, 500) })).toMatchObject({
    priceType: 'vip',
    price: 500,
  });
});

test('another currency has only the prices set for it, the location’s first', () => {
  expect(foreignPrice(service, 'eur')).toBe(3);
  expect(foreignPrice(service, 'eur', { locationId: 'buda' })).toBe(2);
  expect(foreignPrice(service, 'eur', { locationId: 'buda', priceType: 'premium' })).toBe(4);
  expect(foreignPrice(service, 'usd')).toBeNull();
});

test('the three quick set-ups make 100%', () => {
  expect(quickSchedule('firstOnly', 3).shares).toEqual([100, 0, 0]);
  expect(quickSchedule('halves', 3).shares).toEqual([50, 0, 50]);
  expect(quickSchedule('equal', 3).shares).toEqual([33.34, 33.33, 33.33]);
});

test('instalments make the price, in whole forints', () => {
  const due = (paymentSchedule, price, currency) =>
    instalmentsOf({ occasions: 3, paymentSchedule }, price, currency);
  expect(due(null, 1000, 'eur')).toEqual([1000, 0, 0]);
  expect(due(quickSchedule('equal', 3), 1000, 'eur')).toEqual([334, 333, 333]);
  expect(due(quickSchedule('halves', 3), 10_100, 'huf')).toEqual([5100, 0, 5000]);
  expect(due({ type: 'fixed', shares: [500, 300, 200] }, 1000, 'eur')).toEqual([500, 300, 200]);
  expect(due({ type: 'fixed', shares: [500, 300, 200] }, 1500, 'eur')).toEqual([750, 450, 300]);
});
