import { expect, test } from 'vitest';
import { wholeName } from './names.ts';
import { isYearless, readMoment, readTimes } from './read-dates.ts';
import { readDuration, readFigure } from './read-numbers.ts';
import { readPhoneNumber } from './read-phone.ts';
import { settle } from './readings.ts';

const anyOrder = ['dmy', 'mdy', 'ymd'];

test.for([
  ['1988.03.07.', '1988-03-07'],
  ['1988. március 7.', '1988-03-07'],
  ['19880307', '1988-03-07'],
  ['32209', '1988-03-07'],
  ['07.03.1988', '1988-03-07'],
  ['25/3/1988', '1988-03-25'],
  ['3/25/88', '1988-03-25'],
  ['14 Nov 2025, 12:00am', '2025-11-14'],
  ['7 de marzo de 1988', '1988-03-07'],
  ['March 7, 1988', '1988-03-07'],
  ['7/3/1988', undefined],
])('the date %s is %s', ([text, date]) => {
  expect(settle(readMoment(text, 2027), anyOrder)).toBe(date);
});

test.for(['1988-02-30', '31/31/1988', 'soon', '1988'])('%s is no date', (text) => {
  expect(readMoment(text, 2027)).toBeNull();
});

test('a time keeps its offset, and a birthday may lack its year', () => {
  expect(readMoment('2027-03-02T09:30:00Z', 2032)).toMatchObject({ time: '09:30', offset: 0 });
  expect(readMoment('3/25/2027 2:15 PM', 2032)).toMatchObject({ time: '14:15', offset: undefined });
  expect(['--03-07', '0000-03-07', '03/07', '7 March', '1988-03-07'].map(isYearless)).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});

test.for([
  ['10:30:00-11:30:00', { start: '10:30', end: '11:30' }],
  ['1:00-2:00pm', { start: '13:00', end: '14:00' }],
  ['11:00am - 1:00pm', { start: '11:00', end: '13:00' }],
  [0.4375, { start: '10:30' }],
  ['25:00', null],
])('the time %s', ([cell, times]) => {
  expect(readTimes(cell)).toEqual(times);
});

test.for([
  ['12,50', 12.5],
  ['12.50 €', 12.5],
  ['1.250,00', 1250],
  ['1,250.00', 1250],
  ['12 500 Ft', 12_500],
  ['45,-', 45],
  ['(5)', -5],
  ['1,250', undefined],
])('the figure %s is %s', ([text, value]) => {
  expect(settle(readFigure(text), ['point', 'comma'])).toBe(value);
});

test('durations', () => {
  expect(['70', '1h 10min', '1:10', '1,5 óra', '45 perc', 'long', '0'].map(readDuration)).toEqual([
    70,
    70,
    70,
    90,
    45,
    null,
    null,
  ]);
});

test.for([
  '06 30 123 4567',
  '6301234567',
  '301234567',
  '36301234567',
  '+36 (30) 123-4567',
  '0036301234567',
])('%s is the same Hungarian phone', (text) => {
  expect(settle(readPhoneNumber(text, 'HU'), ['national', 'international'])).toBe('+36301234567');
});

test('beside one part of a name, “name” is the other part', () => {
  expect(wholeName({ full: 'Dupont', first: 'Marie' }, false)).toBe('Marie Dupont');
  expect(wholeName({ full: 'María', last: 'García' }, false)).toBe('María García');
  expect(wholeName({ full: 'Dr. Tom Baker', first: 'Tom', last: 'Baker' }, true)).toBe(
    'Dr. Tom Baker',
  );
  expect(wholeName({ first: 'Anna', last: 'Kiss' }, true)).toBe('Kiss Anna');
});
