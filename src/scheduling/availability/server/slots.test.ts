import { expect, test } from 'vitest';
import { createSalon, refusal, timesOf, tuesday } from '#test/support/salon.ts';
import { everyDay } from '#test/support/samples.ts';

const day = '2027-03-02';

test('opening at 09:00 is 08:00Z on 27 March 2027 and 07:00Z on the 28th', async () => {
  const { slots } = await createSalon();
  expect((await slots('2027-03-27'))[0].start).toBe('2027-03-27T09:00:00+01:00');
  expect(new Date((await slots('2027-03-28'))[0].start).toISOString()).toBe(
    '2027-03-28T07:00:00.000Z',
  );
});

test('closed on Thursdays leaves Wednesdays and Fridays untouched', async () => {
  const { slots } = await createSalon({
    location: { openingHours: everyDay('09:00', '17:00').filter(({ weekday }) => weekday !== 4) },
  });
  const month = await slots('2027-03-02', { to: '2027-04-02' });
  const on = (weekday) =>
    month.filter(({ start }) => new Date(start.slice(0, 10)).getUTCDay() === weekday).length;
  expect([on(3), on(4), on(5)]).toEqual([5 * 31, 0, 5 * 31]);
});

test('open 21:00–24:00 offers 21:00, 22:00 and 23:00 for an hour', async () => {
  const { slots, addService } = await createSalon({
    location: { openingHours: everyDay('21:00', '24:00'), slotMinutes: 60 },
  });
  expect(
    timesOf(await slots(day, { serviceIds: (await addService({ durationMinutes: 60 })).id })),
  ).toEqual(['21:00', '22:00', '23:00']);
});

test('a night shift joins across midnight, and its visit shows on both days', async () => {
  const salon = await createSalon({
    location: {
      openingHours: [
        { weekday: 2, start: '23:00', end: '24:00' },
        { weekday: 3, start: '00:00', end: '00:30' },
      ],
    },
  });
  expect(timesOf(await salon.slots(day))).toEqual(['23:00', '23:15', '23:30', '23:45']);
  await salon.bookOnline(tuesday('23:45'));
  expect(
    (
      await salon.api.appointments.list({
        locationId: salon.locationId,
        from: '2027-03-03',
        to: '2027-03-03',
      })
    ).data,
  ).toHaveLength(1);
});

test('after 10:00–10:30 with a 15-minute buffer, 10:30 is refused and 10:45 accepted', async () => {
  const { book, bookOnline, addService, employee } = await createSalon();
  await book(tuesday('10:00'), {
    items: [
      { serviceId: (await addService({ bufferAfterMinutes: 15 })).id, employeeId: employee.id },
    ],
  });
  for (const attempt of [book, bookOnline])
    expect(await refusal(attempt(tuesday('10:30')))).toMatchObject({
      code: 'SLOT_UNAVAILABLE',
      data: { reason: 'taken' },
    });
  expect((await bookOnline(tuesday('10:45'))).start).toBe(tuesday('10:45'));
});

test('with buffers of 10 and 20, the nearest starts to a 12:00 booking are 11:00 and 13:00', async () => {
  const { book, slots, addService, employee } = await createSalon({ location: { slotMinutes: 5 } });
  const { id: serviceId } = await addService({ bufferBeforeMinutes: 10, bufferAfterMinutes: 20 });
  expect(
    (await book(tuesday('12:00'), { items: [{ serviceId, employeeId: employee.id }] })).end,
  ).toBe(tuesday('12:30'));
  const times = timesOf(await slots(day, { serviceIds: serviceId }));
  expect(times.filter((time) => time >= '11:00' && time <= '13:00')).toEqual(['11:00', '13:00']);
  expect([times[0], times.at(-1)]).toEqual(['09:00', '16:30']);
});

test('a booking at one location blocks the employee at the other', async () => {
  const salon = await createSalon();
  const { id: locationId } = await salon.addLocation();
  const both = [salon.locationId, locationId];
  await salon.api.employees.update({
    id: salon.employee.id,
    workingHours: both.map((id) => ({ weekday: 2, start: '10:00', end: '11:00', locationId: id })),
  });
  await salon.api.services.update({ id: salon.service.id, locationIds: both });
  await salon.book(tuesday('10:00'));
  expect(timesOf(await salon.slots(day, { locationId }))).toEqual(['10:30']);
  expect((await refusal(salon.book(tuesday('10:00'), { locationId }))).code).toBe(
    'SLOT_UNAVAILABLE',
  );
});

test('someone else fits into a processing gap', async () => {
  const { book, slots, addService, employee } = await createSalon();
  const colour = await addService({
    durationMinutes: 90,
    processing: { startsAfterMinutes: 30, minutes: 30 },
  });
  await book(tuesday('09:00'), { items: [{ serviceId: colour.id, employeeId: employee.id }] });
  expect(timesOf(await slots(day)).slice(0, 2)).toEqual(['09:30', '10:30']);
  expect((await book(tuesday('09:30'))).end).toBe(tuesday('10:00'));
});

test('services in a row drop the buffers between them, and may change hands', async () => {
  const salon = await createSalon({ location: { openingHours: everyDay('09:00', '10:30') } });
  const bea = await salon.addEmployee();
  const wash = await salon.addService({ bufferAfterMinutes: 30 });
  const nails = await salon.addService({ employeeIds: [bea.id] });
  const serviceIds = [wash.id, salon.service.id, nails.id];
  expect(await salon.slots(day, { serviceIds: serviceIds.join() })).toEqual([
    { start: tuesday('09:00'), employeeIds: [salon.employee.id] },
  ]);
  const visit = await salon.bookOnline(tuesday('09:00'), {
    items: serviceIds.map((serviceId) => ({ serviceId })),
  });
  expect(visit.items.map(({ employeeName }) => employeeName)).toEqual(['Anna', 'Anna', 'Bea']);
  expect(timesOf(await salon.slots(day))).toEqual(['10:00']);
});

test('special hours replace a date’s, and closing days and days off remove it', async () => {
  const { api, slots, locationId, employee } = await createSalon();
  await api.locations.update({
    id: locationId,
    specialHours: [{ date: day, periods: [{ start: '18:00', end: '18:45' }] }],
    closingDays: [{ date: '2027-03-03' }],
  });
  await api.employees.update({
    id: employee.id,
    specialHours: [
      { date: '2027-03-04', periods: [] },
      { date: '2027-03-05', periods: [{ start: '08:00', end: '09:30', locationId }] },
    ],
  });
  expect((await slots(day, { to: '2027-03-05' })).map(({ start }) => start.slice(8, 16))).toEqual([
    '02T18:00',
    '02T18:15',
    '05T09:00',
  ]);
});

test('notice, window and grid bind customers, and not staff', async () => {
  const { slots, book, bookOnline, setNow } = await createSalon({
    location: { bookingWindowDays: 1 },
  });
  setNow(tuesday('09:01'));
  const offered = await slots(day, { to: '2027-03-10' });
  expect([offered[0].start, offered.at(-1).start]).toEqual([
    tuesday('10:15'),
    '2027-03-03T16:30:00+01:00',
  ]);
  for (const [start, reason] of [
    [tuesday('10:00'), 'tooSoon'],
    ['2027-03-04T10:00:00+01:00', 'tooFar'],
    [tuesday('12:07'), 'offGrid'],
  ]) {
    expect((await refusal(bookOnline(start))).data).toEqual({ reason });
    expect((await book(start)).start).toBe(start);
  }
});

test('a query covers at most 62 days', async () => {
  const { slots } = await createSalon();
  expect(await slots('2027-03-01', { to: '2027-05-01' })).not.toHaveLength(0);
  expect((await refusal(slots('2027-03-01', { to: '2027-05-02' }))).fields.to.rule).toBe(
    'rangeTooLong',
  );
});
