import { expect, test } from 'vitest';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';

const linkOf = ({ slug }, visit) => ({ slug, token: visit.manageUrl.split('/').at(-1) });

test('a guest gets one confirmation in her language, whose link cancels the visit', async () => {
  const salon = await createSalon();
  const email = newEmail();
  const visit = await salon.bookOnline(tuesday('10:00'), {
    customer: { name: 'Kiss Éva', email },
    language: 'hu-HU',
  });
  const mails = await salon.mailsTo(email);
  expect(mails).toHaveLength(1);
  expect(mails[0].text).toContain('2027. március 2., kedd 10:00');
  expect(mails[0].text).toContain(visit.manageUrl);
  expect((await salon.guest.booking.cancel(linkOf(salon, visit))).status).toBe('cancelled');
  expect((await salon.api.appointments.get(visit)).status).toBe('cancelled');
});

test('a refused booking leaves no customer and sends nothing', async () => {
  const salon = await createSalon();
  const email = newEmail();
  await refusal(salon.bookOnline(tuesday('20:00'), { customer: { name: 'Late', email } }));
  expect((await salon.api.customers.list({})).totalCount).toBe(1);
  expect(await salon.mailsTo(email)).toEqual([]);
});

test('markup and line breaks in names stay text in the email', async () => {
  const salon = await createSalon();
  const email = newEmail();
  await salon.api.company.update({ name: `<b>${salon.slug}\r\nBcc: other@example.test` });
  await salon.bookOnline(tuesday('10:00'), {
    customer: { name: '=1+1 <script>{{company}}</script>', email },
  });
  const [mail] = await salon.mailsTo(email);
  expect(mail.html).not.toMatch(/<script|<b>/);
  expect(mail.text).toContain('Dear =1+1 <script>{{company}}</script>,');
  expect(mail.bcc).toBeUndefined();
});

test('a guest joins a customer only when the name and a contact match, and learns and changes nothing', async () => {
  const { api, bookOnline, customer } = await createSalon();
  const same = await bookOnline(tuesday('10:00'), {
    customer: { name: 'szucs gyozo', email: newEmail(), phone: '06301234567' },
  });
  const relative = await bookOnline(tuesday('11:00'), {
    customer: { name: 'Szűcs Lili', email: customer.email },
  });
  const namesake = await bookOnline(tuesday('12:00'), {
    customer: { name: customer.name, email: newEmail() },
  });
  const joined = async (visit) => (await api.appointments.get(visit)).customerId === customer.id;
  expect([await joined(same), await joined(relative), await joined(namesake)]).toEqual([
    true,
    false,
    false,
  ]);
  expect(await api.customers.get(customer)).toEqual(customer);
  expect(
    [customer.id, customer.name, customer.email].filter((fact) =>
      JSON.stringify(same).includes(fact),
    ),
  ).toEqual([]);
});

test('a blocked customer cannot book, and nobody can hold more than ten open bookings', async () => {
  const { api, bookOnline, customer } = await createSalon();
  const on = (day) => bookOnline(`2027-03-${day}T10:00:00+01:00`, { customer });
  for (let day = 10; day < 20; day += 1) await on(day);
  expect((await refusal(on(20))).code).toBe('TOO_MANY_OPEN_BOOKINGS');
  await api.customers.update({ id: customer.id, status: 'blocked' });
  expect((await refusal(on(20))).code).toBe('ONLINE_BOOKING_REFUSED');
});

test('anyone means whoever has less booked', async () => {
  const salon = await createSalon();
  await salon.book(tuesday('09:00'));
  const { id: serviceId } = await salon.addService({
    employeeIds: [salon.employee.id, salon.ownerId],
  });
  expect(
    (await salon.bookOnline(tuesday('14:00'), { items: [{ serviceId }] })).items[0].employeeId,
  ).toBe(salon.ownerId);
});

test('the page shows no staff contact, no inactive service, and takes no service that is not bookable', async () => {
  const { api, guest, slug, service, addService, bookOnline, book } = await createSalon();
  await addService({ name: 'Withdrawn', active: false });
  await api.services.update({ id: service.id, bookable: false });
  const page = await guest.booking.company({ slug });
  expect(page.services).toMatchObject([{ name: 'Haircut', bookable: false }]);
  expect(JSON.stringify(page)).not.toMatch(/@|Olga/);
  expect((await refusal(bookOnline(tuesday('10:00')))).code).toBe('NOT_BOOKABLE');
  expect((await book(tuesday('10:00'))).status).toBe('active');
});

test('the link needs its signature, keeps to the deadline, and ends when the visit changes hands', async () => {
  const salon = await createSalon({ location: { cancellationDeadlineMinutes: 120 } });
  const visit = await salon.bookOnline(tuesday('10:00'));
  const link = linkOf(salon, visit);
  for (const token of [visit.id, `${visit.id}${'A'.repeat(24)}`, 'x'])
    expect((await refusal(salon.guest.booking.visit({ ...link, token }))).code).toBe('NOT_FOUND');
  salon.setNow(tuesday('08:01'));
  expect((await refusal(salon.guest.booking.cancel(link))).code).toBe(
    'CANCELLATION_DEADLINE_PASSED',
  );
  await salon.api.appointments.update({ id: visit.id, customerId: salon.customer.id });
  expect((await refusal(salon.guest.booking.visit(link))).code).toBe('NOT_FOUND');
});

test('a repeated request books and mails once', async () => {
  const { client, slug, locationId, service, mailsTo } = await createSalon();
  const booking = {
    slug,
    locationId,
    start: tuesday('10:00'),
    items: [{ serviceId: service.id }],
    customer: { name: 'Gina', email: newEmail() },
  };
  const { book } = client({ idempotencyKey: 'once' }).booking;
  expect(await book(booking)).toEqual(await book(booking));
  expect(await mailsTo(booking.customer.email)).toHaveLength(1);
});
