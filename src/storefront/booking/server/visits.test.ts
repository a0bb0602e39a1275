import { expect, test } from 'vitest';
import { createSalon, refusal, timesOf, tuesday } from '#test/support/salon.ts';
import { newGuest, signInCustomer, tokenOf } from '#test/support/storefront.ts';

const day = { from: '2027-03-02', to: '2027-03-02' };
const weeks = ['02', '09', '16'].map((date) => `2027-03-${date}T10:00:00+01:00`);

test('several services are booked in a row, each at its price type', async () => {
  const { addService, service, bookOnline } = await createSalon();
  const colour = await addService({ name: 'Colour', prices: { basic: 800_000, vip: 1_200_000 } });
  const visit = await bookOnline(tuesday('10:00'), {
    items: [{ serviceId: service.id }, { serviceId: colour.id, priceType: 'vip' }],
  });
  expect([visit.end, visit.items.map(({ price }) => price)]).toEqual([
    tuesday('11:00'),
    [500_000, 1_200_000],
  ]);
  const items = [{ serviceId: service.id, priceType: 'vip' }];
  expect((await refusal(bookOnline(tuesday('12:00'), { items }))).code).toBe('INVALID_INPUT');
});

test('a service of several occasions is booked whole, and cancelled from a date onwards', async () => {
  const { addService, bookOnline, guest, slug } = await createSalon();
  const items = [{ serviceId: (await addService({ occasions: 3 })).id }];
  const [start, ...laterStarts] = weeks;
  expect((await refusal(bookOnline(start, { items }))).data.reason).toBe('occasions');
  expect((await refusal(bookOnline(start, { items, laterStarts: [weeks[1]] }))).data.reason).toBe(
    'occasions',
  );
  expect((await refusal(bookOnline(start, { laterStarts }))).fields).toHaveProperty('laterStarts');

  const { course } = await bookOnline(start, { items, laterStarts });
  expect(course.map((date) => date.start)).toEqual(weeks);
  const after = await guest.booking.cancel({ slug, token: tokenOf(course[1]) });
  expect(after.course.map(({ status }) => status)).toEqual(['active', 'cancelled', 'cancelled']);
});

test('recommended times lie against something and leave no unsellable gap', async () => {
  const { api, guest, slug, locationId, service, book, slots } = await createSalon();
  const recommended = async () =>
    (
      await guest.booking.slots({ slug, locationId, serviceIds: service.id, ...day })
    ).recommended.map((start) => start.slice(11, 16));
  expect(await recommended()).toEqual(['09:00', '16:30']);
  // 09:00 and 09:15 are free, and either would strand a quarter of an hour.
  await book(tuesday('09:45'));
  expect(await recommended()).toEqual(['10:15', '16:30']);
  expect(timesOf(await slots(day.from)).slice(0, 3)).toEqual(['09:00', '09:15', '10:15']);
  await api.pageSettings.update({ recommendTimes: false });
  expect(await recommended()).toEqual([]);
});

test('a recommended time with anyone goes to the employee whose day it suits', async () => {
  const { api, service, employee, ownerId, book, bookOnline } = await createSalon();
  await api.services.update({ id: service.id, employeeIds: [employee.id, ownerId] });
  await book(tuesday('12:00'));
  const who = async (time, recommended) =>
    (await bookOnline(tuesday(time), { items: [{ serviceId: service.id }], recommended })).items[0]
      .employeeName;
  expect([await who('12:30', true), await who('11:30', false)]).toEqual(['Anna', 'Olga Owner']);
});

test('a visit moves over its own time, but not over another’s, off the grid or after the deadline', async () => {
  const salon = await createSalon({ location: { cancellationDeadlineMinutes: 120 } });
  const { guest, slug, api, service } = salon;
  const token = tokenOf(await salon.bookOnline(tuesday('10:00')));
  await salon.book(tuesday('11:00'));
  const offered = timesOf((await guest.booking.moves({ slug, token, ...day })).slots);
  expect(offered.slice(3, 7)).toEqual(['09:45', '10:15', '10:30', '11:30']);
  expect(timesOf(await salon.slots(day.from))).not.toContain('10:15');

  const move = (time) => guest.booking.move({ slug, token, start: tuesday(time) });
  expect((await refusal(move('11:00'))).data.reason).toBe('taken');
  expect((await refusal(move('13:05'))).data.reason).toBe('offGrid');
  expect(await move('10:15')).toMatchObject({
    start: tuesday('10:15'),
    changeUntil: tuesday('08:15'),
  });
  await api.services.update({ id: service.id, adminAccessOnly: true });
  expect((await refusal(move('14:00'))).code).toBe('ONLINE_BOOKING_REFUSED');
  salon.setNow(tuesday('08:15'));
  expect((await refusal(move('14:00'))).code).toBe('CANCELLATION_DEADLINE_PASSED');
});

test('signing in opens what is for registered or dedicated customers, and a known name does not', async () => {
  const salon = await createSalon();
  const { api, slug, locationId, service, customer } = salon;
  await api.bookingPeriods.create({
    name: 'Regulars',
    locationIds: [locationId],
    onlyDedicatedUsers: true,
    dedicatedUsers: [customer.id],
  });
  const own = await signInCustomer(salon);
  const other = await signInCustomer(salon, await api.customers.create(newGuest()));
  const booking = { slug, locationId, start: tuesday('10:00'), items: [{ serviceId: service.id }] };
  expect((await refusal(salon.bookOnline(booking.start, { customer }))).data.reason).toBe(
    'notOnline',
  );
  expect((await refusal(salon.guest.booking.book(booking))).fields).toHaveProperty('customer');

  await api.company.update({ onlyRegisteredCustomers: true });
  expect((await refusal(other.booking.book(booking))).data.reason).toBe('notOnline');
  expect(
    (await own.booking.slots({ slug, locationId, serviceIds: service.id, ...day })).slots,
  ).not.toEqual([]);
  expect(await api.appointments.get(await own.booking.book(booking))).toMatchObject({
    customerId: customer.id,
    source: 'online',
  });
  await api.customers.update({ id: customer.id, status: 'blocked' });
  expect((await refusal(own.booking.book({ ...booking, start: tuesday('12:00') }))).code).toBe(
    'ONLINE_BOOKING_REFUSED',
  );
});

test('only the public page may be framed, and it has a link preview and keeps its former addresses', async () => {
  const { api, slug, listen, guest } = await createSalon();
  const url = await listen();
  const changes = {
    slug: `new-${slug.slice(-12)}`,
    headline: '<b>"$&',
    terms: '<p>Fair</p><script>x</script>',
  };
  expect((await api.pageSettings.update(changes)).terms).toBe('<p>Fair</p>');
  const page = await fetch(`${url}/book/${slug}/account?next=x`);
  expect(page.url).toBe(`${url}/book/${changes.slug}/account?next=x`);
  expect(await page.text()).toMatch(
    /og:title" content="Salon [\w-]+ · &[^"<]+b&[^"<]+\$&[^"<]+" \/>/,
  );
  const framing = ({ headers }) => [
    headers.get('x-frame-options'),
    headers.get('content-security-policy').includes("frame-ancestors 'none'"),
  ];
  expect(framing(page)).toEqual([null, false]);
  expect(framing(await fetch(`${url}/calendar`, { method: 'HEAD' }))).toEqual(['DENY', true]);
  expect((await guest.booking.company({ slug })).page.headline).toBe(changes.headline);

  const other = await createSalon();
  for (const taken of [slug, changes.slug])
    expect((await refusal(other.api.pageSettings.update({ slug: taken }))).fields.slug.rule).toBe(
      'slugTaken',
    );
  expect((await api.pageSettings.update({ slug })).slug).toBe(slug);
});
