import { expect, test } from 'vitest';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

const listed = async ({ api, locationId }) =>
  (await api.appointments.list({ locationId, from: '2027-03-02', to: '2027-03-02' })).data;

test('a booking is listed at the location’s offset until it is cancelled, which frees its time', async () => {
  const salon = await createSalon();
  const booked = await salon.book('2027-03-02T13:00:00+04:00');
  expect(await listed(salon)).toMatchObject([
    {
      id: booked.id,
      start: tuesday('10:00'),
      end: tuesday('10:30'),
      status: 'active',
      customerName: 'Szűcs Győző',
    },
  ]);
  expect(await salon.api.appointments.cancel({ id: booked.id, reason: 'Ill' })).toMatchObject({
    status: 'cancelled',
    cancellationReason: 'Ill',
  });
  expect(await listed(salon)).toEqual([]);
  expect((await refusal(salon.api.appointments.cancel(booked))).code).toBe(
    'APPOINTMENT_NOT_ACTIVE',
  );
  expect(
    (await salon.book(tuesday('10:00'), { customerId: null, guestName: 'Walk-in' })).customerName,
  ).toBe('Walk-in');
});

test('a walk-in may start up to 15 minutes ago', async () => {
  const { book, setNow } = await createSalon();
  setNow(tuesday('10:15'));
  expect((await refusal(book(tuesday('09:59')))).code).toBe('START_IN_PAST');
  expect((await book(tuesday('10:00'))).status).toBe('active');
});

test('each refusal says why, and books nothing', async () => {
  const salon = await createSalon();
  const item = { serviceId: salon.service.id, employeeId: salon.employee.id };
  const elsewhere = await salon.addLocation();
  expect((await refusal(salon.book(tuesday('16:45')))).data.reason).toBe('outsideHours');
  expect(
    (
      await refusal(
        salon.book(tuesday('10:00'), { items: [{ ...item, employeeId: salon.ownerId }] }),
      )
    ).data.reason,
  ).toBe('otherEmployee');
  expect(
    (await refusal(salon.book(tuesday('10:00'), { locationId: elsewhere.id }))).data.reason,
  ).toBe('elsewhere');
  expect(
    (await refusal(salon.book(tuesday('10:00'), { customerId: null }))).fields.customerId.rule,
  ).toBe('customerOrGuest');
  expect(
    (
      await refusal(
        salon.book(tuesday('10:00'), { items: [item, { ...item, durationMinutes: 700 }] }),
      )
    ).fields.items.rule,
  ).toBe('visitTooLong');
  expect(await listed(salon)).toEqual([]);
});

test('a visit may move over its own time, and a refused move leaves it holding the old one', async () => {
  const { api, book } = await createSalon();
  const [{ id }] = [await book(tuesday('10:00')), await book(tuesday('11:00'))];
  expect((await api.appointments.update({ id, start: tuesday('10:15') })).end).toBe(
    tuesday('10:45'),
  );
  expect((await refusal(api.appointments.update({ id, start: tuesday('10:45') }))).code).toBe(
    'SLOT_UNAVAILABLE',
  );
  expect(
    (await refusal(api.appointments.update({ id, start: '2027-02-28T10:00:00+01:00' }))).code,
  ).toBe('START_IN_PAST');
  expect((await refusal(book(tuesday('10:15')))).code).toBe('SLOT_UNAVAILABLE');
  expect((await book(tuesday('09:45'))).status).toBe('active');
});

test('a running visit can be made longer, and handed to a colleague', async () => {
  const { api, book, setNow, service, employee, ownerId } = await createSalon();
  const {
    id,
    items: [item],
  } = await book(tuesday('10:00'));
  await api.services.update({ id: service.id, employeeIds: [employee.id, ownerId] });
  setNow(tuesday('10:25'));
  const changed = await api.appointments.update({
    id,
    items: [{ ...item, employeeId: ownerId, durationMinutes: 50 }],
  });
  expect(changed).toMatchObject({
    end: tuesday('10:50'),
    items: [{ id: item.id, employeeName: 'Olga Owner' }],
  });
  expect((await book(tuesday('10:15'))).status).toBe('active');
});

test('a note can be added after the hours have changed under a visit', async () => {
  const { api, book, locationId } = await createSalon();
  const { id } = await book(tuesday('10:00'));
  await api.locations.update({
    id: locationId,
    closingDays: [{ date: '2027-03-02' }],
    keepStranded: true,
  });
  expect((await api.appointments.update({ id, notes: 'Call her' })).notes).toBe('Call her');
});

test('a move from a stale screen is refused', async () => {
  const { api, book } = await createSalon();
  const { id, version } = await book(tuesday('10:00'));
  await api.appointments.update({ id, version, start: tuesday('11:00') });
  expect(
    (await refusal(api.appointments.update({ id, version, start: tuesday('12:00') }))).code,
  ).toBe('STALE_RECORD');
});

test('a repeat with one key returns the first booking, and a failure leaves the key free', async () => {
  const salon = await createSalon();
  const { create } = salon.client({ token: salon.token, idempotencyKey: 'one' }).appointments;
  const at = (time) =>
    create({
      locationId: salon.locationId,
      guestName: 'Guest',
      start: tuesday(time),
      items: [{ serviceId: salon.service.id, employeeId: salon.employee.id }],
    });
  expect((await refusal(at('06:00'))).code).toBe('SLOT_UNAVAILABLE');
  const [first, second] = await Promise.all([at('10:00'), at('10:00')]);
  expect(second).toEqual(first);
  expect((await refusal(at('11:00'))).code).toBe('IDEMPOTENCY_KEY_REUSED');
  expect(await listed(salon)).toHaveLength(1);
});

test('the database itself refuses overlapping time', async () => {
  const { book, inScope, employee } = await createSalon();
  const { id } = await book(tuesday('10:00'));
  const overlap = {
    appointmentId: id,
    employeeId: employee.id,
    startsAt: tuesday('10:29'),
    endsAt: tuesday('11:00'),
  };
  expect(
    (await refusal(inScope(({ db }) => db.insertInto('spans').values(overlap).execute())))
      .constraint,
  ).toBe('spans_never_overlap');
});
