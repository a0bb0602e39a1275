import { expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { refusal, timesOf, tuesday } from '#test/support/salon.ts';
import { everyDay } from '#test/support/samples.ts';

const course = { multiItems: true, countNr: 3 };
const spring = { from: '2027-03-01', to: '2027-04-30' };

test('each rule of an event names its field', async () => {
  const { api, event } = await createClass();
  const paid = { paymentType: 'paid', price: 1000 };
  for (const [field, changes] of [
    ['name', { name: ' ' }],
    ['locationIds', { locationIds: [] }],
    ['maxCustomer', { maxCustomer: -1 }],
    ['paymentDeadline', { paymentDeadline: -1 }],
    ['countNr', { multiItems: true, countNr: 1 }],
    ['price', { paymentType: 'prepaid' }],
    ['deposit', { ...paid, deposit: 1001 }],
    [
      'multiDedicatedPayments',
      { ...paid, ...course, multiDedicatedPayments: { type: 'percentage', shares: [50, 50] } },
    ],
    [
      'multiDedicatedPayments',
      { ...paid, ...course, multiDedicatedPayments: { type: 'fixed', shares: [500, 400, 0] } },
    ],
  ]) {
    const error = await refusal(api.events.update({ id: event.id, ...changes }));
    expect(Object.keys(error.fields)).toEqual([field]);
  }
  expect(await api.events.get(event)).toEqual(event);
});

test('a date holds its employee until it is cancelled, and a clash names it', async () => {
  const { api, book, slots, dates } = await createClass();
  expect(timesOf(await slots('2027-03-02'))).not.toContain('10:30');
  expect((await refusal(book(tuesday('10:30')))).data.appointments).toMatchObject([
    { customerName: 'Yoga' },
  ]);
  await api.occurrences.cancel(dates[0]);
  expect(timesOf(await slots('2027-03-02'))).toContain('10:30');
  expect(
    (await refusal(api.occurrences.update({ id: dates[0].id, start: tuesday('12:00') }))).code,
  ).toBe('OCCURRENCE_CLOSED');
});

test('a date holds its resources, which then cannot be deleted', async () => {
  const { api, event, dates, schedule, locationId, ownerId } = await createClass();
  const room = await api.resources.create({ name: 'Room', inUse: [{ locationId, quantity: 1 }] });
  await api.events.update({ id: event.id, resources: [{ resourceId: room.id, quantity: 1 }] });
  const [held] = await schedule(tuesday('13:00'));
  expect(held.resourceIds).toEqual([room.id]);
  expect((await refusal(schedule(tuesday('13:30'), { employeeId: ownerId }))).data).toMatchObject({
    reason: 'resource',
    name: 'Room',
  });
  expect((await refusal(api.resources.delete(room))).code).toBe('HAS_FUTURE_BOOKINGS');
  for (const date of [held, ...dates]) await api.occurrences.cancel(date);
  await api.resources.delete(room);
  expect((await api.events.get(event)).resources).toEqual([]);
});

test('a course takes exactly its number of dates, and a preview saves none', async () => {
  const { api, event, schedule, locationId, employee } = await createClass(course);
  expect((await refusal(schedule(tuesday('14:00')))).data.reason).toBe('occasions');
  const { data } = await api.occurrences.preview({
    eventId: event.id,
    locationId,
    employeeId: employee.id,
    start: tuesday('10:00'),
    repeat: { unit: 'day', count: 3 },
  });
  expect(data.map(({ problem }) => problem)).toEqual(['taken', null, null]);
  expect((await api.occurrences.ofEvent(event)).totalCount).toBe(3);
});

test('the remaining dates move on the wall clock, and are cancelled together', async () => {
  const { api, dates, locationId } = await createClass({ ...course, countNr: 5 });
  const starts = async () =>
    (await api.occurrences.list({ locationId, ...spring })).data.map(({ start }) => start.slice(5));
  const move = {
    id: dates[3].id,
    start: '2027-03-24T11:00:00+01:00',
    reach: 'remaining',
    version: 1,
  };
  await api.occurrences.update(move);
  expect((await starts()).slice(2)).toEqual([
    '03-16T10:00:00+01:00',
    '03-24T11:00:00+01:00',
    '03-31T11:00:00+02:00',
  ]);
  expect((await refusal(api.occurrences.update(move))).code).toBe('STALE_RECORD');
  await api.occurrences.cancel({ id: dates[1].id, reach: 'remaining' });
  expect(await starts()).toEqual(['03-02T10:00:00+01:00']);
});

test('what an upcoming date needs cannot be deleted', async () => {
  const { api, event, dates, employee, customer, join, addLocation, addEmployee, schedule } =
    await createClass();
  const second = await addLocation();
  await api.events.update({ id: event.id, locationIds: [...event.locationIds, second.id] });
  const [far] = await schedule(tuesday('14:00'), {
    locationId: second.id,
    employeeId: (await addEmployee()).id,
    overbook: true,
  });
  await join(customer);
  const deletions = [
    () => api.events.delete(event),
    () => api.employees.delete(employee),
    () => api.customers.delete(customer),
    () => api.locations.delete(second),
  ];
  for (const remove of deletions)
    expect((await refusal(remove())).data.appointments[0].customerName).toBe('Yoga');
  for (const date of [...dates, far]) await api.occurrences.cancel(date);
  for (const remove of deletions) expect(await remove()).toEqual({ ok: true });
  expect((await api.occurrences.participants(dates[0])).data).toMatchObject([
    { name: customer.name },
  ]);
});

test('someone confined to her own calendar sees and schedules only her own dates', async () => {
  const { signInWith, event, dates, locationId, employee } = await createClass();
  const { api, id } = await signInWith(['calendar.view', 'calendar.create', 'calendar.edit'], {
    ownCalendarOnly: true,
  });
  const date = { eventId: event.id, locationId, start: tuesday('14:00') };
  expect((await refusal(api.occurrences.participants(dates[0]))).code).toBe('NOT_FOUND');
  expect((await refusal(api.occurrences.create({ ...date, employeeId: employee.id }))).code).toBe(
    'FORBIDDEN',
  );
  const { data } = await api.occurrences.create({ ...date, employeeId: id });
  expect((await api.occurrences.list({ locationId, ...spring })).data).toEqual(data);
});

test('new hours that leave a date outside them must be confirmed', async () => {
  const { api, locationId } = await createClass();
  const change = { id: locationId, openingHours: everyDay('12:00', '17:00') };
  expect(await refusal(api.locations.update(change))).toMatchObject({
    code: 'STRANDS_BOOKINGS',
    data: { total: 1, appointments: [{ customerName: 'Yoga' }] },
  });
  await api.locations.update({ ...change, keepStranded: true });
  await api.locations.update({ id: locationId, openingHours: everyDay('13:00', '17:00') });
});

test('dates that are already scheduled follow the event’s resources', async () => {
  const { api, event, dates, locationId } = await createClass();
  const room = await api.resources.create({ name: 'Room', inUse: [{ locationId, quantity: 1 }] });
  await api.events.update({ id: event.id, resources: [{ resourceId: room.id, quantity: 1 }] });
  expect((await api.occurrences.get(dates[0])).resourceIds).toEqual([room.id]);
  await api.events.update({ id: event.id, resources: [] });
  expect((await api.occurrences.get(dates[0])).resourceIds).toEqual([]);
});

test('“all later dates” goes by date, after a move past the others', async () => {
  const { api, dates } = await createClass(course);
  await api.occurrences.update({ id: dates[0].id, start: '2027-03-10T10:00:00+01:00' });
  await api.occurrences.cancel({ id: dates[0].id, reach: 'remaining' });
  const now = await Promise.all(dates.map((date) => api.occurrences.get(date)));
  expect(now.map(({ status }) => status)).toEqual(['cancelled', 'active', 'cancelled']);
});

test('a clash names no customer to someone who may not see the calendar', async () => {
  const { book, signInWith, event, locationId, employee } = await createClass();
  const start = tuesday('14:00');
  await book(start);
  const { api } = await signInWith(['events.view', 'events.edit']);
  const { data } = await refusal(
    api.occurrences.create({ eventId: event.id, locationId, employeeId: employee.id, start }),
  );
  expect(data).toEqual({ reason: 'taken' });
});

test('the dates that would be short of a resource are counted and listed with the visits', async () => {
  const { api, event, service, customer, locationId, book, signInWith } = await createClass(course);
  const room = await api.resources.create({ name: 'Room', inUse: [{ locationId, quantity: 1 }] });
  const resources = [{ resourceId: room.id, quantity: 1 }];
  await api.events.update({ id: event.id, resources });
  await api.services.update({ id: service.id, resources });
  await book(tuesday('14:00'));
  const shortageFor = async (caller) =>
    (await refusal(caller.resources.update({ id: room.id, active: false }))).data;

  const { total, appointments } = await shortageFor(api);
  expect([total, appointments[0].start]).toEqual([4, tuesday('10:00')]);
  expect(appointments.map(({ customerName }) => customerName)).toEqual([
    'Yoga',
    customer.name,
    'Yoga',
    'Yoga',
  ]);
  for (const colleague of [
    await signInWith(['resources.edit']),
    await signInWith(['resources.edit', 'calendar.view'], { ownCalendarOnly: true }),
  ])
    expect(await shortageFor(colleague.api)).toMatchObject({ total: 4, appointments: [] });
});
