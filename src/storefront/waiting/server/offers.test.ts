import { expect, test } from 'vitest';
import { runMessaging } from '#messaging/notifications/server/jobs.ts';
import { createSalon, refusal, timesOf, tuesday } from '#test/support/salon.ts';
import { newGuest, offerTimes, tokenOf } from '#test/support/storefront.ts';

const monday = (time) => `2027-03-01T${time}:00+01:00`;

/** Tuesday 10:00 is booked, and it is Monday morning. */
async function busySalon() {
  const salon = await createSalon();
  const { guest, slug, locationId, service } = salon;
  salon.setNow(monday('09:00'));
  const visit = await salon.book(tuesday('10:00'));
  async function join(fields = {}) {
    const customer = fields.customer ?? newGuest();
    const entry = await guest.waiting.join({
      slug,
      locationId,
      serviceId: service.id,
      customer,
      ...fields,
    });
    const link = { slug, token: tokenOf(entry) };
    return {
      ...entry,
      ...customer,
      link,
      offer: async () => (await guest.waiting.entry(link)).offer?.start,
    };
  }
  const at = (time) => {
    salon.setNow(monday(time));
    return offerTimes(salon);
  };
  return { ...salon, visit, join, at, free: () => salon.api.appointments.cancel(visit) };
}

test('a freed time is held for the first who fits, then for the next, who books it', async () => {
  const salon = await busySalon();
  const { guest, api, locationId, join, at } = salon;
  const evenings = await join({ times: [{ weekday: 2, start: '15:00', end: '24:00' }] });
  const [first, second, third] = [await join(), await join(), await join({ notes: 'Fringe only' })];
  const offers = () => Promise.all([evenings, first, second, third].map((one) => one.offer()));
  const [no, yes] = [undefined, tuesday('10:00')];
  await salon.free();
  await at('09:00');
  expect(await offers()).toEqual([no, yes, no, no]);
  await runMessaging(salon.runtime, salon.companyId);
  expect(
    (await salon.mailsTo(first.email)).map(({ text }) => text.includes(first.manageUrl)),
  ).toEqual([true]);
  expect(timesOf(await salon.slots('2027-03-02'))).not.toContain('10:00');
  expect((await refusal(salon.bookOnline(yes))).data.reason).toBe('taken');

  await at('09:29');
  expect(await offers()).toEqual([no, yes, no, no]);
  await at('09:30');
  expect(await offers()).toEqual([no, no, yes, no]);
  expect((await refusal(guest.waiting.accept({ ...first.link, start: yes }))).data.reason).toBe(
    'offerOver',
  );
  await guest.waiting.decline(second.link);
  await at('09:31');
  expect(await offers()).toEqual([no, no, no, yes]);

  const visit = await guest.waiting.accept({ ...third.link, start: yes });
  expect(await api.appointments.get(visit)).toMatchObject({
    start: yes,
    notes: 'Fringe only',
    source: 'online',
  });
  expect((await api.waitingList.list({ locationId })).totalCount).toBe(3);
});

test('an offer waits for the morning, and the desk may book over it', async () => {
  const salon = await busySalon();
  const waiting = await salon.join();
  await salon.api.appointments.delete(salon.visit);
  await salon.at('22:00');
  expect(await waiting.offer()).toBeUndefined();
  salon.setNow(tuesday('08:00'));
  await offerTimes(salon);
  expect(await waiting.offer()).toBe(tuesday('10:00'));
  await salon.book(tuesday('10:00'));
  expect(
    (await refusal(salon.guest.waiting.accept({ ...waiting.link, start: tuesday('10:00') }))).data
      .reason,
  ).toBe('taken');
  expect((await salon.guest.waiting.entry(waiting.link)).serviceName).toBe('Haircut');
});

test('a hold keeps its room and its place from other customers', async () => {
  const salon = await busySalon();
  const { api, locationId, service, employee, ownerId } = salon;
  await salon.join();
  await salon.free();
  await salon.at('09:00');
  await api.services.update({ id: service.id, employeeIds: [employee.id, ownerId] });
  const isOffered = async () => timesOf(await salon.slots('2027-03-02')).includes('10:00');
  expect(await isOffered()).toBe(true);
  await api.locations.update({ id: locationId, placesAvailable: 1 });
  expect(await isOffered()).toBe(false);
  await api.locations.update({ id: locationId, placesAvailable: null });
  const room = await api.resources.create({
    name: 'Room',
    quantity: 1,
    inUse: [{ locationId, quantity: 1 }],
  });
  await api.services.update({ id: service.id, resources: [{ resourceId: room.id, quantity: 1 }] });
  expect([await isOffered(), timesOf(await salon.slots('2027-03-02')).includes('11:00')]).toEqual([
    false,
    true,
  ]);
});

test('whoever is blocked or cannot be told is passed over, and a guest is told at the address she typed', async () => {
  const salon = await busySalon();
  const { api, locationId, service, customer } = salon;
  for (const fields of [{ name: 'No address' }, { ...newGuest(), status: 'blocked' }])
    await api.waitingList.create({
      locationId,
      serviceId: service.id,
      customerId: (await api.customers.create(fields)).id,
    });
  const known = await salon.join({
    customer: { ...newGuest(customer.name), phone: customer.phone },
  });
  await salon.free();
  await salon.at('09:00');
  await runMessaging(salon.runtime, salon.companyId);
  expect((await salon.mailsTo(known.email))[0].subject).toContain('A time is free');
  await salon.guest.waiting.leave(known.link);
  expect(timesOf(await salon.slots('2027-03-02'))).toContain('10:00');
});

test('joining twice, with the name in either order, gains no second turn', async () => {
  const { guest, join, at, free } = await busySalon();
  const customer = { ...newGuest(), name: 'Kiss Béla' };
  const [first, twin, next] = [
    await join({ customer }),
    await join({ customer: { ...customer, name: 'Béla Kiss' } }),
    await join(),
  ];
  await free();
  await at('09:00');
  await guest.waiting.decline(first.link);
  await at('09:01');
  expect([await twin.offer(), await next.offer()]).toEqual([undefined, tuesday('10:00')]);
});
