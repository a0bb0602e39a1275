import { getCountries } from 'libphonenumber-js/min';
import { expect, test } from 'vitest';
import { countryCodes } from './countries.ts';

test('the countries are those of the phone library', () => {
  expect(countryCodes).toEqual(getCountries());
});
