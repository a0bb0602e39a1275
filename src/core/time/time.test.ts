import { expect, test } from 'vitest';
import { epochMinute, instantOf, monthStart, weekStart } from './dates.ts';
import { parseWallTime } from './parse-wall-time.ts';
import { datesRange, formatInZone, wallToMinute } from './zones.ts';

const zone = 'Europe/Budapest';

test('a repeated time is its first occurrence, and a skipped one moves on', () => {
  expect(instantOf(wallToMinute(zone, '2027-10-31', '02:30'))).toBe('2027-10-31T00:30:00.000Z');
  expect(formatInZone(zone, wallToMinute(zone, '2027-03-28', '02:30'))).toBe(
    '2027-03-28T03:30:00+02:00',
  );
});

test.each([
  [zone, '2027-03-28', 23],
  [zone, '2027-10-31', 25],
  ['America/Santiago', '2027-09-05', 23],
  ['Australia/Lord_Howe', '2027-10-03', 23.5],
])('in %s, %s has %d hours', (timeZone, date, hours) => {
  const { start, end } = datesRange(timeZone, date, date);
  expect((end - start) / 60).toBe(hours);
});

test('an instant is written at its zone’s offset', () => {
  expect(formatInZone('America/St_Johns', epochMinute('2027-01-01T00:00:00Z'))).toBe(
    '2026-12-31T20:30:00-03:30',
  );
});

test('months and weeks start where they should', () => {
  expect([monthStart('2027-01-31', 1), monthStart('2027-01-31', -1)]).toEqual([
    '2027-02-01',
    '2026-12-01',
  ]);
  expect([weekStart('2027-03-07', 1), weekStart('2027-03-07', 7)]).toEqual([
    '2027-03-01',
    '2027-03-07',
  ]);
});

test.each([
  ['9', '09:00'],
  ['14', '14:00'],
  ['930', '09:30'],
  ['1430', '14:30'],
  ['9.30', '09:30'],
  ['2:30\u202FPM', '14:30'],
  ['12am', '00:00'],
  ['24:00', '24:00'],
  ['25', null],
  ['9:75', null],
  ['13pm', null],
  ['', null],
])('the typed time %j is %j', (text, time) => {
  expect(parseWallTime(text)).toBe(time);
});
