import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  exchange,
  percentOf,
  scale,
  spread,
  sum,
  timesQuantity,
  vatInGross,
} from './arithmetic.ts';

test('halves round away from zero, where floating point would not', () => {
  expect(percentOf(290, 5)).toBe(15);
  expect(percentOf(-290, 5)).toBe(-15);
  expect(scale(-1, 1, 3)).toBe(0);
  expect(timesQuantity(1005, 0.3)).toBe(302);
  expect(vatInGross(250_000, 27, 100)).toBe(53_100);
  expect(vatInGross(1e12, 27)).toBe(212_598_425_197);
});

test('an exchange minds both currencies’ minor units', () => {
  expect(exchange(2700, 'eur', 'huf', 400)).toBe(1_080_000);
  expect(exchange(1000, 'jpy', 'eur', 0.006_15)).toBe(615);
  expect(exchange(-1001, 'eur', 'huf', 399.55)).toBe(-399_900);
});

test('a spread adds up, keeps its step and stays within each weight', () => {
  expect(spread(100, [1, 1, 1])).toEqual([34, 33, 33]);
  fc.assert(
    fc.property(
      fc.array(fc.nat(1e9), { minLength: 1 }),
      fc.nat(10_000),
      fc.constantFrom(1, 100),
      (sizes, share, step) => {
        const weights = sizes.map((size) => size * step);
        const total = scale(sum(weights), share, 10_000, step);
        const parts = spread(total, weights, step);
        expect(sum(parts)).toBe(total);
        expect(parts.every((part, at) => part % step === 0 && part <= weights[at])).toBe(true);
        expect(sum(spread(-total, weights, step)) + total).toBe(0);
      },
    ),
  );
});
