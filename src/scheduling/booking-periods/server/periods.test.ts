import { expect, test } from 'vitest';
import { createSalon, refusal, timesOf, tuesday } from '#test/support/salon.ts';

const day = '2027-03-02';

/** A salon with a period on Tuesdays from 10:00 to 12:00. */
async function withPeriod(fields = () => ({})) {
  const salon = await createSalon();
  const period = await salon.api.bookingPeriods.create({
    name: 'Mornings',
    locationIds: [salon.locationId],
    times: [{ weekday: 2, start: '10:00', end: '12:00' }],
    ...fields(salon),
  });
  const change = (changes) => salon.api.bookingPeriods.update({ id: period.id, ...changes });
  const offers = async (time, date = day) => timesOf(await salon.slots(date)).includes(time);
  return { ...salon, period, change, offers };
}

const outcome = (call) =>
  call.then(
    () => 'booked',
    (error) => error.data.reason,
  );

test.each([
  [{}, true, 'booked', 'booked'],
  [{ bookable: false }, false, 'notOnline', 'booked'],
  [{ adminAccessOnly: true }, false, 'notOnline', 'booked'],
  [{ onlyRegisteredCustomers: true }, false, 'notOnline', 'booked'],
  [{ hidden: true }, false, 'booked', 'booked'],
  [{ onlyDedicatedServices: true }, false, 'notOnline', 'period'],
  [{ onlyDedicatedUsers: true }, false, 'notOnline', 'period'],
  [{ onlyDedicatedUsers: true, active: false }, true, 'booked', 'booked'],
])('%j: offered %s, online %s, at the desk %s', async (flags, ...expected) => {
  const salon = await withPeriod(() => flags);
  expect([
    await salon.offers('10:00'),
    await outcome(salon.bookOnline(tuesday('10:00'))),
    await outcome(salon.book(tuesday('11:00'))),
  ]).toEqual(expected);
});

test('a hidden period’s times are offered by its link, which lifts nothing else', async () => {
  const { period, slots, change } = await withPeriod(() => ({ hidden: true }));
  const offers = async (id) => timesOf(await slots(day, { period: id })).includes('10:00');
  expect([await offers(period.id), await offers('another')]).toEqual([true, false]);
  await change({ onlyRegisteredCustomers: true });
  expect(await offers(period.id)).toBe(false);
});

test('it binds only its own times, dates, employees and locations', async () => {
  const salon = await withPeriod(() => ({ bookable: false }));
  const { change, offers } = salon;
  expect(timesOf(await salon.slots(day)).slice(0, 4)).toEqual(['09:00', '09:15', '09:30', '12:00']);
  expect(await offers('10:00', '2027-03-03')).toBe(true);
  await change({ fromDate: '2027-03-09', toDate: '2027-03-30' });
  const tuesdays = [];
  // The clocks change on 28 March.
  for (const date of [day, '2027-03-09', '2027-03-30', '2027-04-06'])
    tuesdays.push([await offers('11:30', date), await offers('12:00', date)]);
  expect(tuesdays).toEqual([
    [true, true],
    [false, true],
    [false, true],
    [true, true],
  ]);

  await change({ fromDate: day, toDate: day, times: [] });
  expect(await salon.slots(day)).toEqual([]);
  await change({ employeeIds: [salon.ownerId] });
  expect(await offers('10:00')).toBe(true);
  await change({ employeeIds: [], locationIds: [(await salon.addLocation()).id] });
  expect(await offers('10:00')).toBe(true);
});

test('dedicated customers and services bind bookings, moves, series and free times, until staff overbook', async () => {
  const salon = await withPeriod(({ customer, service }) => ({
    onlyDedicatedUsers: true,
    dedicatedUsers: [customer.id],
    onlyDedicatedServices: true,
    dedicatedServices: [service.id],
  }));
  const { api, locationId } = salon;
  const { id: customerId } = await api.customers.create({ name: 'Other' });
  const items = [{ serviceId: salon.service.id, employeeId: salon.employee.id }];
  const firstFree = async (id) =>
    (
      await api.availability.freeTimes({
        locationId,
        items,
        customerId: id,
        from: tuesday('10:00'),
      })
    ).data[0].start;
  expect([await firstFree(salon.customer.id), await firstFree(customerId)]).toEqual([
    tuesday('10:00'),
    tuesday('12:00'),
  ]);

  const otherService = [{ ...items[0], serviceId: (await salon.addService({ name: 'Dye' })).id }];
  expect((await refusal(salon.book(tuesday('10:00'), { items: otherService }))).data).toMatchObject(
    { reason: 'period', name: 'Mornings' },
  );
  const { id } = await salon.book(tuesday('09:00'), { customerId });
  expect(await outcome(api.appointments.update({ id, start: tuesday('09:45') }))).toBe('period');
  const preview = await api.appointments.previewSeries({
    locationId,
    customerId,
    items,
    start: tuesday('11:00'),
    repeat: { unit: 'day', count: 2 },
  });
  expect(preview.data.map(({ problem }) => problem)).toEqual(['period', null]);
  expect((await salon.book(tuesday('10:00'))).overbooked).toBe(false);
  expect((await salon.book(tuesday('11:00'), { customerId, overbook: true })).overbooked).toBe(
    true,
  );
});

test('a guest who types a dedicated customer’s details is refused, and is not told the period’s name', async () => {
  const salon = await withPeriod(({ customer }) => ({
    onlyDedicatedUsers: true,
    dedicatedUsers: [customer.id],
  }));
  const { name, email } = salon.customer;
  const { data } = await refusal(salon.bookOnline(tuesday('10:00'), { customer: { name, email } }));
  expect(data).toEqual({ reason: 'notOnline' });
});

test('bad input names its field, and a stale edit is refused', async () => {
  const { api, change } = await withPeriod(() => ({ fromDate: '2027-04-01' }));
  const fieldsOf = async (call) => Object.keys((await refusal(call)).fields);
  expect(await fieldsOf(api.bookingPeriods.create({ name: ' ', locationIds: [] }))).toEqual([
    'name',
    'locationIds',
  ]);
  expect(await fieldsOf(change({ toDate: '2027-03-31' }))).toEqual(['toDate']);
  expect(await fieldsOf(change({ times: [{ weekday: 1, start: '10:00', end: '09:00' }] }))).toEqual(
    ['times.0.end'],
  );
  expect((await refusal(change({ name: 'New', expected: { name: 'Old' } }))).code).toBe(
    'STALE_RECORD',
  );
});

test('what is deleted leaves the period, which never widens to everyone', async () => {
  const salon = await withPeriod(({ customer, service, employee }) => ({
    employeeIds: [employee.id],
    dedicatedUsers: [customer.id],
    dedicatedServices: [service.id],
  }));
  const { api, period, locationId } = salon;
  const second = await salon.addLocation();
  await salon.change({ locationIds: [locationId, second.id] });
  await api.locations.delete(second);
  await api.customers.delete(salon.customer);
  await api.services.delete(salon.service);
  expect(await api.bookingPeriods.get(period)).toMatchObject({
    active: true,
    locationIds: [locationId],
    dedicatedUsers: [],
    dedicatedServices: [],
  });
  await api.employees.delete(salon.employee);
  expect(await api.bookingPeriods.get(period)).toMatchObject({ active: false, employeeIds: [] });
  await api.bookingPeriods.delete(period);
  expect((await api.bookingPeriods.list({})).totalCount).toBe(0);
});

test('the form’s customer search gives names alone', async () => {
  const salon = await createSalon();
  const { api } = await salon.signInWith([
    'sessions.view',
    'sessions.edit',
    'customers.contactDetails',
  ]);
  expect((await api.bookingPeriods.customers({ searchText: 'szucs' })).data).toEqual([
    { id: salon.customer.id, name: 'Szűcs Győző' },
  ]);
});

test('a visit in dedicated time cannot be handed to someone else without a confirmation', async () => {
  const salon = await withPeriod(({ customer }) => ({
    onlyDedicatedUsers: true,
    dedicatedUsers: [customer.id],
  }));
  const { id } = await salon.book(tuesday('10:00'));
  const swap = { id, customerId: null, guestName: 'Someone' };
  expect(await outcome(salon.api.appointments.update(swap))).toBe('period');
  expect((await salon.api.appointments.update({ ...swap, overbook: true })).overbooked).toBe(true);
});

test('time that is kept for some services takes no class', async () => {
  const { api, locationId, employee, change } = await withPeriod(() => ({
    onlyDedicatedServices: true,
  }));
  const { id: eventId } = await api.events.create({
    name: 'Yoga',
    durationMinutes: 60,
    paymentType: 'free',
    locationIds: [locationId],
  });
  const schedule = () =>
    outcome(
      api.occurrences.create({
        eventId,
        locationId,
        employeeId: employee.id,
        start: tuesday('10:00'),
      }),
    );
  expect(await schedule()).toBe('period');
  expect((await api.availability.periodTimes({ locationId, from: day, to: day })).data).toEqual([
    { name: 'Mornings', start: tuesday('10:00'), end: tuesday('12:00'), employeeIds: [] },
  ]);
  await change({ onlyDedicatedServices: false, bookable: false });
  expect(await schedule()).toBe('booked');
});
