import { expect, test } from 'vitest';
import {
  dateSchema,
  emailSchema,
  instantSchema,
  nameSchema,
  percentSchema,
  timeZoneSchema,
} from './schemas.ts';

const accepts = (schema, value) => schema.safeParse(value).success;

test('an email address keeps to 254 characters, 64 before the @ and 63 in a label', () => {
  const domain = (length) => `${'b'.repeat(63)}.${'c'.repeat(63)}.${'d'.repeat(length)}`;
  expect(accepts(emailSchema, `${'a'.repeat(64)}@${domain(61)}`)).toBe(true);
  const bad = [
    `${'a'.repeat(64)}@${domain(62)}`,
    `${'a'.repeat(65)}@b.hu`,
    `a@${'b'.repeat(64)}.hu`,
    'a@b',
    'a..b@c.hu',
    'a b@c.hu',
    'a@b.hu\nBcc: c@d.hu',
  ];
  expect(bad.filter((address) => accepts(emailSchema, address))).toEqual([]);
  expect(emailSchema.parse(' Anna+Salon@Example.HU ')).toBe('anna+salon@example.hu');
});

test('a name is one trimmed line of at most 200 characters', () => {
  expect(nameSchema.parse(' Anna\r\nKiss ')).toBe('Anna Kiss');
  expect([accepts(nameSchema, ' \n'), accepts(nameSchema, 'a'.repeat(201))]).toEqual([
    false,
    false,
  ]);
});

test('dates, instants, zones and percentages must be real', () => {
  expect(
    ['2027-02-29', '0000-01-01', '2027-1-1'].filter((date) => accepts(dateSchema, date)),
  ).toEqual([]);
  expect(
    [
      '2027-03-02T10:00:00',
      '2027-02-30T10:00:00Z',
      '9999-01-01T00:00:00Z',
      '1900-01-01T00:00:00Z',
    ].filter((instant) => accepts(instantSchema, instant)),
  ).toEqual([]);
  expect(instantSchema.parse('2027-03-02T10:00+01:00')).toBe('2027-03-02T10:00:00+01:00');
  expect(['Mars/Olympus', '+01:00', ''].filter((zone) => accepts(timeZoneSchema, zone))).toEqual(
    [],
  );
  expect([accepts(percentSchema, 8.1), accepts(percentSchema, 8.125)]).toEqual([true, false]);
});
