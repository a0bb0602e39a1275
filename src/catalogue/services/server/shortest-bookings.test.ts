import { expect, test } from 'vitest';
import { createSalon } from '#test/support/salon.ts';
import { shortestBookings } from './shortest-bookings.ts';

test('the shortest booking counts buffers and own lengths, and only what is sold here', async () => {
  const { api, addEmployee, addLocation, addService, employee, inScope, locationId } =
    await createSalon();
  const bea = await addEmployee();
  await addService({
    durationMinutes: 15,
    bufferBeforeMinutes: 5,
    bufferAfterMinutes: 5,
    employeeIds: [employee.id, bea.id],
    employeeTerms: [{ employeeId: bea.id, durationMinutes: 40, prices: {} }],
  });
  await addService({ durationMinutes: 5, active: false });
  await addService({ durationMinutes: 5, locationIds: [(await addLocation()).id] });
  await api.services.delete({ id: (await addService({ durationMinutes: 5 })).id });

  const shortest = await inScope((scope) => shortestBookings(scope, locationId));
  expect([shortest.get(employee.id), shortest.get(bea.id)]).toEqual([25, 50]);
});
