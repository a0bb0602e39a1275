import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAmount, formatMoney, parseMoney } from './money.ts';

test.each([
  ['12,50', 'eur', 1250],
  ['12.5', 'eur', 1250],
  ['12 500', 'huf', 1_250_000],
  ['12.500', 'huf', 1_250_000],
  ['1,250.00', 'usd', 125_000],
  ['1.250,99', 'eur', 125_099],
  ['.5', 'eur', 50],
  ['0.29', 'eur', 29],
  ['1,500', 'jpy', 1500],
  ['1.250', 'kwd', 1250],
  ['', 'eur', null],
  ['abc', 'eur', null],
  ['-5', 'eur', null],
  ['1,2,3', 'eur', null],
  ['0.125', 'eur', null],
  ['1.5', 'jpy', null],
  ['1e3', 'eur', null],
])('%j in %s is %j minor units', (text, currency, amount) => {
  expect(parseMoney(text, currency)).toBe(amount);
});

test('what a field shows reads back as the same amount', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 1e12 }),
      fc.constantFrom('eur', 'huf', 'jpy', 'kwd'),
      fc.constantFrom('en-US', 'hu-HU'),
      (amount, currency, language) => {
        expect(parseMoney(formatAmount(amount, currency, language), currency)).toBe(amount);
      },
    ),
  );
});

test('the label follows the currency, and forints are whole', () => {
  expect(formatMoney(1250, 'eur', 'en-US')).toBe('€12.50');
  expect(formatMoney(1_250_000, 'huf', 'hu-HU').replaceAll(/\s/g, ' ')).toBe('12 500 Ft');
});
