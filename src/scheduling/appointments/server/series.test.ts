import { expect, test } from 'vitest';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { everyDay } from '#test/support/samples.ts';

async function withSeries(options) {
  const salon = await createSalon(options);
  const visit = {
    locationId: salon.locationId,
    customerId: salon.customer.id,
    start: tuesday('10:00'),
    items: [{ serviceId: salon.service.id, employeeId: salon.employee.id }],
  };
  const booked = async () =>
    (
      await salon.api.appointments.ofCustomer({
        id: salon.customer.id,
        period: 'all',
        statuses: ['active'],
      })
    ).data
      .map(({ start }) => start.slice(5, 16))
      .toReversed();
  return { ...salon, visit, booked };
}

test('weekly at 18:00 from 19 October 2027, booked from Dubai, is 16:00Z, 16:00Z and 17:00Z', async () => {
  const { api, visit } = await withSeries({
    location: { openingHours: everyDay('09:00', '20:00') },
  });
  const { data } = await api.appointments.createSeries({
    ...visit,
    start: '2027-10-19T20:00:00+04:00',
    repeat: { unit: 'week', count: 3 },
  });
  expect(data.map(({ start }) => new Date(start).toISOString())).toEqual([
    '2027-10-19T16:00:00.000Z',
    '2027-10-26T16:00:00.000Z',
    '2027-11-02T17:00:00.000Z',
  ]);
  expect(data[2]).toMatchObject({
    occasionNumber: 3,
    totalOccasions: 3,
    seriesId: data[0].seriesId,
  });
});

test('monthly from the 31st takes a short month’s last day', async () => {
  const { api, visit, booked } = await withSeries();
  await api.appointments.createSeries({
    ...visit,
    start: '2027-03-31T10:00:00+02:00',
    repeat: { unit: 'month', count: 3 },
  });
  expect(await booked()).toEqual(['03-31T10:00', '04-30T10:00', '05-31T10:00']);
});

test('a preview shows the clashing dates and books nothing, and saving is all or none', async () => {
  const { api, visit, book, booked, locationId } = await withSeries();
  await book('2027-03-09T10:15:00+01:00');
  await api.locations.update({ id: locationId, closingDays: [{ date: '2027-03-16' }] });
  const series = { ...visit, repeat: { unit: 'week', count: 4 } };
  expect((await api.appointments.previewSeries(series)).data.map(({ problem }) => problem)).toEqual(
    [null, 'taken', 'outsideHours', null],
  );
  expect((await refusal(api.appointments.createSeries(series))).data.start).toBe(
    '2027-03-09T10:00:00+01:00',
  );
  expect(
    (await api.appointments.previewSeries({ ...visit, starts: [visit.start, visit.start] })).data[1]
      .problem,
  ).toBe('taken');
  expect(await booked()).toEqual(['03-09T10:15']);
});

test('this and the remaining occasions move together, over their own dates and a clock change', async () => {
  const { api, visit, booked } = await withSeries();
  const { data } = await api.appointments.createSeries({
    ...visit,
    repeat: { unit: 'week', count: 4 },
  });
  await api.appointments.update({
    id: data[1].id,
    start: '2027-03-16T10:00:00+01:00',
    reach: 'remaining',
  });
  expect(await booked()).toEqual(['03-02T10:00', '03-16T10:00', '03-23T10:00', '03-30T10:00']);
  await api.appointments.update({ id: data[0].id, start: tuesday('12:00') });
  await api.appointments.cancel({ id: data[2].id, reach: 'remaining' });
  expect(await booked()).toEqual(['03-02T12:00', '03-16T10:00']);
});

test('a multi-occasion service is booked whole, and its price follows the payment schedule', async () => {
  const { api, visit, addService, employee, bookOnline } = await withSeries();
  const { id: serviceId } = await addService({
    occasions: 3,
    prices: { basic: 3_000_000 },
    paymentSchedule: { type: 'percentage', shares: [50, 0, 50] },
  });
  const course = { ...visit, items: [{ serviceId, employeeId: employee.id }] };
  expect((await refusal(api.appointments.create(course))).data).toMatchObject({
    reason: 'occasions',
    occasions: 3,
  });
  expect((await refusal(bookOnline(visit.start, { items: course.items }))).code).toBe(
    'NOT_BOOKABLE',
  );
  const { data } = await api.appointments.createSeries({
    ...course,
    repeat: { unit: 'day', count: 3 },
  });
  expect(data.map(({ items }) => items[0].price)).toEqual([1_500_000, 0, 1_500_000]);
});

test('“this and all later ones” goes by date, after a move past the others', async () => {
  const { api, locationId, customer, service, employee } = await createSalon();
  const { data } = await api.appointments.createSeries({
    locationId,
    customerId: customer.id,
    start: tuesday('10:00'),
    items: [{ serviceId: service.id, employeeId: employee.id }],
    repeat: { unit: 'day', count: 3 },
  });
  await api.appointments.update({ id: data[0].id, start: '2027-03-03T15:00:00+01:00' });
  await api.appointments.cancel({ id: data[0].id, reach: 'remaining' });
  const statuses = await Promise.all(
    data.map(async ({ id }) => (await api.appointments.get({ id })).status),
  );
  expect(statuses).toEqual(['cancelled', 'active', 'cancelled']);
});

test('later occasions take only what was changed, and keep their stand-in and their extra service', async () => {
  const { api, visit, service, employee, addEmployee, addService } = await withSeries();
  const bea = await addEmployee();
  await api.services.update({ id: service.id, employeeIds: [employee.id, bea.id] });
  const colour = await addService({ name: 'Colour' });
  const wash = await addService({ name: 'Wash' });
  const { data } = await api.appointments.createSeries({
    ...visit,
    repeat: { unit: 'week', count: 3 },
  });
  const [[first], [second], [third]] = data.map(({ items }) => items);
  const withAnna = ({ id }) => ({ serviceId: id, employeeId: employee.id });
  await api.appointments.update({ id: data[1].id, items: [{ ...second, employeeId: bea.id }] });
  await api.appointments.update({ id: data[2].id, items: [withAnna(colour), third] });
  const laterAfter = async (changes) => {
    await api.appointments.update({ id: data[0].id, reach: 'remaining', ...changes });
    const later = await Promise.all(data.slice(1).map((date) => api.appointments.get(date)));
    return later.map(({ items }) =>
      items.map((item) => `${item.serviceName} ${item.employeeName} ${item.durationMinutes}`),
    );
  };

  expect(await laterAfter({ start: tuesday('11:00'), items: [first] })).toEqual([
    ['Haircut Bea 30'],
    ['Colour Anna 30', 'Haircut Anna 30'],
  ]);
  const longer = { ...first, durationMinutes: 45 };
  expect(await laterAfter({ items: [withAnna(wash), longer, withAnna(colour)] })).toEqual([
    ['Wash Anna 30', 'Haircut Bea 45', 'Colour Anna 30'],
    ['Wash Anna 30', 'Haircut Anna 45', 'Colour Anna 30'],
  ]);
  expect(await laterAfter({ items: [longer] })).toEqual([['Haircut Bea 45'], ['Haircut Anna 45']]);
});

test('an edit gives each occasion its share of the new price, and adds no lone occasion', async () => {
  const { api, visit, addService, employee, book } = await withSeries();
  const { id: serviceId } = await addService({
    occasions: 3,
    prices: { basic: 3_000_000, vip: 4_000_000 },
    paymentSchedule: { type: 'percentage', shares: [50, 0, 50] },
  });
  const items = [{ serviceId, employeeId: employee.id }];
  const { data } = await api.appointments.createSeries({
    ...visit,
    items,
    repeat: { unit: 'day', count: 3 },
  });
  await api.appointments.update({
    id: data[0].id,
    items: [{ ...data[0].items[0], priceType: 'vip' }],
    reach: 'remaining',
  });
  const edited = await Promise.all(data.map((date) => api.appointments.get(date)));
  expect(edited.map((date) => date.items[0].price)).toEqual([2_000_000, 0, 2_000_000]);

  const { id } = await book(tuesday('14:00'));
  expect((await refusal(api.appointments.update({ id, items }))).data.reason).toBe('occasions');
});
