import { expect, test } from 'vitest';
import { answersSchema, countryProposals, firstAnswers, workingWeek } from './answers.ts';
import { problemsAt, requestOf, stepsOf } from './steps.ts';

const company = {
  name: 'Salon',
  defaultCurrency: 'eur',
  defaultLanguage: 'en-US',
  baseVat: 0,
  languages: ['en-US'],
  currencies: ['eur'],
  stockManagementLevel: 'disabled',
  onlyRegisteredCustomers: false,
};
const first = firstAnswers(company, 'UTC', 'key');
const faults = (step, changes) =>
  Object.keys(problemsAt(step, { ...first, ...changes }, 'admin@example.test'));

test('a step is held up only by its own fields', () => {
  expect(faults('features')).toEqual([]);
  expect(faults('features', { features: { services: false, events: false } })).toEqual([
    'features',
  ]);
  expect(faults('basic')).toEqual(['location.country']);
  expect(faults('assistant')).toEqual(['prompt']);
  expect(faults('team', { showAdminInCalendar: false })).toEqual(['showAdminInCalendar']);
  expect(faults('billing', { billingEntry: 'later' })).toEqual([]);
  expect(faults('billing', { billingEntry: 'vies' })).toEqual(
    expect.arrayContaining(['billing.vatCountry', 'billing.vatNumber']),
  );
  expect(faults('billing')).not.toContain('billing.vatNumber');
});

test.each([
  [0, true],
  ['', true],
  [0.5, false],
  [24, false],
  [24.5, true],
])('%j hours a day is refused: %s', (hoursPerDay, isRefused) => {
  expect(faults('basic', { hoursPerDay }).includes('hoursPerDay')).toBe(isRefused);
});

test('the hours of a day become opening hours that end by midnight', () => {
  expect([7.5, 16, 24].map((hours) => workingWeek(hours)[0])).toMatchObject([
    { start: '09:00', end: '16:30' },
    { start: '08:00', end: '24:00' },
    { start: '00:00', end: '24:00' },
  ]);
});

test('a country proposes its zone, currency, language and VAT rate', () => {
  expect(countryProposals('AT', 'UTC')).toMatchObject({
    'location.timeZone': 'Europe/Vienna',
    defaultCurrency: 'eur',
    defaultLanguage: 'de-DE',
    baseVat: 20,
    billingEntry: 'vies',
  });
  expect(countryProposals('GB', 'UTC')).toMatchObject({
    defaultCurrency: 'gbp',
    defaultLanguage: 'en-US',
    billingEntry: 'manual',
  });
});

test('half-typed answers survive storage, and those of a dropped step are not sent', () => {
  const answers = {
    ...first,
    baseVat: '',
    services: [{ name: '', category: '', durationMinutes: '', price: '12,x' }],
  };
  expect(answersSchema.parse(JSON.parse(JSON.stringify(answers)))).toEqual(answers);
  const dropped = { ...answers, features: { services: false, events: true } };
  expect([stepsOf(dropped).slice(-2), requestOf(dropped).services]).toEqual([
    ['team', 'events'],
    [],
  ]);
});
