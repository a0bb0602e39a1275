import { expect, test } from 'vitest';
import { withoutStranding } from '#organisation/locations/server/without-stranding.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { everyDay } from '#test/support/samples.ts';

const closingDays = [{ date: '2027-03-02' }];

test.each([
  { closingDays },
  { openingHours: everyDay('09:00', '16:15') },
  { specialHours: [{ date: '2027-03-02', periods: [{ start: '09:00', end: '12:00' }] }] },
  { timeZone: 'Europe/Bucharest' },
])('%j lists what it strands, and is saved only when insisted on', async (change) => {
  const { api, book, locationId: id } = await createSalon();
  await book('2027-03-03T10:00:00+01:00');
  const late = await book(tuesday('16:00'));
  await api.appointments.cancel(await book(tuesday('16:30')));
  const before = await api.locations.get({ id });

  expect(await refusal(api.locations.update({ id, ...change }))).toMatchObject({
    code: 'STRANDS_BOOKINGS',
    data: { total: 1, appointments: [{ id: late.id, customerName: 'Szűcs Győző' }] },
  });
  expect(await api.locations.get({ id })).toEqual(before);
  expect(await api.locations.update({ id, ...change, keepStranded: true })).toMatchObject(change);
  expect((await api.appointments.get(late)).status).toBe('active');
});

test('what was stranded before, or is over, stops nothing', async () => {
  const { api, book, setNow, locationId: id } = await createSalon();
  await book('2027-03-01T09:00:00+01:00');
  await book(tuesday('09:00'));
  const far = await book('2027-11-30T16:00:00+01:00');
  await api.locations.update({ id, closingDays, keepStranded: true });
  setNow('2027-03-01T11:00:00Z');
  await api.locations.update({ id, openingHours: everyDay('10:00', '17:00') });
  const { data } = await refusal(
    api.locations.update({ id, openingHours: everyDay('10:00', '16:00') }),
  );
  expect(data.appointments).toMatchObject([{ id: far.id }]);
});

test('someone who may not see the calendar learns only the number', async () => {
  const salon = await createSalon();
  await salon.book(tuesday('10:00'));
  const { api } = await salon.signInWith(['locations.view', 'locations.edit']);
  const { data } = await refusal(api.locations.update({ id: salon.locationId, closingDays }));
  expect(data).toEqual({ total: 1, appointments: [] });
});

test('an employee’s day off strands her bookings', async () => {
  const { book, inScope, employee } = await createSalon();
  await book(tuesday('10:00'));
  const dayOff = inScope((scope) =>
    withoutStranding(scope, { employeeId: employee.id }, false, () =>
      scope.db
        .insertInto('employeeSpecialHours')
        .values({ employeeId: employee.id, date: '2027-03-02' })
        .execute(),
    ),
  );
  expect(await refusal(dayOff)).toMatchObject({ code: 'STRANDS_BOOKINGS', data: { total: 1 } });
});
