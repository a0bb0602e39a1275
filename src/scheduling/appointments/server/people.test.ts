import { expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

const warned = { allowCustomerClash: false };

/** Anna leads Yoga on Tuesday at 10:00, and the owner cuts hair too. */
async function withTwo() {
  const salon = await createClass();
  const { service, employee, ownerId } = salon;
  await salon.api.services.update({ id: service.id, employeeIds: [employee.id, ownerId] });
  return { ...salon, byOwner: { items: [{ serviceId: service.id, employeeId: ownerId }] } };
}

test('booking, moving or restoring a customer into two places warns those who ask, who may go on', async () => {
  const { api, book, byOwner, signInWith, ownerId, locationId, customer } = await withTwo();
  const first = await book(tuesday('13:00'), warned);
  const clash = await refusal(book(tuesday('13:15'), { ...byOwner, ...warned }));
  expect(clash).toMatchObject({
    code: 'CUSTOMER_CLASH',
    data: {
      appointments: [{ id: first.id, start: tuesday('13:00'), customerName: 'Haircut · Anna' }],
    },
  });

  const { id } = await book(tuesday('13:30'), { ...byOwner, ...warned });
  const move = { id, start: tuesday('13:15') };
  expect((await refusal(api.appointments.update({ ...move, ...warned }))).code).toBe(clash.code);
  await api.appointments.update({ ...move, allowCustomerClash: true });
  expect((await api.appointments.update({ id, notes: 'Her son', ...warned })).notes).toBe(
    'Her son',
  );
  await api.appointments.cancel({ id });
  expect((await refusal(api.appointments.restore({ id, ...warned }))).code).toBe(clash.code);

  // Someone who sees only her own calendar is warned, and not shown the colleague's visit.
  const own = await signInWith(['calendar.view', 'calendar.create'], {
    employeeId: ownerId,
    ownCalendarOnly: true,
  });
  const visit = { locationId, customerId: customer.id, start: tuesday('13:00'), ...byOwner };
  expect((await refusal(own.api.appointments.create({ ...visit, ...warned }))).data).toEqual({
    appointments: [],
  });
  expect((await own.api.appointments.create(visit)).status).toBe('active');
});

test('a class counts as a place, and a series does not clash with its own old dates', async () => {
  const { api, book, byOwner, dates, customer, locationId } = await withTwo();
  const visit = await book(tuesday('10:30'), byOwner);
  const joining = { id: dates[0].id, customerId: customer.id };
  expect((await refusal(api.occurrences.addParticipant({ ...joining, ...warned }))).code).toBe(
    'CUSTOMER_CLASH',
  );
  await api.appointments.cancel(visit);
  await api.occurrences.addParticipant({ ...joining, ...warned });
  expect(
    (await refusal(book(tuesday('10:30'), { ...byOwner, ...warned }))).data.appointments,
  ).toMatchObject([{ customerName: 'Yoga' }]);

  const { data } = await api.appointments.createSeries({
    locationId,
    customerId: customer.id,
    start: tuesday('14:00'),
    repeat: { unit: 'week', count: 2 },
    ...byOwner,
    ...warned,
  });
  const moved = await api.appointments.update({
    id: data[0].id,
    start: data[1].start,
    reach: 'remaining',
    ...warned,
  });
  expect(moved.start).toBe(data[1].start);
});

test('companions are customers or guests, stand once, and follow a merge and an erasure', async () => {
  const { api, book, customer, inScope } = await createSalon();
  const [sister, twin] = [
    await api.customers.create({ name: 'Xenia' }),
    await api.customers.create({ name: 'Xeni' }),
  ];
  const companions = [sister, sister, customer, twin].map(({ id }) => ({ customerId: id }));
  const { id } = await book(tuesday('10:00'), { companions: [...companions, { name: 'Tom' }] });
  const names = async () => (await api.appointments.get({ id })).companions.map(({ name }) => name);
  expect(await names()).toEqual(['Xenia', 'Xeni', 'Tom']);
  expect((await api.appointments.history({ id })).changes[0].after.companions).toEqual(
    await names(),
  );
  expect((await api.appointments.ofCustomer({ id: sister.id })).data).toMatchObject([{ id }]);
  expect(
    (await refusal(api.appointments.update({ id, companions: [{}] }))).fields.companions.rule,
  ).toBe('customerOrGuest');

  await api.customers.merge({ id: sister.id, duplicateId: twin.id });
  await api.appointments.update({ id, start: tuesday('11:00') });
  expect(await names()).toEqual(['Xenia', 'Tom']);
  await api.privacy.erase({ id: sister.id });
  expect(await names()).toEqual(['Tom']);
  const changes = await inScope(({ db }) => db.selectFrom('changes').selectAll().execute());
  expect(JSON.stringify(changes)).not.toContain('Xeni');
  await api.appointments.update({ id, companions: [] });
  expect(await names()).toEqual([]);
});
