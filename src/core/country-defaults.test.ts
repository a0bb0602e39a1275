import { getCountries } from 'libphonenumber-js/min';
import { expect, test } from 'vitest';
import { currencySchema, timeZoneSchema } from '#core/schemas.ts';
import { defaultsOf } from './country-defaults.ts';

test('every proposal passes the setup’s own checks', () => {
  const proposals = getCountries().flatMap((country) => defaultsOf(country, 'UTC') ?? []);
  expect(proposals).toContainEqual({ timeZone: 'Europe/Budapest', currency: 'huf', vatRate: 27 });
  expect(
    proposals.filter(
      ({ timeZone, currency }) =>
        !timeZoneSchema.safeParse(timeZone).success || !currencySchema.safeParse(currency).success,
    ),
  ).toEqual([]);
});

test('a country with several zones keeps the browser’s own', () => {
  expect(defaultsOf('US', 'America/Denver').timeZone).toBe('America/Denver');
  expect(defaultsOf('US', 'Europe/Paris').timeZone).toBe('America/New_York');
});
