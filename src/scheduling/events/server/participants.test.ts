import { expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { registerParticipant } from './register-participant.ts';

const course = { multiItems: true, countNr: 3 };
const oneSeat = { maxCustomer: 1, waitingList: true };

test('two people join a course of five dates, and every date has two participants', async () => {
  const { api, event, dates, join, customer } = await createClass({ ...course, countNr: 5 });
  await join(customer);
  await join('Ada', dates[3]);
  expect(
    (await api.occurrences.ofEvent(event)).data.map((date) => date.currentParticipants),
  ).toEqual([2, 2, 2, 2, 2]);
  expect((await refusal(join(customer, dates[4]))).code).toBe('ALREADY_REGISTERED');
});

test('each date of a repeating class has its own participants', async () => {
  const { schedule, join, statuses } = await createClass();
  const dates = await schedule(tuesday('14:00'), { repeat: { unit: 'week', count: 2 } });
  await join('Ada', dates[0]);
  expect([await statuses(dates[0]), await statuses(dates[1])]).toEqual([['Ada registered'], []]);
});

test('a customer’s dates are listed with her seat, and an event with its next date', async () => {
  const { api, join, change, customer, dates, signInWith, ownerId } = await createClass({
    multiItems: true,
    countNr: 2,
  });
  await join('Ada');
  await change(await join(customer), { attended: true });
  expect((await api.occurrences.ofCustomer({ id: customer.id })).data).toMatchObject([
    { id: dates[1].id, seatStatus: 'registered', attended: false },
    { id: dates[0].id, attended: true },
  ]);
  const nextStart = async (client) => (await client.events.list({})).data[0].nextStart;
  await api.occurrences.cancel(dates[0]);
  expect(await nextStart(api)).toBe(dates[1].start);

  const own = await signInWith(['events.view'], { employeeId: ownerId, ownCalendarOnly: true });
  expect((await own.api.occurrences.ofCustomer({ id: customer.id })).data).toEqual([]);
  expect(await nextStart(own.api)).toBeNull();
});

test('a full event says so, also to someone who comes back', async () => {
  const { join, change, customer, statuses } = await createClass({ maxCustomer: 1 });
  const first = await join(customer);
  expect((await refusal(join('Ada'))).code).toBe('EVENT_FULL');
  await change(first, { status: 'cancelled' });
  const ada = await join('Ada');
  expect((await refusal(change(first, { status: 'confirmed' }))).code).toBe('EVENT_FULL');
  await change(ada, { status: 'cancelled' });
  await join(customer);
  expect(await statuses()).toEqual(['Ada cancelled', 'Szűcs Győző registered']);
});

test('the waiting list moves up in order when a seat frees or the limit rises', async () => {
  const { api, event, employee, signInWith, join, change, statuses } = await createClass(oneSeat);
  const ada = await join('Ada');
  for (const name of ['Bo', 'Cy', 'Di', 'Ed']) await join(name);
  await change(ada, { status: 'waitingList' });
  expect(await statuses()).toEqual([
    'Bo registered',
    'Cy waitingList',
    'Di waitingList',
    'Ed waitingList',
    'Ada waitingList',
  ]);
  await api.events.update({ id: event.id, maxCustomer: 3 });
  expect(await statuses()).toEqual([
    'Bo registered',
    'Cy registered',
    'Di registered',
    'Ed waitingList',
    'Ada waitingList',
  ]);
  const anna = await signInWith([], { employeeId: employee.id });
  expect((await anna.api.notices.list()).data.map(({ values }) => values.name)).toEqual([
    'Di',
    'Cy',
    'Bo',
  ]);
  await api.events.update({ id: event.id, maxCustomer: 0 });
  expect((await refusal(change(ada, { status: 'waitingList' }))).data.reason).toBe('seatFree');
});

test('one waits for a whole course, so a single free date seats nobody', async () => {
  const { dates, join, change, statuses } = await createClass({ ...course, ...oneSeat });
  const [ada] = [await join('Ada'), await join('Bo')];
  await change(ada, { status: 'cancelled' }, dates[1]);
  await change(ada, { status: 'confirmed', reach: 'remaining' });
  expect(await statuses(dates[1])).toEqual(['Ada cancelled', 'Bo waitingList']);
  expect(await statuses(dates[2])).toEqual(['Ada confirmed', 'Bo waitingList']);
  await change(ada, { status: 'cancelled', reach: 'remaining' });
  for (const date of dates)
    expect(await statuses(date)).toEqual(['Ada cancelled', 'Bo registered']);
});

test('a newcomer does not pass those who wait, once the only full date is over', async () => {
  const { dates, join, change, statuses, setNow } = await createClass({ ...course, ...oneSeat });
  const [ada] = [await join('Ada'), await join('Bo')];
  await change(ada, { status: 'cancelled', reach: 'remaining' }, dates[1]);
  setNow(tuesday('12:00'));
  await join('Cy', dates[1]);
  expect(await statuses(dates[1])).toEqual(['Ada cancelled', 'Bo registered', 'Cy waitingList']);
});

test('attendance and a no-show belong to one date', async () => {
  const { dates, join, change, people, setNow } = await createClass(course);
  const ada = await join('Ada');
  expect((await refusal(change(ada, { status: 'no-show' }))).data.reason).toBe('notStarted');
  expect((await change(ada, { attended: true })).attended).toBe(true);
  setNow(tuesday('10:20'));
  expect(await change(ada, { status: 'no-show', reach: 'remaining' })).toMatchObject({
    status: 'no-show',
    attended: false,
  });
  expect((await refusal(change(ada, { attended: true }))).data.reason).toBe('noSeat');
  expect(await people(dates[1])).toMatchObject([{ status: 'registered', attended: false }]);
});

test('the payment status follows the type, the deadline and what is paid', async () => {
  const { api, event, schedule, join, pay, people, setNow } = await createClass();
  const [date] = await schedule('2027-03-10T10:00:00+01:00');
  await join('Free', date);
  await api.events.update({ id: event.id, paymentType: 'paid', price: 500_000 });
  await join('On site', date);
  await api.events.update({ id: event.id, paymentType: 'prepaid', paymentDeadline: 3 });
  const early = await join('Early', date);
  const payments = async () =>
    (await people(date)).map((one) => `${one.paymentStatus} ${one.paymentDueDate}`);
  setNow('2027-03-07T23:59:00+01:00');
  expect(await payments()).toEqual([
    'notRequired null',
    'required 2027-03-10',
    'pending 2027-03-07',
  ]);
  setNow('2027-03-08T00:00:00+01:00');
  await join('Late', date);
  expect((await payments()).slice(2)).toEqual(['overdue 2027-03-07', 'pending 2027-03-08']);
  expect((await refusal(pay(early, 500_100))).code).toBe('OVERPAYMENT');
  expect((await pay(early, 100_000, date)).paymentStatus).toBe('overdue');
  expect((await pay(early, 400_000, date)).paymentStatus).toBe('paid');
});

test('a course is due by its schedule', async () => {
  const { dates, join, pay, people } = await createClass({
    ...course,
    paymentType: 'paid',
    price: 900_000,
    multiDedicatedPayments: { type: 'percentage', shares: [50, 0, 50] },
  });
  await pay(await join('Ada'), 450_000);
  expect((await Promise.all(dates.map((date) => people(date)))).flat()).toMatchObject([
    { dueAmount: 450_000, paymentStatus: 'paid' },
    { dueAmount: 450_000, paymentStatus: 'paid' },
    { dueAmount: 900_000, paymentStatus: 'required', paymentDueDate: '2027-03-16' },
  ]);
});

test.each([
  [{ active: false }, 'NOT_BOOKABLE', 'NOT_BOOKABLE'],
  [{ onlyDedicatedUsers: true }, 'NOT_BOOKABLE', 'NOT_BOOKABLE'],
  [{ bookable: false }, 'NOT_BOOKABLE', 'registered'],
  [{ adminAccessOnly: true }, 'NOT_BOOKABLE', 'registered'],
  [{ onlyRegisteredCustomers: true }, 'ONLINE_BOOKING_REFUSED', 'registered'],
  [{ needLogin: true }, 'ONLINE_BOOKING_REFUSED', 'registered'],
  [{ hidden: true }, 'registered', 'ALREADY_REGISTERED'],
])('with %o a customer gets %s, and then staff get %s', async (flags, forCustomer, forStaff) => {
  const salon = await createClass();
  await salon.api.events.update({ id: salon.event.id, ...flags });
  expect([await outcome(joinAsCustomer(salon)), await outcome(salon.join(salon.customer))]).toEqual(
    [forCustomer, forStaff],
  );
});

test('a dedicated, registered customer joins, unless blocked or too late', async () => {
  const salon = await createClass({ onlyDedicatedUsers: true, onlyRegisteredCustomers: true });
  const { api, event, customer } = salon;
  await api.events.update({ id: event.id, dedicatedUsers: [customer.id] });
  await salon.inScope(({ db, now }) =>
    db.updateTable('customers').set({ registeredAt: now }).execute(),
  );
  await api.customers.update({ id: customer.id, status: 'blocked' });
  expect(await outcome(joinAsCustomer(salon))).toBe('ONLINE_BOOKING_REFUSED');
  await api.customers.update({ id: customer.id, status: 'active' });
  salon.setNow(tuesday('09:30'));
  expect(await outcome(joinAsCustomer(salon))).toBe('SLOT_UNAVAILABLE');
  salon.setNow(tuesday('08:30'));
  expect(await outcome(joinAsCustomer(salon))).toBe('registered');
});

test('merged customers keep one seat and both payments, and the other seat is passed on', async () => {
  const { api, event, customer, join, change, pay, people } = await createClass({
    maxCustomer: 2,
    waitingList: true,
    paymentType: 'paid',
    price: 1000,
  });
  const duplicate = await api.customers.create({ name: 'Duplicate' });
  await api.events.update({ id: event.id, dedicatedUsers: [duplicate.id] });
  await pay(await join(customer), 400);
  await pay(await change(await join(duplicate), { status: 'confirmed' }), 600);
  await join('Ada');
  await api.customers.merge({ id: customer.id, duplicateId: duplicate.id });
  expect(await people()).toMatchObject([
    { customerId: customer.id, status: 'confirmed', paymentStatus: 'paid' },
    { name: 'Ada', status: 'registered' },
  ]);
  expect((await api.events.get(event)).dedicatedUsers).toEqual([customer.id]);
});

function joinAsCustomer({ inScope, customer: { id }, dates }) {
  return inScope((scope) =>
    registerParticipant(
      { ...scope, actor: { kind: 'customer', id } },
      { id: dates[0].id, customerId: id },
    ),
  );
}

function outcome(call) {
  return call.then(
    ({ status }) => status,
    ({ code }) => code,
  );
}
