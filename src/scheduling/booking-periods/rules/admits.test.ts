import { expect, test } from 'vitest';
import { admits } from './admits.ts';

test('signing in opens a period for registered customers, and a dedicated one only to those named', () => {
  const open = { employeeIds: [], bookable: true, dedicatedUsers: ['named'] };
  const online = { isSignedIn: true, isOffer: false };
  expect([
    admits({ ...open, onlyRegisteredCustomers: true }, { customerId: 'other', online }),
    admits({ ...open, onlyDedicatedUsers: true }, { customerId: 'named', online }),
    admits({ ...open, onlyDedicatedUsers: true }, { customerId: 'other', online }),
    admits({ ...open, adminAccessOnly: true }, { customerId: 'named', online }),
  ]).toEqual([true, true, false, false]);
});
