import { expect, test } from 'vitest';
import { createSalon, refusal } from '#test/support/salon.ts';
import { everyDay } from '#test/support/samples.ts';
import { card, forints, tillOf } from '#test/support/till.ts';
import { figuresOf, tableNames } from '../schemas.ts';

const week = { from: '2027-03-08', to: '2027-03-14', lapseDays: 7 };
const at = (day, time) => `2027-03-${day}T${time}:00+01:00`;

/**
 * Anna works Mondays and Tuesdays from 09:00 to 13:00, and Bea Mondays from 09:00 to 11:00.
 * A cut takes 30 minutes and costs 5,000 Ft, and a colour 60 minutes and 12,700 Ft.
 *
 * The week before                          The week
 * Mon 1 09:00 Anna Ada  cut, paid          Mon 8 09:00 Anna Ada   colour, paid with 2 shampoos and a tip
 * Mon 1 10:00 Anna Cili cut, paid          Mon 8 10:30 Anna Dora  colour, paid, reversed on Tuesday
 * Tue 2 09:00 Anna Eva  cut, missed        Mon 8 09:30 Bea  Gina  cut, booked online, paid
 * Tue 2 10:00 Anna Fanni cut, unpaid       Mon 8 10:00 Bea  Eva   cut, cancelled
 *                                          Tue 9 09:00 Anna Eva   cut, missed
 * Ada's visit of the 8th was booked        Tue 9 10:00 Anna a guest, cut, unpaid
 * before her first. Fanni's next, on the   Tue 9 11:00 Anna Dora  cut, booked as she paid on Monday
 * 22nd, was booked a week after she left.  Tue 9 12:00 Anna takes an hour's break
 */
async function fortnight() {
  const salon = tillOf(await createSalon());
  const { api, locationId, setNow, employee: anna, service: cut } = salon;
  const shift = (weekday, end) => ({ weekday, start: '09:00', end, locationId });
  await api.employees.update({ id: salon.ownerId, showInCalendar: false });
  await api.employees.update({ id: anna.id, workingHours: [shift(1, '13:00'), shift(2, '13:00')] });
  await api.employees.saveCommission({ id: anna.id, serviceCommission: 10, productCommission: 20 });
  const bea = await salon.addEmployee({ workingHours: [shift(1, '11:00')] });
  await api.services.update({ id: cut.id, employeeIds: [anna.id, bea.id] });
  const colour = await salon.addService({
    name: 'Colour',
    durationMinutes: 60,
    prices: { basic: forints(12_700) },
  });
  const shampoo = await salon.item(2540);
  const ids = {};
  for (const name of ['Ada', 'Cili', 'Dora', 'Eva', 'Fanni'])
    ids[name] = (await api.customers.create({ name })).id;
  const items = (service, employee) => [{ serviceId: service.id, employeeId: employee.id }];
  const book = (name, start, service = cut, employee = anna) =>
    salon.book(start, {
      customerId: ids[name],
      guestName: ids[name] ? undefined : name,
      items: items(service, employee),
    });
  const pay = (visit, service, amount, more = [], fields = {}) =>
    salon.sell([{ serviceId: service.id }, ...more], [card(amount)], {
      appointmentId: visit.id,
      ...fields,
    });

  const first = [await book('Ada', at('01', '09:00')), await book('Cili', at('01', '10:00'))];
  const missed = [await book('Eva', at('02', '09:00')), await book('Eva', at('09', '09:00'))];
  await book('Fanni', at('02', '10:00'));
  const [ada, dora] = [
    await book('Ada', at('08', '09:00'), colour),
    await book('Dora', at('08', '10:30'), colour),
  ];
  const gina = await salon.bookOnline(at('08', '09:30'), { items: items(cut, bea) });
  await api.appointments.cancel(await book('Eva', at('08', '10:00'), cut, bea));
  await book('Walk-in', at('09', '10:00'));
  await api.blocks.create({
    locationId,
    employeeId: anna.id,
    type: 'break',
    start: at('09', '12:00'),
    end: at('09', '13:00'),
  });

  setNow(at('01', '12:00'));
  for (const visit of first) await pay(visit, cut, 5000);
  setNow(at('08', '12:00'));
  await pay(ada, colour, 18_780, [{ ...shampoo, quantity: 2, employeeId: anna.id }], {
    tips: [{ amount: forints(1000), employeeId: anna.id }],
  });
  const mistake = await pay(dora, colour, 12_700);
  await pay(gina, cut, 5000);
  await book('Dora', at('09', '11:00'));
  setNow(at('09', '14:00'));
  await salon.storno(mistake);
  for (const visit of missed) await api.appointments.noShow(visit);
  await book('Fanni', at('22', '09:00'));
  // A gift card is no revenue yet, and the shampoo after it still makes this a sale.
  await salon.sell(
    [
      { giftCard: { name: 'Gift' }, unitPrice: forints(10_000) },
      { ...shampoo, employeeId: bea.id },
    ],
    [card(12_540)],
  );
  setNow(at('15', '08:00'));
  return { ...salon, anna, bea, colour, ids };
}

test('every figure equals what was worked out on paper, and leads to its rows', async () => {
  const { api, summary, anna, bea, colour, ids } = await fortnight();

  const revenue = await api.analytics.revenue(week);
  // 12,700 + 5,080 + 12,700 + 5,000 − 12,700 + 2,540, from three sales that stand.
  // Commission is on the net: 10% of 10,000 and 20% of 4,000. The week before, 10% of 3,937 twice.
  expect(revenue).toMatchObject({
    current: {
      revenue: forints(25_320),
      sales: 3,
      averageSale: forints(8440),
      tips: forints(1000),
      commission: forints(1800),
    },
    previous: {
      revenue: forints(10_000),
      sales: 2,
      averageSale: forints(5000),
      tips: 0,
      commission: forints(788),
    },
    services: [
      { name: 'Colour', revenue: forints(12_700), quantity: 1, previousRevenue: 0 },
      { name: 'Haircut', revenue: forints(5000), quantity: 1, previousRevenue: forints(10_000) },
    ],
    products: [{ name: 'Shampoo', revenue: forints(7620), quantity: 3 }],
    employees: [
      {
        name: 'Anna',
        revenue: forints(17_780),
        tips: forints(1000),
        commission: forints(1800),
        previousRevenue: forints(10_000),
      },
      { name: 'Bea', revenue: forints(7540), tips: 0, commission: 0 },
    ],
  });
  expect(revenue.time.map((day) => [day.revenue / 100, day.previousRevenue / 100])).toEqual([
    [35_480, 10_000],
    [-10_160, 0],
    ...Array(5).fill([0, 0]),
  ]);
  expect(await summary({ from: week.from, to: week.to })).toMatchObject({
    revenue: forints(25_320),
    sales: 3,
    tips: forints(1000),
  });

  expect(await api.analytics.visits(week)).toEqual({
    current: {
      booked: 7,
      visits: 5,
      cancelled: 1,
      noShows: 1,
      online: 1,
      cancellationRate: 14.3,
      noShowRate: 16.7,
      onlineShare: 14.3,
    },
    previous: {
      booked: 4,
      visits: 3,
      cancelled: 0,
      noShows: 1,
      online: 0,
      cancellationRate: 0,
      noShowRate: 25,
      onlineShare: 0,
    },
  });
  expect(await api.analytics.customers(week)).toEqual({
    current: {
      newCustomers: 2,
      returningCustomers: 1,
      customerVisits: 4,
      rebooked: 1,
      rebookingRate: 25,
      lapsed: 1,
    },
    previous: {
      newCustomers: 3,
      returningCustomers: 0,
      customerVisits: 3,
      rebooked: 1,
      rebookingRate: 33.3,
      lapsed: 0,
    },
  });

  const { heatMap, ...occupancy } = await api.analytics.occupancy(week);
  expect(occupancy).toMatchObject({
    current: { availableMinutes: 540, bookedMinutes: 210, rate: 38.9 },
    previous: { availableMinutes: 600, bookedMinutes: 90, rate: 15 },
    employees: [
      { name: 'Anna', availableMinutes: 420, bookedMinutes: 180, rate: 42.9, previousRate: 18.8 },
      { name: 'Bea', availableMinutes: 120, bookedMinutes: 30, rate: 25, previousRate: 0 },
    ],
  });
  expect(heatMap.map(({ weekday, hour, rate }) => `${weekday} ${hour} ${rate}`)).toEqual([
    '1 9 75',
    '1 10 25',
    '1 11 50',
    '1 12 0',
    '2 9 0',
    '2 10 50',
    '2 11 50',
  ]);

  const rows = async (figure, more) =>
    (await api.analytics.rows({ ...week, figure, ...more })).data;
  const amounts = async (...input) => (await rows(...input)).map(({ amount }) => amount / 100);
  const names = {};
  for (const figure of [...figuresOf.visits, ...figuresOf.customers])
    names[figure] = (await rows(figure)).map(({ name }) => name).join();
  expect(names).toEqual({
    visits: 'Dora,Walk-in,Dora,Gina Guest,Ada',
    cancelled: 'Eva',
    noShows: 'Eva',
    online: 'Gina Guest',
    newCustomers: 'Dora,Gina Guest',
    returningCustomers: 'Ada',
    rebooked: 'Dora',
    lapsed: 'Cili',
  });
  expect(await rows('lapsed')).toMatchObject([{ id: ids.Cili, date: at('01', '10:00') }]);
  expect(await amounts('revenue')).toEqual([2540, -12_700, 5000, 12_700, 12_700, 5080]);
  expect(await amounts('revenue', { serviceId: colour.id })).toEqual([-12_700, 12_700, 12_700]);
  expect(await amounts('averageSale')).toEqual([2540, 5000, 17_780]);
  expect(await amounts('tips')).toEqual([1000]);
  expect(await amounts('commission', { employeeId: anna.id })).toEqual([-1000, 1000, 1000, 800]);
  expect(await rows('occupancy', { employeeId: anna.id })).toMatchObject([
    { date: '2027-03-09', amount: 60, availableMinutes: 180 },
    { date: '2027-03-08', amount: 120, availableMinutes: 240 },
  ]);

  const exported = {};
  for (const table of tableNames)
    exported[table] = (
      await (await api.analytics.export({ ...week, table, format: 'csv' })).text()
    ).split('\r\n')[1];
  expect(exported).toEqual({
    revenue: expect.stringMatching(/^Revenue \(HUF\),25320,10000,"What was sold/),
    time: '2027-03-08,2027-03-08,35480,10000',
    services: 'Colour,1,12700,0',
    products: 'Shampoo,3,7620,0',
    employees: 'Anna,17780,10000,1000,1800',
    visits: expect.stringMatching(/^Visits,5,3,/),
    customers: expect.stringMatching(/^New customers,2,3,/),
    occupancy: expect.stringMatching(/^Occupancy \(%\),38.9,15,/),
    heatMap: 'Monday,9,90,120,75',
    staffTime: 'Anna,180,420,42.9,18.8',
  });
  expect(
    await (await api.analytics.exportRows({ ...week, figure: 'tips', format: 'csv' })).text(),
  ).toMatch(/Amount \(HUF\)\r\n2027-03-08,Ada,.*Anna,1000\r\n$/);

  // On Tuesday Monday's 12,700 was reversed, and the only sale was of 2,540.
  const tuesday = { from: '2027-03-09', to: '2027-03-09' };
  expect(await api.analytics.revenue(tuesday)).toMatchObject({
    current: { revenue: forints(-10_160), averageSale: forints(2540) },
    previous: { revenue: forints(35_480), averageSale: forints(11_390) },
  });

  // Bea's leaving does not change the past, and she has no hours after her last booking.
  await api.employees.delete({ id: bea.id });
  expect(await api.analytics.occupancy(week)).toEqual({ heatMap, ...occupancy });
  expect(
    (await api.analytics.occupancy({ from: '2027-03-15', to: '2027-03-21' })).employees,
  ).toMatchObject([{ name: 'Anna' }]);
  await api.customers.delete({ id: ids.Cili });
  expect((await api.analytics.customers(week)).current.lapsed).toBe(0);
  expect(await rows('lapsed')).toEqual([]);
});

test('money, rows and exports each take their right, and her own calendar is all that she sees', async () => {
  const { signInWith, bea } = await fortnight();
  const { api } = await signInWith(['analytics.open', 'analytics.export'], {
    employeeId: bea.id,
    ownCalendarOnly: true,
  });
  expect((await api.analytics.visits(week)).current).toMatchObject({ booked: 2, visits: 1 });
  expect((await api.analytics.customers(week)).current).toMatchObject({
    newCustomers: 1,
    returningCustomers: 0,
  });
  expect((await api.analytics.occupancy(week)).employees).toMatchObject([{ name: 'Bea' }]);
  const counter = (await signInWith(['finance.revenue', 'analytics.export'])).api;
  const refused = [
    () => api.analytics.revenue(week),
    ...['revenue', 'visits', 'lapsed'].map(
      (figure) => () => api.analytics.rows({ ...week, figure }),
    ),
    () => api.analytics.export({ ...week, table: 'employees', format: 'csv' }),
    () => counter.analytics.rows({ ...week, figure: 'occupancy' }),
    () => counter.analytics.exportRows({ ...week, figure: 'tips', format: 'csv' }),
    ...['time', 'visits'].map(
      (table) => () => counter.analytics.export({ ...week, table, format: 'csv' }),
    ),
  ];
  for (const call of refused) expect((await refusal(call())).code).toBe('FORBIDDEN');
});

test('days and hours are each location’s own, also when the clocks change', async () => {
  const salon = await createSalon({ location: { openingHours: everyDay('00:00', '24:00') } });
  const { api, locationId, book, setNow } = salon;
  const far = await salon.addLocation({
    timeZone: 'America/New_York',
    openingHours: everyDay('00:00', '24:00'),
  });
  const bea = await salon.addEmployee({ baseLocationId: far.id });
  const service = await salon.addService({ locationIds: [far.id], employeeIds: [bea.id] });
  await api.employees.update({ id: salon.ownerId, showInCalendar: false });
  // Both are on Sunday the 28th, and in UTC neither is.
  await book('2027-03-28T00:15:00+01:00');
  await book('2027-03-28T23:30:00-04:00', {
    locationId: far.id,
    items: [{ serviceId: service.id, employeeId: bea.id }],
  });
  await book('2027-03-28T03:45:00+02:00');
  await book('2027-03-29T00:00:00+02:00');
  setNow('2027-03-29T12:00:00Z');
  const sunday = { from: '2027-03-28', to: '2027-03-28' };
  expect(await api.analytics.visits(sunday)).toMatchObject({
    current: { visits: 3 },
    previous: { visits: 0 },
  });
  expect((await api.analytics.visits({ ...sunday, locationId: far.id })).current.visits).toBe(1);
  expect((await api.analytics.customers(sunday)).current).toMatchObject({
    newCustomers: 1,
    returningCustomers: 0,
  });
  const { current, heatMap } = await api.analytics.occupancy({ ...sunday, locationId });
  expect(current).toMatchObject({ availableMinutes: 23 * 60, bookedMinutes: 60 });
  expect(
    heatMap.slice(0, 4).map(({ weekday, hour, bookedMinutes }) => [weekday, hour, bookedMinutes]),
  ).toEqual([
    [7, 0, 30],
    [7, 1, 0],
    [7, 3, 15],
    [7, 4, 15],
  ]);
  expect((await api.analytics.revenue(sunday)).current).toMatchObject({
    revenue: 0,
    averageSale: null,
  });
  expect(
    (await refusal(api.analytics.visits({ from: '2020-01-01', to: '2027-01-01' }))).fields,
  ).toHaveProperty('to');
});
