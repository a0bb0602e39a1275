import { expect, test } from 'vitest';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { everyDay, place } from '#test/support/samples.ts';
import { todayAt } from './today.ts';

test('setup works once', async () => {
  const { api } = await createSalon();
  const again = {
    defaultCurrency: 'eur',
    defaultLanguage: 'en-US',
    baseVat: 0,
    location: { ...place, openingHours: everyDay('09:00', '10:00') },
  };
  expect((await refusal(api.setup.complete(again))).code).toBe('SETUP_ALREADY_DONE');
  expect(await api.company.get()).toMatchObject({ defaultCurrency: 'huf', firstSettings: false });
  expect((await api.locations.list({})).totalCount).toBe(1);
});

test.each([
  [
    { openingHours: [{ weekday: 1, start: '10:00', end: '09:00' }] },
    'openingHours.0.end',
    'endAfterStart',
  ],
  [
    {
      openingHours: [
        { weekday: 1, start: '09:00', end: '12:00' },
        { weekday: 1, start: '11:00', end: '13:00' },
      ],
    },
    'openingHours.1.start',
    'overlap',
  ],
  [
    { openingHours: [{ weekday: 8, start: '09:00', end: '12:00' }] },
    'openingHours.0.weekday',
    'tooBig',
  ],
  [{ closingDays: [{ date: '2027-02-28' }] }, 'closingDays.0.date', 'pastDate'],
  [
    { closingDays: [{ date: '2027-04-01' }, { date: '2027-04-01' }] },
    'closingDays.1.date',
    'repeatedDate',
  ],
  [{ timeZone: 'Budapest' }, 'timeZone', 'timeZone'],
  [{ phone: '12' }, 'phone', 'phone'],
])('%j names its fault and changes nothing', async (fields, path, rule) => {
  const { api, locationId: id } = await createSalon();
  const before = await api.locations.get({ id });
  expect(
    (await refusal(api.locations.update({ id, name: 'Changed', ...fields }))).fields,
  ).toMatchObject({ [path]: { rule } });
  expect(await api.locations.get({ id })).toEqual(before);
});

test('a location is deleted only when nothing depends on it', async () => {
  const salon = await createSalon();
  const remove = () => salon.api.locations.delete({ id: salon.locationId });
  expect((await refusal(remove())).code).toBe('LAST_LOCATION');
  const second = await salon.addLocation();
  const booked = await salon.book(tuesday('10:00'));
  expect(await refusal(remove())).toMatchObject({
    code: 'HAS_FUTURE_BOOKINGS',
    data: { appointments: [{ id: booked.id }] },
  });
  await salon.api.appointments.cancel(booked);
  expect(await refusal(remove())).toMatchObject({
    code: 'LOCATION_HAS_EMPLOYEES',
    data: { names: 'Anna, Olga Owner' },
  });
  for (const id of [salon.ownerId, salon.employee.id])
    await salon.api.employees.update({ id, baseLocationId: second.id });
  await remove();
  expect((await salon.api.locations.lookup()).data.map(({ id }) => id)).toEqual([second.id]);
});

test('a deleted location does not set the company’s clock', async () => {
  const { api, addLocation, employee, ownerId, locationId, inScope, setNow } = await createSalon();
  setNow('2027-03-01T20:00:00Z');
  const tokyo = await addLocation({ timeZone: 'Asia/Tokyo' });
  expect(await inScope(todayAt)).toBe('2027-03-01');
  for (const id of [employee.id, ownerId])
    await api.employees.update({ id, baseLocationId: tokyo.id });
  await api.locations.delete({ id: locationId });
  expect(await inScope(todayAt)).toBe('2027-03-02');
});
