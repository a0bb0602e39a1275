import { expect, test } from 'vitest';
import { stateOf } from '#organisation/entitlements/rules/holdings.ts';
import { monthsLater, priceOrder } from './price-order.ts';
import { taxFor } from './tax.ts';

const prices = {
  monthly: { base: 1900, location: 900, ai: 600, email: 999 },
  discounts: [{ months: 12, percent: 20 }],
  monthlyEmails: 2000,
};
const held = (plan, startsOn, endsOn, more = {}) => ({
  plan,
  startsOn,
  endsOn,
  quantity: 1,
  months: 1,
  ...more,
});
const april = held('base', '2027-04-01', '2027-05-01');
const price = (today, periods, order) =>
  priceOrder({ today, periods, prices, locationsUsed: 1 }, order);
const brief = ({ lines }) =>
  lines.map(({ plan, quantity, startsOn, amount }) => [plan, quantity, startsOn, amount]);

test.each([
  ['2027-03-31', 'upcoming', 0],
  ['2027-04-01', 'active', 30],
  ['2027-04-23', 'active', 8],
  ['2027-04-24', 'expiringSoon', 7],
  ['2027-04-30', 'expiringSoon', 1],
  ['2027-05-01', 'expired', 0],
  ['2027-06-01', 'expired', 0],
])('on %s April is %s with %i whole days left', (today, status, daysLeft) => {
  expect(stateOf({ today, periods: [april] }, 'base')).toEqual({
    status,
    daysLeft,
    active: daysLeft > 0,
    endDate: '2027-05-01',
  });
  expect(stateOf({ today, periods: [april] }, 'ai')).toMatchObject({
    status: 'inactive',
    daysLeft: 0,
  });
});

test('a month from the 31st ends with a shorter month', () => {
  expect([1, 3, 12, 13].map((months) => monthsLater('2027-01-31', months))).toEqual([
    '2027-02-28',
    '2027-04-30',
    '2028-01-31',
    '2028-02-29',
  ]);
});

test('a year has its discount, and begins where the held time ends', () => {
  const quote = price('2027-04-10', [april], {
    kind: 'subscribe',
    months: 12,
    locations: 3,
    ai: true,
  });
  expect(brief(quote)).toEqual([
    ['base', 1, '2027-05-01', 18_240],
    ['location', 2, '2027-05-01', 17_280],
    ['ai', 1, '2027-05-01', 5760],
  ]);
  expect(quote.amount).toBe(41_280);
});

test('an addition costs its share of each period that is left', () => {
  const year = held('base', '2027-05-01', '2028-05-01', { months: 12 });
  const periods = [april, year, { ...year, plan: 'ai' }];
  expect(
    brief(price('2027-04-21', periods, { kind: 'modify', locationNames: ['Buda'], ai: true })),
  ).toEqual([
    ['location', 1, '2027-04-21', 300],
    ['location', 1, '2027-05-01', 8640],
    ['ai', 1, '2027-04-21', 200],
  ]);
});

test('a last day costs no less than Stripe takes, and what is held is not sold again', () => {
  const order = { kind: 'modify', ai: true };
  expect(price('2027-04-30', [april], order).amount).toBe(50);
  expect(() => price('2027-04-10', [april, { ...april, plan: 'ai' }], order)).toThrow(
    'PURCHASE_REFUSED',
  );
});

test.each([
  ['HU', '12345678', 27, 'S'],
  ['DE', '123456789', 0, 'AE'],
  ['DE', null, 27, 'S'],
  ['US', null, 0, 'O'],
])(
  'a buyer in %s with VAT number %s pays %i%% (%s)',
  (country, vatNumber, vatRate, vatCategory) => {
    expect(taxFor({ country: 'HU', vatRate: 27 }, { country, vatNumber })).toEqual({
      vatRate,
      vatCategory,
    });
  },
);
