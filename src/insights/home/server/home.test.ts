import { expect, test } from 'vitest';
import { runMessaging } from '#messaging/notifications/server/jobs.ts';
import { createClass } from '#test/support/events.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { card, tillOf } from '#test/support/till.ts';

test('each panel follows its own right, and shows today alone', async () => {
  const { book, signInWith, setNow, locationId } = await createSalon();
  const [{ id }] = [await book(tuesday('10:00')), await book('2027-03-03T10:00:00+01:00')];
  const [desk, planner] = [
    await signInWith(['home.schedule']),
    await signInWith(['home.employees']),
  ];
  setNow(tuesday('00:30'));
  expect((await desk.api.home.schedule({ locationId })).data).toMatchObject([{ id }]);
  expect(
    (await planner.api.home.working({ locationId })).data.map(({ employeeName }) => employeeName),
  ).toContain('Anna');
  expect([
    (await refusal(desk.api.home.working({ locationId }))).code,
    (await refusal(planner.api.home.schedule({ locationId }))).code,
  ]).toEqual(['FORBIDDEN', 'FORBIDDEN']);
});

test('today’s classes are on the schedule, and her own alone for someone confined to her calendar', async () => {
  const { join, schedule, signInWith, setNow, locationId } = await createClass({ maxCustomer: 8 });
  await join('Gina');
  await schedule('2027-03-03T10:00:00+01:00');
  const [desk, other] = [
    await signInWith(['home.schedule']),
    await signInWith(['home.schedule'], { ownCalendarOnly: true }),
  ];
  setNow(tuesday('08:00'));
  expect((await desk.api.home.classes({ locationId })).data).toMatchObject([
    { eventName: 'Yoga', start: tuesday('10:00'), currentParticipants: 1, maxParticipants: 8 },
  ]);
  expect((await other.api.home.classes({ locationId })).data).toEqual([]);
});

test('what needs attention is counted for those with the right to it', async () => {
  const { api, book, sell, signInWith, setNow, locationId, service, inScope, runtime, companyId } =
    tillOf(await createSalon());
  const [unpaid, paid, missed] = [
    await book(tuesday('09:00')),
    await book(tuesday('10:00')),
    await book(tuesday('11:00')),
  ];
  await book(tuesday('11:45'));
  await api.activities.create({ subject: 'Call', dueDate: '2027-03-01' });
  await api.company.update({ stockManagementLevel: 'basic' });
  const { id: productId } = await api.products.create({ name: 'Wax', unit: 'pc', stockable: true });
  await api.stock.move({ type: 'in', productId, quantity: 1, toLocationId: locationId });
  await api.stock.move({ type: 'out', productId, quantity: 1, fromLocationId: locationId });
  await runMessaging(runtime, companyId);
  const [{ id }] = (await api.messages.list({})).data;
  await inScope(({ db }) =>
    db
      .updateTable('messages')
      .set({ status: 'failed', failure: 'rejected' })
      .where('id', '=', id)
      .execute(),
  );
  setNow(tuesday('12:00'));
  await sell([{ serviceId: service.id }], [card(5000)], { appointmentId: paid.id });
  await api.appointments.noShow(missed);

  expect(await api.home.attention({ locationId })).toEqual({
    unpaidVisits: 1,
    stockAlerts: 1,
    failedMessages: 1,
    overdueActivities: 1,
  });
  expect((await api.home.unpaid({ locationId })).data).toMatchObject([{ id: unpaid.id }]);
  expect(
    await (
      await signInWith(['finance.sell'], { ownCalendarOnly: true })
    ).api.home.attention({ locationId }),
  ).toEqual({ unpaidVisits: 0, stockAlerts: null, failedMessages: null, overdueActivities: null });
  setNow('2027-03-10T12:00:00Z');
  expect(await api.home.attention({ locationId })).toMatchObject({
    unpaidVisits: 2,
    failedMessages: 0,
  });
});

test('the checklist follows what has been set up', async () => {
  const { api, service, bookOnline } = await createSalon();
  await api.services.update({ id: service.id, bookable: false });
  expect(await api.home.checklist()).toEqual({
    team: true,
    service: false,
    look: false,
    booking: false,
  });
  await api.services.update({ id: service.id, bookable: true });
  await api.pageSettings.update({ headline: 'Welcome' });
  await bookOnline(tuesday('10:00'));
  expect(await api.home.checklist()).toEqual({
    team: true,
    service: true,
    look: true,
    booking: true,
  });
});
