import { expect, test } from 'vitest';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

const day = '2027-03-02';

/** `wait` adds someone who can come only on Tuesday from 10:00 to 10:40. */
async function withList() {
  const salon = await createSalon();
  const { api, locationId } = salon;
  const wait = (fields = {}, client = api) =>
    client.waitingList.create({
      locationId,
      customerId: salon.customer.id,
      serviceId: salon.service.id,
      times: [{ weekday: 2, start: '10:00', end: '10:40' }],
      allowDuplicate: true,
      toDate: day,
      ...fields,
    });
  const list = async (client = api, query = {}) =>
    (await client.waitingList.list({ locationId, ...query })).data;
  return { ...salon, wait, list };
}

test('a cancellation makes someone fit, and booking her takes her off the list', async () => {
  const salon = await withList();
  const { api, locationId, wait, list } = salon;
  const taken = await salon.book(tuesday('10:00'));
  const [first, second] = [await wait({ notes: 'Short hair' }), await wait()];
  expect(await api.waitingList.count({ locationId })).toEqual({ waiting: 2, fitting: 0 });

  await api.appointments.cancel(taken);
  const fit = { start: tuesday('10:00'), employeeId: salon.employee.id };
  expect(await list()).toMatchObject([
    { id: first.id, fits: [fit] },
    { id: second.id, fits: [fit] },
  ]);
  expect(await api.waitingList.book({ id: first.id, ...fit })).toMatchObject({
    start: fit.start,
    customerId: salon.customer.id,
    notes: 'Short hair',
  });
  expect((await refusal(api.waitingList.book({ id: second.id, ...fit }))).code).toBe(
    'SLOT_UNAVAILABLE',
  );
  expect(await list()).toMatchObject([{ id: second.id, fits: [] }]);
});

test('adding someone who already waits for the service takes a confirmation', async () => {
  const { wait, list, addService } = await withList();
  const warned = { allowDuplicate: undefined };
  await wait(warned);
  expect((await refusal(wait({ ...warned, times: [] }))).code).toBe('ALREADY_WAITING');
  await wait({ ...warned, serviceId: (await addService()).id });
  await wait({ allowDuplicate: true });
  expect(await list()).toHaveLength(3);
});

test('two desks that book one entry at once make one appointment', async () => {
  const { api, wait, employee, locationId } = await withList();
  const { id } = await wait();
  await Promise.allSettled(
    ['10:00', '14:00'].map((time) =>
      api.waitingList.book({ id, start: tuesday(time), employeeId: employee.id }),
    ),
  );
  expect((await api.appointments.list({ locationId, from: day, to: day })).data).toHaveLength(1);
});

test('the whole service must lie in the accepted times, and those who fit come first', async () => {
  const { wait, list, api } = await withList();
  const tooShort = await wait({ times: [{ weekday: 2, start: '10:00', end: '10:29' }] });
  await wait({ times: [], fromDate: '2027-06-01', toDate: null });
  expect((await list()).map(({ fits }) => fits.map(({ start }) => start.slice(0, 16)))).toEqual([
    ['2027-06-01T09:00', '2027-06-01T09:30', '2027-06-01T10:00'],
    [],
  ]);
  expect(await list(api, { page: 2, rowsPerPage: 1, searchText: 'gyozo hair' })).toMatchObject([
    { id: tooShort.id },
  ]);
  expect(await list(api, { searchText: 'nobody' })).toEqual([]);
  await api.waitingList.update({ id: tooShort.id, times: [] });
  expect((await list())[0].id).toBe(tooShort.id);
});

test('a booking period lets only its own customers fit', async () => {
  const { api, wait, list, locationId, customer } = await withList();
  await wait({ customerId: (await api.customers.create({ name: 'Other' })).id });
  await wait();
  await api.bookingPeriods.create({
    name: 'Regulars',
    locationIds: [locationId],
    onlyDedicatedUsers: true,
    dedicatedUsers: [customer.id],
  });
  expect((await list()).map(({ customerName, fits }) => [customerName, fits.length])).toEqual([
    [customer.name, 1],
    ['Other', 0],
  ]);
});

test('an entry that can no longer fit says why', async () => {
  const { api, wait, list, service, setNow } = await withList();
  await wait();
  await api.services.update({ id: service.id, active: false });
  expect(await list()).toMatchObject([{ problem: 'notOffered', fits: [] }]);
  await api.services.update({ id: service.id, active: true });
  setNow(tuesday('10:01'));
  expect(await list()).toMatchObject([{ problem: null, fits: [] }]);
  setNow('2027-03-03T08:00:00Z');
  expect(await list()).toMatchObject([{ problem: 'expired' }]);
});

test('bad entries are refused with their cause', async () => {
  const { wait, ownerId, addService } = await withList();
  expect((await refusal(wait({ employeeId: ownerId }))).data.reason).toBe('otherEmployee');
  expect((await refusal(wait({ toDate: '2027-02-01' }))).fields.toDate.rule).toBe('pastDate');
  expect((await refusal(wait({ fromDate: '2027-04-01' }))).fields.toDate.rule).toBe(
    'endAfterStart',
  );
  const course = await addService({ occasions: 3 });
  expect((await refusal(wait({ serviceId: course.id }))).data.reason).toBe('occasions');
});

test('an own calendar shows only who could come to her, and contacts take their right', async () => {
  const salon = await withList();
  const { wait, list, ownerId, employee } = salon;
  const shared = await salon.addService({ employeeIds: [ownerId, employee.id] });
  const hidden = await wait({ serviceId: shared.id, employeeId: ownerId });
  await wait({ serviceId: (await salon.addService({ employeeIds: [ownerId] })).id });
  const anyone = await wait({ serviceId: shared.id });
  const { api } = await salon.signInWith(['calendar.view', 'calendar.edit', 'calendar.create'], {
    employeeId: employee.id,
    ownCalendarOnly: true,
  });
  expect(await list(api)).toMatchObject([
    {
      id: anyone.id,
      customerPhone: null,
      customerEmail: null,
      fits: [{ employeeId: employee.id }],
    },
  ]);
  expect((await list())[0].customerPhone).toBe('+36301234567');

  const start = tuesday('10:00');
  const codes = [];
  for (const call of [
    () => api.waitingList.get(hidden),
    () => api.waitingList.book({ id: hidden.id, start, employeeId: employee.id }),
    () => api.waitingList.book({ id: anyone.id, start, employeeId: ownerId }),
    () => api.waitingList.delete(anyone),
    () => wait({}, api),
  ])
    codes.push((await refusal(call())).code);
  expect(codes).toEqual(['NOT_FOUND', 'NOT_FOUND', 'FORBIDDEN', 'FORBIDDEN', 'FORBIDDEN']);
  await api.waitingList.book({ id: anyone.id, start, employeeId: employee.id });
  expect(await list(api)).toEqual([]);
});

test('entries follow deletions', async () => {
  const { api, wait, list, employee, addService } = await withList();
  const kept = await wait({ employeeId: employee.id });
  const [customer, service] = [await api.customers.create({ name: 'Other' }), await addService()];
  await wait({ customerId: customer.id });
  await wait({ serviceId: service.id });
  await api.customers.delete(customer);
  await api.services.delete(service);
  await api.employees.delete(employee);
  expect(await list()).toMatchObject([{ id: kept.id, employeeId: null }]);
});
