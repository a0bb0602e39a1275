import sharp from 'sharp';
import { expect, test } from 'vitest';
import { httpClient } from '#test/support/http.ts';
import { createSalon, refusal, timesOf, tuesday } from '#test/support/salon.ts';

const day = { from: '2027-03-02', to: '2027-03-02' };
const itemsOf = (salon, fields = {}) => [
  { serviceId: salon.service.id, employeeId: salon.employee.id, ...fields },
];

test('a price type and an employee’s own terms decide the price and the length', async () => {
  const salon = await createSalon();
  await salon.api.services.update({
    id: salon.service.id,
    prices: { basic: 500_000, vip: 900_000 },
    employeeTerms: [
      { employeeId: salon.employee.id, durationMinutes: 45, prices: { basic: 600_000 } },
    ],
  });
  const booked = await salon.book(tuesday('10:00'));
  expect(booked).toMatchObject({
    end: tuesday('10:45'),
    firstVisit: true,
    items: [{ price: 600_000, priceType: 'basic' }],
  });
  expect(
    (
      await salon.api.appointments.update({
        id: booked.id,
        items: [{ ...booked.items[0], priceType: 'vip' }],
      })
    ).items[0].price,
  ).toBe(900_000);
  expect(
    (
      await refusal(
        salon.book(tuesday('12:00'), { items: itemsOf(salon, { priceType: 'premium' }) }),
      )
    ).fields.items.rule,
  ).toBe('priceType');
  expect((await salon.book(tuesday('12:00'))).firstVisit).toBe(false);
});

test('an overbooking names the clash, takes the right, is marked, and still blocks others', async () => {
  const salon = await createSalon();
  const first = await salon.book(tuesday('10:00'));
  expect((await refusal(salon.book(tuesday('10:15')))).data).toMatchObject({
    reason: 'taken',
    appointments: [{ id: first.id, customerName: 'Szűcs Győző' }],
  });
  const { api } = await salon.signInWith(['calendar.view', 'calendar.create']);
  expect(
    (
      await refusal(
        api.appointments.create({
          locationId: salon.locationId,
          guestName: 'G',
          start: tuesday('10:15'),
          items: itemsOf(salon),
          overbook: true,
        }),
      )
    ).code,
  ).toBe('FORBIDDEN');
  expect(await refusal(salon.bookOnline(tuesday('10:15'), { overbook: true }))).toMatchObject({
    code: 'SLOT_UNAVAILABLE',
    data: { appointments: undefined },
  });

  const over = await salon.book(tuesday('10:15'), { overbook: true });
  expect([
    over.overbooked,
    (await salon.book(tuesday('20:00'), { overbook: true })).overbooked,
    (await salon.book(tuesday('13:00'), { overbook: true })).overbooked,
  ]).toEqual([true, true, false]);
  await salon.api.appointments.cancel(first);
  expect((await refusal(salon.bookOnline(tuesday('10:30')))).code).toBe('SLOT_UNAVAILABLE');
  expect(
    (await salon.api.appointments.update({ id: over.id, start: tuesday('11:00') })).overbooked,
  ).toBe(false);
});

test('a past visit is recorded only on purpose, and with the right', async () => {
  const salon = await createSalon();
  const booking = {
    locationId: salon.locationId,
    guestName: 'G',
    start: '2027-02-26T10:00:00+01:00',
    items: itemsOf(salon),
    pastVisit: true,
  };
  const { api } = await salon.signInWith(['calendar.view', 'calendar.create']);
  expect((await refusal(api.appointments.create(booking))).code).toBe('FORBIDDEN');
  expect((await salon.api.appointments.create(booking)).start).toBe(booking.start);
});

test('completing and a no-show rate the customer, and putting it back takes the rating away', async () => {
  const salon = await createSalon();
  const { appointments, customers } = salon.api;
  const [kept, missed] = [await salon.book(tuesday('09:00')), await salon.book(tuesday('10:00'))];
  expect((await refusal(appointments.noShow(missed))).code).toBe('APPOINTMENT_NOT_STARTED');
  salon.setNow(tuesday('10:10'));
  await appointments.complete(kept);
  await appointments.noShow(missed);
  expect(await customers.ratings(salon.customer)).toMatchObject({
    counts: [1, 0, 0, 0, 1],
    data: [{ automatic: true }, { automatic: true }],
  });
  const statuses = async (includeCancelled) =>
    (await appointments.list({ locationId: salon.locationId, ...day, includeCancelled })).data.map(
      ({ status }) => status,
    );
  expect([await statuses(false), await statuses(true)]).toEqual([
    ['completed'],
    ['completed', 'no-show'],
  ]);
  expect((await appointments.history(kept)).customer).toEqual({
    completed: 0,
    cancelled: 0,
    noShows: 1,
  });

  const walkIn = await salon.book(tuesday('10:15'));
  expect((await refusal(appointments.restore(missed))).data.reason).toBe('taken');
  await appointments.delete(walkIn);
  salon.setNow(tuesday('16:00'));
  expect((await appointments.restore(missed)).status).toBe('active');
  await appointments.delete(kept);
  expect((await customers.ratings(salon.customer)).totalCount).toBe(0);
});

test('the history says who changed what', async () => {
  const salon = await createSalon();
  const { id } = await salon.bookOnline(tuesday('10:00'));
  await salon.api.appointments.update({ id, start: tuesday('11:00') });
  await salon.api.appointments.cancel({ id, reason: 'Ill' });
  expect((await salon.api.appointments.history({ id })).changes).toMatchObject([
    { verb: 'created', actorKind: 'customer' },
    {
      verb: 'updated',
      actorName: 'Olga Owner',
      before: { start: tuesday('10:00') },
      after: { start: tuesday('11:00') },
    },
    { verb: 'cancelled', after: { cancellationReason: 'Ill' } },
  ]);
});

test('a treatment note with a photo shows again at the next visit, and only to staff', async () => {
  const salon = await createSalon();
  const url = await salon.listen();
  const [first, next] = [await salon.book(tuesday('09:00')), await salon.book(tuesday('15:00'))];
  const body = new FormData();
  body.set('text', '7.1 with 6%');
  body.set(
    'file',
    new Blob([
      await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
        .png()
        .toBuffer(),
    ]),
    'roots.png',
  );
  const headers = { authorization: `Bearer ${salon.token}` };
  const notesUrl = `${url}/api/v1/appointments/${first.id}/treatment-notes`;
  const note = await (await fetch(notesUrl, { method: 'POST', headers, body })).json();
  await salon.api.appointments.addNote({ id: next.id, text: 'Later' });

  expect((await salon.api.appointments.notes(next)).data).toMatchObject([
    { text: 'Later' },
    { text: '7.1 with 6%', hasPhoto: true, appointmentId: first.id },
  ]);
  expect((await salon.api.appointments.notes(first)).data).toHaveLength(1);
  expect(
    (await fetch(`${notesUrl}/${note.id}/photo`, { headers })).headers.get('content-type'),
  ).toBe('image/webp');
  expect(
    (await httpClient(url)(`GET /appointments/${first.id}/treatment-notes/${note.id}/photo`))
      .status,
  ).toBe(401);
  await salon.api.appointments.delete(first);
  expect(await salon.inScope(({ db }) => db.selectFrom('files').select('id').execute())).toEqual(
    [],
  );
});

test('a sick day is rearranged whole or not at all', async () => {
  const salon = await createSalon();
  await salon.api.services.update({
    id: salon.service.id,
    employeeIds: [salon.employee.id, salon.ownerId],
  });
  const [handed, moved, dropped] = [
    await salon.book(tuesday('09:00')),
    await salon.book(tuesday('10:00')),
    await salon.book(tuesday('11:00')),
  ];
  const rearrange = (start) =>
    salon.api.appointments.rearrange({
      cancellations: [{ id: dropped.id }],
      changes: [
        { id: handed.id, items: [{ ...handed.items[0], employeeId: salon.ownerId }] },
        { id: moved.id, start },
      ],
    });
  expect((await refusal(rearrange('2027-03-03T05:00:00+01:00'))).data).toMatchObject({
    reason: 'outsideHours',
    appointmentId: moved.id,
  });
  expect(
    (await salon.api.appointments.list({ locationId: salon.locationId, ...day })).data.map(
      ({ version }) => version,
    ),
  ).toEqual([1, 1, 1]);
  await rearrange('2027-03-03T10:00:00+01:00');
  expect(timesOf(await salon.slots(day.from))).toHaveLength(31);
});

test('the next free time is found across employees and days', async () => {
  const salon = await createSalon();
  const { id: serviceId } = await salon.addService({
    employeeIds: [salon.employee.id, salon.ownerId],
  });
  await salon.api.blocks.create({
    locationId: salon.locationId,
    employeeId: salon.employee.id,
    type: 'leave',
    start: tuesday('00:00'),
    end: '2027-03-20T00:00:00+01:00',
  });
  const next = async (employeeId) =>
    (
      await salon.api.availability.freeTimes({
        locationId: salon.locationId,
        from: tuesday('16:20'),
        items: [{ serviceId, employeeId }],
      })
    ).data[0];
  expect(await next()).toEqual({ start: tuesday('16:30'), employeeIds: [salon.ownerId] });
  expect((await next(salon.employee.id)).start).toBe('2027-03-20T09:00:00+01:00');
});

test('a visit that is already booked holds a room that its service comes to need, until it no longer does', async () => {
  const salon = await createSalon();
  const { id } = salon.service;
  const room = await salon.api.resources.create({
    name: 'Room',
    inUse: [{ locationId: salon.locationId, quantity: 1 }],
  });
  const resources = [{ resourceId: room.id, quantity: 1 }];
  const other = await salon.addService({ employeeIds: [salon.ownerId], resources });
  const firstFree = async () => timesOf(await salon.slots(day.from, { serviceIds: other.id }))[0];
  await salon.book(tuesday('09:00'));
  await salon.api.services.update({ id, resources });
  expect(await firstFree()).toBe('09:30');
  await salon.api.services.update({ id, resources: [] });
  expect(await firstFree()).toBe('09:00');
});

test('taking a resource out of use lists the visits that would be short of it', async () => {
  const salon = await createSalon();
  const inUse = (quantity) => [{ locationId: salon.locationId, quantity }];
  const { id } = await salon.api.resources.create({ name: 'Chair', inUse: inUse(2) });
  await salon.api.services.update({
    id: salon.service.id,
    resources: [{ resourceId: id, quantity: 1 }],
  });
  const booked = await salon.book(tuesday('09:00'));
  await salon.api.resources.update({ id, inUse: inUse(1) });
  expect((await refusal(salon.api.resources.update({ id, active: false }))).data).toMatchObject({
    reason: 'resource',
    appointments: [{ id: booked.id }],
  });
  expect((await salon.api.resources.update({ id, inUse: [], keepStranded: true })).inUse).toEqual(
    [],
  );
});
