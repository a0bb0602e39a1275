import sharp from 'sharp';
import { expect, test } from 'vitest';
import { findReferences } from '#platform/database/catalogue.ts';
import { notify } from '#relations/notices/server/notify.ts';
import { contentsOf, unzipped } from '#test/support/contents.ts';
import { importer } from '#test/support/imports.ts';
import { buyer, textOf } from '#test/support/invoices.ts';
import { furnishMail } from '#test/support/mail-inputs.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { billing, newEmail } from '#test/support/samples.ts';
import { createPaidSalon } from '#test/support/shop.ts';
import { card } from '#test/support/till.ts';
import { findPerson } from './find-person.ts';
import { tracesOf } from './traces.ts';

const name = 'Xenia Quimby';
const secret = 'her secret';

/** A customer who has been everywhere. */
async function createRegular() {
  const salon = await createPaidSalon();
  const { api, guest, slug, locationId } = salon;
  const email = `xq${newEmail()}`;
  await api.company.saveBilling(billing);
  await importer(salon, 'customers')(
    'Name,Email,Phone,Notes',
    `${name},${email},06205550177,${secret}`,
    `${name},broken@,,${secret}`,
  );
  const [{ id }] = (await api.customers.list({ searchText: name })).data;
  const duplicate = await api.customers.create({ name: 'Xenia Q. Quimby', notes: secret });
  await api.customers.merge({ id, duplicateId: duplicate.id });
  await api.customers.addComment({ id, text: secret });
  await api.customers.addRating({ id, stars: 2, comment: secret });

  const customer = { name, email };
  const visit = await guest.booking.book({
    slug,
    locationId,
    customer,
    start: tuesday('10:00'),
    notes: secret,
    items: [{ serviceId: salon.service.id }],
  });
  await salon.pay(visit.payment);
  await salon.client({ token: salon.token, idempotencyKey: 'once' }).appointments.create({
    locationId,
    customerId: id,
    start: tuesday('09:00'),
    items: [{ serviceId: salon.service.id, employeeId: salon.employee.id }],
  });
  const photo = await sharp({ create: { width: 2, height: 2, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  await api.appointments.addNote({
    id: visit.id,
    text: secret,
    file: new File([photo], 'photo.png'),
  });
  await api.waitingList.create({
    locationId,
    customerId: id,
    serviceId: salon.service.id,
    notes: secret,
  });
  const event = await api.events.create({
    name: 'Yoga',
    durationMinutes: 30,
    paymentType: 'free',
    locationIds: [locationId],
  });
  const [date] = (
    await api.occurrences.create({
      eventId: event.id,
      locationId,
      employeeId: salon.employee.id,
      start: tuesday('12:00'),
    })
  ).data;
  await api.occurrences.addParticipant({ id: date.id, customerId: id });
  const ware = await salon.item(1000, { webshop: true, stockable: false });
  const order = await guest.shop.place({
    slug,
    locationId,
    customer,
    products: [{ ...ware, quantity: 1 }],
    payment: 'pickUp',
    notes: secret,
  });
  await api.orders.cancel({ id: order.id, reason: 'Gone' });
  await salon.giftCard(5000, { customerId: id, description: secret });
  const lead = await api.leads.create({ name, email, notes: secret });
  await api.opportunities.create({
    name: `${name}’s wedding`,
    leadId: lead.id,
    description: secret,
  });
  await api.activities.create({
    type: 'call',
    subject: secret,
    entityType: 'lead',
    entityId: lead.id,
  });
  const { mailId } = await furnishMail(salon);
  await api.mail.updateDraft({ id: mailId, to: [`${name} <${email}>`], subject: secret });
  await salon.work();

  salon.setNow(tuesday('13:00'));
  const sale = await salon.sell([ware], [card(1000)], { customerId: id });
  const invoice = await api.invoices.create({
    transactionId: sale.id,
    buyer: { ...buyer, name, email },
    sendByEmail: true,
  });
  await salon.work();
  return {
    ...salon,
    id,
    invoice,
    mailId,
    marks: new RegExp(`xenia|quimby|${secret}|${email}|205550177`, 'i'),
  };
}

test('all that is held on a customer is handed over, and then erased from everything but her invoice', async () => {
  const salon = await createRegular();
  const { api, id, marks, invoice } = salon;
  const holding = async () =>
    Object.entries(await contentsOf(salon))
      .filter(([, rows]) => marks.test(rows))
      .map(([table]) => table);

  const files = await unzipped(await api.privacy.export({ id }));
  const copies = ['idempotency_keys', 'import_notes', 'notices'];
  const tables = await holding();
  expect(tables.length).toBeGreaterThan(15);
  expect(tables.filter((table) => !marks.test(files[`data/${table}.jsonl`] ?? ''))).toEqual(copies);
  expect(Object.keys(files).filter((file) => file.endsWith('.webp'))).toHaveLength(1);
  expect(Object.values(files).join()).not.toContain(salon.customer.email);

  const figures = await api.finance.summary({});
  await api.privacy.erase({ id });
  expect(await holding()).toEqual(['invoices']);
  expect((await contentsOf(salon)).files).toBeUndefined();
  expect((await api.invoices.get(invoice)).buyer).toMatchObject({
    name,
    city: 'Győr',
    email: null,
  });
  expect(await textOf(await api.invoices.pdf(invoice))).toContain(name);
  expect([await api.finance.summary({}), await api.customers.get(salon.customer)]).toEqual([
    figures,
    salon.customer,
  ]);

  const day = { locationId: salon.locationId, from: '2027-03-02', to: '2027-03-02' };
  expect((await api.appointments.list(day)).data).toMatchObject([
    { customerName: 'Erased customer', notes: null },
    { customerName: 'Erased customer', notes: null },
  ]);
  for (const list of [
    api.orders,
    api.leads,
    api.opportunities,
    api.vouchers,
    api.payments,
    api.transactions,
  ])
    expect((await list.list({})).totalCount).toBeGreaterThan(0);
  expect(await api.mail.get({ id: salon.mailId })).toMatchObject({
    subject: 'Erased customer',
    attachments: [],
  });
  expect((await api.audit.list({})).data[0]).toMatchObject({
    verb: 'erased',
    recordName: 'Erased customer',
  });
});

test('erasing reaches staff notices, a file in her name, and what she was called before', async () => {
  const salon = await createSalon();
  const { api, book, inScope, employee } = salon;
  const [former, present] = [`xq${newEmail()}`, `xw${newEmail()}`];
  const card = ['BEGIN:VCARD', `FN:${name}`, `EMAIL:${former}`, 'END:VCARD'].join('\n');
  await api.imports.customers({ file: new File([card], `${name}.vcf`) });
  const [{ id }] = (await api.customers.list({ searchText: name })).data;
  await api.appointments.cancel(await book(tuesday('10:00'), { customerId: id }));
  await salon.runtime.jobs.runDue(salon.runtime);
  const { mailId } = await furnishMail(salon);
  await api.mail.updateDraft({ id: mailId, to: [former], subject: secret });
  await api.leads.create({ name, email: former });
  await api.customers.update({ id, name: 'Xenia Wed', email: present });
  await inScope(async (scope) => {
    const tell = (values, link) =>
      notify(scope, employee.id, { message: 'mail:notices.one', values, link });
    await tell({ from: 'Kitten', subject: secret }, `/email?open=${mailId}`);
    await tell({ what: `${name} · Haircut` }, '/calendar');
    await tell({ what: 'Someone Else · Haircut' }, '/calendar');
  });

  await api.privacy.erase({ id });
  const contents = await contentsOf(salon);
  const marks = new RegExp(`xenia|quimby|${secret}|${former}`, 'i');
  expect(Object.keys(contents).filter((table) => marks.test(contents[table]))).toEqual([]);
  expect(contents.notices).toContain('Someone Else');
});

test('a customer with a booking ahead is not erased, and a deleted one still can be', async () => {
  const { api, customer, book } = await createSalon();
  const visit = await book(tuesday('10:00'));
  expect((await refusal(api.privacy.erase(customer))).code).toBe('HAS_FUTURE_BOOKINGS');
  await api.appointments.cancel(visit);
  await api.customers.delete(customer);
  expect((await api.privacy.search({ searchText: 'szucs' })).data).toMatchObject([
    { id: customer.id, isDeleted: true },
  ]);
  await api.privacy.erase(customer);
  expect([
    (await api.privacy.search({})).data,
    (await refusal(api.privacy.export(customer))).code,
  ]).toEqual([[], 'NOT_FOUND']);
});

test('every table that refers to a customer or a lead is among the traces', async () => {
  const { inScope, customer } = await createSalon();
  const [references, person] = await inScope(async (scope) => [
    await findReferences(scope.db),
    await findPerson(scope, customer.id),
  ]);
  const traced = tracesOf(person, '').map(({ table }) => table);
  const referring = references
    .filter(({ target }) => target === 'customers' || target === 'leads')
    .map(({ source }) => source);
  expect(referring.filter((table) => !traced.includes(table))).toEqual([]);
});
