import { expect, test } from 'vitest';
import { createSalon, refusal } from '#test/support/salon.ts';
import { usableResources } from './read-resources.ts';

test('a new resource has nothing in use, in stock or in repair', async () => {
  const { api } = await createSalon();
  expect(await api.resources.create({ name: 'Room' })).toMatchObject({
    unit: 'pc',
    totalQuantity: 0,
    inUse: [],
    inStock: 0,
    inRepair: 0,
    active: true,
  });
});

test('the total cannot fall below what is in use and in repair', async () => {
  const { api, locationId } = await createSalon();
  const dryer = await api.resources.create({
    name: 'Dryer',
    totalQuantity: 5,
    inRepair: 1,
    inUse: [{ locationId, quantity: 3 }],
  });
  const { id } = dryer;
  expect(dryer.inStock).toBe(1);
  for (const changes of [
    { totalQuantity: 3 },
    { inRepair: 3 },
    { inUse: [{ locationId, quantity: 5 }] },
  ])
    expect((await refusal(api.resources.update({ id, ...changes }))).code).toBe(
      'QUANTITY_BELOW_USAGE',
    );
  expect(await api.resources.get({ id })).toEqual(dryer);
  expect((await api.resources.update({ id, totalQuantity: 4 })).inStock).toBe(0);
});

test('bookings can take only active resources that stand at their location', async () => {
  const { api, locationId, addLocation, inScope } = await createSalon();
  const second = await addLocation();
  const inUse = [
    { locationId, quantity: 2 },
    { locationId: second.id, quantity: 1 },
  ];
  const room = await api.resources.create({ name: 'Room', totalQuantity: 9, inRepair: 1, inUse });
  await api.resources.create({ name: 'Off', inUse, active: false });
  await api.resources.delete(await api.resources.create({ name: 'Gone', inUse }));
  expect(await inScope((scope) => usableResources(scope, locationId))).toEqual(
    new Map([[room.id, 2]]),
  );

  await api.locations.delete(second);
  expect((await api.resources.get(room)).inStock).toBe(6);
});

test('nobody and nothing is assigned twice', async () => {
  const { api, employee, signInWith } = await createSalon();
  const { id } = await api.resources.create({ name: 'Chair' });
  const manager = await signInWith(['employees.view', 'employees.edit']);
  const assignment = { id, employeeId: employee.id };
  await manager.api.resources.assign(assignment);
  expect((await refusal(api.resources.assign(assignment))).code).toBe('ALREADY_ASSIGNED');
  expect((await manager.api.resources.lookup()).data).toMatchObject([
    { employeeIds: [employee.id] },
  ]);
  await manager.api.resources.unassign(assignment);
  expect((await api.resources.get({ id })).employeeIds).toEqual([]);

  const wax = await api.products.create({ name: 'Wax', unit: 'pc' });
  expect(
    (await refusal(api.resources.update({ id, productIds: [wax.id, wax.id] }))).fields,
  ).toMatchObject({ 'productIds.1': { rule: 'alreadyAssigned' } });
});
