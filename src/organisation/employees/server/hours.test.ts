import { expect, test } from 'vitest';
import { createSalon, refusal } from '#test/support/salon.ts';

async function salonWithHours() {
  const salon = await createSalon();
  const { api, locationId, employee } = salon;
  return {
    ...salon,
    tuesdays: (start, end, place = locationId) => [{ weekday: 2, start, end, locationId: place }],
    change: (fields) => api.employees.update({ id: employee.id, ...fields }),
    async hoursOn(...dates) {
      const hours = [];
      for (const date of dates) {
        const { data } = await api.availability.workingDays({ locationId, from: date, to: date });
        const day = data.find(({ employeeId }) => employeeId === employee.id);
        hours.push(day?.workPeriods.map(({ start, end }) => `${start}-${end}`).join() ?? '');
      }
      return hours;
    },
  };
}

test('weeks alternate from Monday to Sunday, also across a year of 53 weeks', async () => {
  const { change, tuesdays, hoursOn, locationId } = await salonWithHours();
  const sunday = { weekday: 7, start: '10:00', end: '11:00', locationId };
  await change({
    workingHours: tuesdays('09:00', '12:00'),
    alternateHours: [...tuesdays('13:00', '17:00'), sunday],
  });
  const [early, late] = ['09:00-12:00', '13:00-17:00'];
  expect(await hoursOn('2027-03-02', '2027-03-09', '2027-03-16')).toEqual([early, late, early]);
  expect(await hoursOn('2027-03-07', '2027-03-14')).toEqual(['', '10:00-11:00']);
  expect(await hoursOn('2032-12-28', '2033-01-04')).toEqual([early, late]);

  await change({ alternateHours: [] });
  expect(await hoursOn('2027-03-02', '2027-03-09')).toEqual([early, '']);
  await change({ alternateHours: null });
  expect(await hoursOn('2027-03-09')).toEqual([early]);
});

test('new hours take over on their date, under special hours, and the past stays', async () => {
  const { change, tuesdays, hoursOn, setNow, slots } = await salonWithHours();
  const later = tuesdays('14:00', '15:00');
  await change({
    upcomingHours: [{ date: '2027-03-09', workingHours: later, alternateHours: null }],
    specialHours: [{ date: '2027-03-16', periods: [] }],
  });
  await change({ workingHours: tuesdays('10:00', '11:00') });
  expect(await hoursOn('2027-02-23', '2027-03-02', '2027-03-09', '2027-03-16')).toEqual([
    '09:00-17:00',
    '10:00-11:00',
    '14:00-15:00',
    '',
  ]);
  expect(await slots('2027-03-09')).toHaveLength(3);

  setNow('2027-03-10T08:00:00Z');
  expect(await change({ upcomingHours: [] })).toMatchObject({
    workingHours: later,
    upcomingHours: [],
  });
  await change({ workingHours: null });
  expect(await hoursOn('2027-03-02', '2027-03-09', '2027-03-23')).toEqual([
    '10:00-11:00',
    '14:00-15:00',
    '09:00-17:00',
  ]);
});

test('new hours need a later date of their own, and sound periods', async () => {
  const { change, tuesdays } = await salonWithHours();
  const plan = (date, alternateHours = null) => ({ date, workingHours: null, alternateHours });
  const problems = async (...upcomingHours) => (await refusal(change({ upcomingHours }))).fields;
  expect(await problems(plan('2027-03-01'))).toMatchObject({
    'upcomingHours.0.date': { rule: 'afterToday' },
  });
  expect(await problems(plan('2027-04-01'), plan('2027-04-01'))).toMatchObject({
    'upcomingHours.1.date': { rule: 'repeatedDate' },
  });
  expect(await problems(plan('2027-04-01', tuesdays('12:00', '11:00')))).toMatchObject({
    'upcomingHours.0.alternateHours.0.end': { rule: 'endAfterStart' },
  });
});

test('a location that she will only work at later is among her places', async () => {
  const { api, change, tuesdays, addLocation, employee, locationId } = await salonWithHours();
  const { id } = await addLocation();
  const alternateHours = tuesdays('09:00', '12:00', id);
  await change({ upcomingHours: [{ date: '2027-04-01', workingHours: null, alternateHours }] });
  const { data } = await api.employees.lookup();
  expect(data.find((option) => option.id === employee.id).locationIds).toEqual([locationId, id]);
});
