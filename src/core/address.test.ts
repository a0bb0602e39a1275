import { expect, test } from 'vitest';
import { addressOf } from './address.ts';

test.each([
  ['HU', '1085', 'Budapest', 'Kőfaragó utca 12.', '1085 Budapest, Kőfaragó utca 12.'],
  ['DE', '10115', 'Berlin', 'Gartenstraße 3', 'Gartenstraße 3, 10115 Berlin'],
  ['IE', 'T12 X70A', 'Cork', '12 Mill Street', '12 Mill Street, Cork T12 X70A'],
])('an address in %s stands in its own order', (country, zip, city, address, line) => {
  expect(addressOf({ country, zip, city, address })).toBe(line);
});
