import { expect, test } from 'vitest';
import { datesBetween } from '#core/time/dates.ts';
import { cutPeriod, periodBefore } from './periods.ts';

test.each([
  ['2027-03-08', '2027-03-14', '2027-03-01', '2027-03-07'],
  ['2027-03-01', '2027-03-31', '2027-02-01', '2027-02-28'],
  ['2028-01-01', '2028-12-31', '2027-01-01', '2027-12-31'],
  ['2027-03-01', '2027-03-10', '2027-02-19', '2027-02-28'],
])('before %s to %s comes %s to %s', (from, to, ...before) => {
  expect(Object.values(periodBefore({ from, to }))).toEqual(before);
});

test.each([
  ['2027-03-01', '2027-03-31', 31],
  ['2027-02-01', '2027-02-28', 28],
  ['2027-01-01', '2027-03-31', 13],
  ['2027-01-15', '2028-01-14', 13],
  ['2028-01-01', '2028-12-31', 12],
])('the columns of %s to %s hold each day of both periods once', (from, to, columns) => {
  const parts = cutPeriod({ from, to });
  const before = periodBefore({ from, to });
  const days = (side) => parts.flatMap((part) => datesBetween(part[side].from, part[side].to));
  expect(parts).toHaveLength(columns);
  expect(days('current')).toEqual(datesBetween(from, to));
  expect(days('previous')).toEqual(datesBetween(before.from, before.to));
});
