import { expect, test } from 'vitest';
import { bookAppointment } from '#scheduling/appointments/server/book-appointment.ts';
import { createClass } from '#test/support/events.ts';
import { calendarIn, createSender } from '#test/support/messaging.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';
import { sendToCustomer, welcomeCustomer } from './send-to-customer.ts';

const valuesOf = (name, calendar) =>
  Array.from(calendar.matchAll(new RegExp(`^${name}:(.*)$`, 'gm')), (match) => match[1]);
const purposes = async (salon, filter) =>
  (await salon.history(filter)).map(({ purpose }) => purpose);

test('create, move, change the employee, cancel: one UID, SEQUENCE 0 to 3, and the last is a CANCEL', async () => {
  const salon = await createSender();
  const { api, service, employee, smtp } = salon;
  const bea = await salon.addEmployee();
  await api.services.update({ id: service.id, employeeIds: [employee.id, bea.id] });
  const { id } = await salon.book(tuesday('10:00'));
  await api.appointments.update({ id, start: tuesday('11:00') });
  await api.appointments.update({ id, notes: 'For staff only' });
  await api.appointments.update({ id, items: [{ serviceId: service.id, employeeId: bea.id }] });
  await api.appointments.cancel({ id });
  await salon.work();

  expect(
    smtp.mails
      .map(calendarIn)
      .map((file) =>
        ['UID', 'SEQUENCE', 'METHOD', 'DTSTART'].flatMap((name) => valuesOf(name, file)),
      ),
  ).toEqual([
    [id, '0', 'REQUEST', '20270302T090000Z'],
    [id, '1', 'REQUEST', '20270302T100000Z'],
    [id, '2', 'REQUEST', '20270302T100000Z'],
    [id, '3', 'CANCEL', '20270302T100000Z'],
  ]);
  expect(smtp.mails[2].text).toContain('Haircut · Bea');
  expect(await salon.history({ appointmentId: id })).toMatchObject(
    ['created', 'updating', 'updating', 'cancelled'].map((purpose) => ({
      purpose,
      status: 'sent',
    })),
  );
});

test('the mailed link manages a desk booking, is hidden from the history, and ends when the visit changes hands', async () => {
  const salon = await createSender();
  const { id } = await salon.book(tuesday('10:00'));
  await salon.work();
  const link = { slug: salon.slug, token: /\/visit\/(\S+)/.exec(salon.smtp.mails[0].text)[1] };
  expect(await salon.guest.booking.visit(link)).toMatchObject({ id, cancellable: true });
  expect(JSON.stringify(await salon.history())).not.toContain(link.token);

  const other = await salon.api.customers.create({
    name: 'Olívia',
    email: newEmail(),
    language: 'hu-HU',
  });
  await salon.api.appointments.update({ id, customerId: other.id });
  await salon.work();
  expect((await refusal(salon.guest.booking.visit(link))).code).toBe('NOT_FOUND');
  expect(await purposes(salon, { customerId: salon.customer.id })).toEqual([
    'created',
    'cancelled',
  ]);
  expect(salon.smtp.mails[2].text).toContain('Kedves Olívia!');
});

test('a series sends one confirmation and one cancellation, with every date', async () => {
  const salon = await createSender();
  const { api, locationId, customer, service, employee } = salon;
  const series = {
    locationId,
    customerId: customer.id,
    start: tuesday('10:00'),
    repeat: { unit: 'week', count: 3 },
    items: [{ serviceId: service.id, employeeId: employee.id }],
  };
  await api.appointments.previewSeries(series);
  const { data } = await api.appointments.createSeries(series);
  await api.appointments.cancel({ id: data[1].id, reach: 'remaining' });
  await salon.work();
  const ids = data.map(({ id }) => id);
  expect(salon.smtp.mails.map((mail) => valuesOf('UID', calendarIn(mail)))).toEqual([
    ids,
    ids.slice(1),
  ]);
  expect(salon.smtp.mails[0].text.match(/March \d+/g)).toEqual(['March 2', 'March 9', 'March 16']);
});

test('a past visit, a silent import and an unticked box send nothing, reminders included', async () => {
  const salon = await createSender();
  const { api, locationId, customer, service, employee } = salon;
  await api.notifications.updateSettings({
    rules: { completed: { email: true, sms: true, templateId: null } },
  });
  await api.appointments.complete(
    await salon.book('2027-02-28T16:00:00+01:00', { pastVisit: true }),
  );
  await salon.book(tuesday('10:00'), { notify: false });
  await salon.inScope((scope) =>
    bookAppointment(
      { ...scope, isSilent: true },
      {
        locationId,
        customerId: customer.id,
        start: tuesday('11:00'),
        items: [{ serviceId: service.id, employeeId: employee.id }],
      },
    ),
  );
  await salon.work('2027-03-01T12:00:00+01:00');
  expect(await salon.history()).toEqual([]);
  expect(
    (
      await refusal(
        salon.book(tuesday('12:00'), { customerId: null, guestName: 'Guest', notify: true }),
      )
    ).fields.notify.rule,
  ).toBe('needsContact');

  await api.appointments.complete(await salon.book(tuesday('13:00')));
  await api.appointments.delete(await salon.book(tuesday('14:00')));
  await salon.work();
  expect(await purposes(salon)).toEqual(['created', 'completed', 'created', 'deleted']);
});

test('a class tells each person of their own seat, the waiting list and a move, and never of another', async () => {
  const salon = await createSender({
    create: (app) =>
      createClass(
        {
          maxCustomer: 2,
          waitingList: true,
          description: '<p>Bring a <strong>mat</strong><script>go()</script></p>',
        },
        { app },
      ),
  });
  const people = [];
  for (const name of ['Alma', 'Berta', 'Csilla']) {
    const customer = await salon.api.customers.create({ name, email: newEmail() });
    people.push({ ...customer, seat: await salon.join(customer) });
  }
  await salon.work();
  await salon.work('2027-03-01T10:00:00+01:00');
  await salon.change(people[0].seat, { status: 'cancelled' });
  await salon.api.occurrences.update({ id: salon.dates[0].id, start: tuesday('11:00') });
  await salon.api.occurrences.cancel({ id: salon.dates[0].id });
  await salon.work();

  expect(valuesOf('DESCRIPTION', calendarIn(salon.smtp.mails[0]))).toEqual([
    'Anna\\n\\nBring a mat',
  ]);
  const told = [];
  for (const { id, name, email } of people) {
    told.push(await purposes(salon, { customerId: id }));
    const seen = salon.smtp.mails
      .filter(({ to }) => to[0].address === email)
      .map((mail) => `${mail.html} ${mail.attachments.length > 0 ? calendarIn(mail) : ''}`)
      .join();
    expect(
      people
        .filter((person) => seen.includes(person.name) || seen.includes(person.email))
        .map((person) => person.name),
    ).toEqual([name]);
  }
  expect(told).toEqual([
    ['created', 'today', 'cancelled'],
    ['created', 'today', 'updating', 'cancelled'],
    ['waitingListJoined', 'waitingListPromoted', 'updating', 'cancelled'],
  ]);
});

test('staff hear by their areas, never of their own doing or of what they may not see', async () => {
  const salon = await createSender();
  const { api, employee } = salon;
  const desk = await salon.signInWith(['calendar.view']);
  const confined = await salon.signInWith(['calendar.view', 'customers.messages'], {
    ownCalendarOnly: true,
  });
  const anna = await salon.signInWith(['calendar.view', 'customers.messages'], {
    employeeId: employee.id,
    ownCalendarOnly: true,
  });
  for (const id of [desk.id, confined.id, salon.ownerId])
    await api.employees.update({ id, notificationAreas: ['allAppointments'] });
  await api.employees.update({ id: employee.id, notificationChannels: ['email'] });
  await salon.book(tuesday('10:00'));
  await salon.work();

  const counts = [];
  for (const person of [desk, confined, salon, anna])
    counts.push((await person.api.notices.list()).data.length);
  expect(counts).toEqual([1, 0, 0, 0]);
  expect(salon.smtp.mails.find(({ to }) => to[0].address === employee.email).subject).toMatch(
    /^New booking: Szűcs Győző · Haircut, Mar 2/,
  );
  expect((await confined.api.messages.list({})).data).toEqual([]);
  expect((await anna.api.messages.list({})).data.map(({ address }) => address)).toEqual([
    null,
    null,
  ]);

  await anna.api.profile.setLanguage({ language: 'de-DE' });
  await salon.book(tuesday('11:00'));
  await salon.work();
  expect(salon.smtp.mails.findLast(({ to }) => to[0].address === employee.email).subject).toBe(
    'Neue Buchung: Szűcs Győző · Haircut, 02.03.2027, 11:00',
  );
});

test('a temporary refusal backs off, a permanent one fails with its reason, and a resend takes the new address', async () => {
  const salon = await createSender();
  const { api, smtp, customer } = salon;
  smtp.refusals.push(451, 451, 550);
  const visit = await salon.book('2027-03-09T10:00:00+01:00');
  const left = [];
  for (const minute of [0, 1, 2, 3]) {
    await salon.work(`2027-03-01T06:0${minute}:00Z`);
    left.push(smtp.refusals.length);
  }
  expect(left).toEqual([2, 1, 1, 0]);
  const [failed] = await salon.history();
  expect(failed).toMatchObject({
    status: 'failed',
    failure: 'rejected',
    failureDetail: '550 No such mailbox',
  });
  expect((await api.notices.list()).data).toMatchObject([
    { message: 'notifications:notices.failed' },
  ]);

  const { email } = await api.customers.update({ id: customer.id, email: newEmail() });
  const copy = await api.messages.resend(failed);
  expect((await refusal(api.messages.resend(copy))).data.reason).toBe('queued');
  await salon.work();
  expect(smtp.mails).toMatchObject([{ to: [{ address: email }], subject: failed.subject }]);
  await api.appointments.cancel(visit);
  await salon.work();
  expect((await refusal(api.messages.resend(copy))).data.reason).toBe('outdated');
});

test('other areas send an order’s status and a welcome through their templates', async () => {
  const salon = await createSender();
  const customerId = salon.customer.id;
  const order = {
    orderNumber: '7',
    orderStatus: 'Ready',
    orderTotal: '900 Ft',
    orderLink: 'http://daybook.test/order',
    locationName: 'Main',
    locationAddress: 'Fő utca 1.',
    locationPhone: '',
  };
  await salon.inScope((scope) =>
    sendToCustomer(scope, 'orderStatus', { customerId, values: () => order }),
  );
  await salon.inScope((scope) => welcomeCustomer(scope, customerId));
  await salon.work();
  expect(salon.smtp.mails.map(({ subject }) => subject)).toEqual([
    'Order 7: Ready',
    `Welcome to ${salon.companyName}`,
  ]);
  expect(salon.smtp.mails[0].text).toContain('View your order: http://daybook.test/order');
});

test('a merge brings the history along, and what was not yet told goes to the kept record', async () => {
  const salon = await createSender();
  const kept = await salon.api.customers.create({ name: 'Győző', email: newEmail() });
  await salon.book(tuesday('10:00'));
  await salon.work();
  await salon.book(tuesday('11:00'));
  await salon.api.customers.merge({ id: kept.id, duplicateId: salon.customer.id });
  await salon.work();
  expect((await salon.history({ customerId: kept.id })).map(({ address }) => address)).toEqual([
    salon.customer.email,
    kept.email,
  ]);
});
