import { expect, test } from 'vitest';
import { findFaults } from '#lifecycle/checks/server/find-faults.ts';
import { createClass } from '#test/support/events.ts';
import { refusal, timesOf, tuesday } from '#test/support/salon.ts';

const course = { multiItems: true, countNr: 3 };

test('a cancelled date comes back with its people, if its time is free or overbooked', async () => {
  const { api, book, slots, dates, join, change, statuses, app } = await createClass({
    maxCustomer: 2,
    waitingList: true,
  });
  const [{ id }] = dates;
  await change(await join('Gone'), { status: 'cancelled' });
  await change(await join('Alma'), { status: 'confirmed' });
  for (const name of ['Berta', 'Cili']) await join(name);
  await api.occurrences.cancel({ id });
  const taken = await book(tuesday('10:30'));
  expect((await refusal(api.occurrences.restore({ id }))).data).toMatchObject({
    reason: 'taken',
    appointments: [{ id: taken.id }],
  });
  expect(await api.occurrences.restore({ id, overbook: true })).toMatchObject({
    status: 'active',
    overbooked: true,
  });
  expect(await statuses()).toEqual([
    'Gone cancelled',
    'Alma confirmed',
    'Berta registered',
    'Cili waitingList',
  ]);
  expect(timesOf(await slots('2027-03-02'))).not.toContain('10:00');

  await api.occurrences.cancel({ id });
  await api.appointments.cancel(taken);
  app.setNow(tuesday('12:00'));
  expect((await refusal(api.occurrences.restore({ id }))).code).toBe('START_IN_PAST');
});

test('a course’s date catches up with who joined, left and was deleted meanwhile', async () => {
  const { api, dates, join, change, statuses, customer } = await createClass({
    ...course,
    maxCustomer: 3,
    waitingList: true,
  });
  await join('Stays');
  const leaver = await join('Leaves');
  const deleted = await join(customer);
  await join('Waits');
  await api.occurrences.cancel({ id: dates[1].id });
  for (const person of [leaver, deleted])
    await change(person, { status: 'cancelled', reach: 'remaining' });
  await api.customers.delete(customer);
  for (const name of ['Joins', 'Late']) await join(name);

  await api.occurrences.restore({ id: dates[1].id });
  expect(await statuses(dates[1])).toEqual([
    'Stays registered',
    'Leaves cancelled',
    'Szűcs Győző cancelled',
    'Waits registered',
    'Joins registered',
    'Late waitingList',
  ]);
});

test('later dates come back all or none, and an inactive event stays off', async () => {
  const { api, book, dates, event } = await createClass(course);
  const request = { id: dates[0].id, reach: 'remaining' };
  const states = async () =>
    (await api.occurrences.ofEvent({ id: event.id })).data.map(({ status }) => status);
  await api.occurrences.cancel(request);
  const taken = await book(dates[2].start);
  expect((await refusal(api.occurrences.restore(request))).data.start).toBe(dates[2].start);
  expect(await states()).toEqual(['cancelled', 'cancelled', 'cancelled']);
  await api.appointments.cancel(taken);
  await api.events.update({ id: event.id, active: false });
  expect((await refusal(api.occurrences.restore(request))).code).toBe('NOT_BOOKABLE');
  await api.events.update({ id: event.id, active: true });
  await api.occurrences.restore(request);
  expect(await states()).toEqual(['active', 'active', 'active']);
});

test('the check finds no fault in a class with no limit, or with one set after it filled', async () => {
  const { api, event, join, inScope, setNow } = await createClass({ maxCustomer: 0 });
  for (const name of ['Ada', 'Bea']) await join(name);
  expect(await inScope(findFaults)).toEqual([]);
  setNow('2027-03-01T07:00:00Z');
  await api.events.update({ id: event.id, maxCustomer: 1 });
  expect(await inScope(findFaults)).toEqual([]);
});
