import { expect, test } from 'vitest';
import { runMessaging } from '#messaging/notifications/server/jobs.ts';
import {
  countsOf,
  freshaClients,
  freshaVisit,
  freshaVisitHeader,
  importer,
} from '#test/support/imports.ts';
import { createSalon, refusal, timesOf, tuesday } from '#test/support/salon.ts';

const past = { day: '14 Nov 2025', slot: '10:30:00-11:40:00' };
const ahead = { day: '02 Mar 2027', slot: '10:00:00-11:00:00' };

async function createImport() {
  const salon = await createSalon();
  const { api, locationId } = salon;
  const load = importer(salon, 'appointments');
  return {
    ...salon,
    load,
    loadFresha: (visits, options = {}) =>
      load(freshaVisitHeader, ...visits.map(freshaVisit), options),
    day: async (date) =>
      (await api.appointments.list({ locationId, from: date, to: date, includeCancelled: true }))
        .data,
  };
}

test('history and future visits come in, with whoever and whatever they name, and once only', async () => {
  const salon = await createImport();
  const { api, loadFresha, day } = salon;
  await importer(salon, 'customers')(...freshaClients);
  const visits = [
    { ref: 'A', ...past, status: 'Completed', sales: 7000 },
    {
      ref: 'A',
      ...past,
      slot: '11:40:00-12:00:00',
      status: 'Completed',
      service: 'Toner',
      member: 'Zoe Old',
      sales: 3000,
    },
    { ref: 'B', ...past, client: 'Walk-In', status: 'Completed', sales: 5000 },
    { ref: 'C', ...past, client: 'New Face', status: 'No Show' },
    { ref: 'D', ...ahead, status: 'Confirmed' },
    { ref: 'E', ...ahead, client: 'Tom Baker' },
    { ref: 'F', ...ahead, slot: '12:00:00-13:00:00', status: 'Cancelled' },
    { ref: 'G', ...ahead, slot: '', client: 'Never Added' },
  ];
  const result = await loadFresha(visits);
  expect(result).toMatchObject({
    format: 'fresha',
    created: 7,
    skipped: [{ row: 9, reason: 'Start time: this is empty.' }],
  });
  expect(result.additions).toEqual({ customers: 1, services: 1, categories: 1, employees: 1 });

  const byName = (list) =>
    list.toSorted(
      (first, second) =>
        first.customerName.localeCompare(second.customerName) ||
        first.start.localeCompare(second.start),
    );
  expect(byName(await day('2025-11-14'))).toMatchObject([
    { customerName: 'New Face', status: 'no-show', paymentStatus: 'unpaid', overbooked: false },
    {
      customerName: 'Petra Molnár',
      start: '2025-11-14T10:30:00+01:00',
      end: '2025-11-14T12:00:00+01:00',
      paymentStatus: 'paid',
      source: 'import',
      overbooked: false,
      items: [
        { serviceId: salon.service.id, price: 700_000 },
        { serviceName: 'Toner', employeeName: 'Zoe Old' },
      ],
    },
    { guestName: 'Walk-In', overbooked: true },
  ]);
  expect(byName(await day('2027-03-02'))).toMatchObject([
    { start: tuesday('10:00'), status: 'active', overbooked: false, items: [{ price: 500_000 }] },
    { status: 'cancelled' },
    { customerName: 'Tom Baker', overbooked: true },
  ]);
  const free = timesOf(await salon.slots('2027-03-02'));
  expect([free.includes('10:30'), free.includes('12:00')]).toEqual([false, true]);
  expect((await api.transactions.list({})).totalCount).toBe(0);

  expect(countsOf(await loadFresha(visits))).toEqual([0, 0, 7, 1]);
  expect((await loadFresha([{ ...visits[4], slot: '15:00:00-16:00:00' }])).skipped).toMatchObject([
    { reason: expect.stringContaining('another time') },
  ]);

  await api.imports.undo(result);
  expect([
    await day('2025-11-14'),
    await day('2027-03-02'),
    (await api.imports.get(result)).remarks,
  ]).toEqual([[], [], []]);
  expect([
    (await api.customers.list({})).totalCount,
    (await api.services.list({})).totalCount,
    (await api.employees.list({})).totalCount,
  ]).toEqual([3, 1, 2]);
});

test('nobody is told of an import, and reminders go only if asked for', async () => {
  const { api, loadFresha, runtime, companyId, setNow, customer, mailsTo } = await createImport();
  const client = customer.name;
  await loadFresha([{ ref: 'A', ...ahead, day: '10 Mar 2027', client }]);
  await loadFresha(
    [{ ref: 'B', ...ahead, day: '10 Mar 2027', slot: '14:00:00-15:00:00', client }],
    { answers: { reminders: 'yes' } },
  );
  await runMessaging(runtime, companyId);
  expect((await api.messages.list({})).totalCount).toBe(0);
  setNow('2027-03-09T15:00:00Z');
  await runMessaging(runtime, companyId);
  expect((await mailsTo(customer.email)).map(({ text }) => /10:00/.test(text))).toEqual([false]);
});

test('which of two customers or employees is meant is asked, and the rows wait for it', async () => {
  const { api, loadFresha, day, customer, employee } = await createImport();
  const twin = await api.customers.create({ name: 'Győző Szűcs' });
  const visits = [
    { ref: 'A', ...past, client: customer.name, member: 'Anna K.' },
    { ref: 'B', ...ahead, client: customer.name, member: 'Anna K.' },
  ];
  const { skippedCount, questions } = await loadFresha(visits);
  expect([skippedCount, questions[0].text]).toEqual([
    2,
    'Several customers are called Szűcs Győző. Which one is meant?',
  ]);
  const answers = { [questions[0].key]: 'each', 'row:2': twin.id, 'row:3': customer.id };
  const preview = await loadFresha(visits, { answers, dryRun: true });
  expect(preview.skipped[0].reason).toBe('This needs an answer: Who is Anna K.?');

  const result = await loadFresha(visits, {
    answers: { ...answers, 'employee:anna k': employee.id },
  });
  const [[earlier], [later]] = [await day('2025-11-14'), await day('2027-03-02')];
  expect([earlier.customerId, later.customerId, later.items[0].employeeId]).toEqual([
    twin.id,
    customer.id,
    employee.id,
  ]);
  await api.appointments.update({ id: later.id, start: tuesday('14:00') });
  expect((await refusal(api.imports.undo(result))).data.total).toBe(1);
});

test('a plain table is read in the location’s zone, and a visit that was booked by hand is not doubled', async () => {
  const { load, day, book } = await createImport();
  await book(tuesday('09:00'));
  const result = await load(
    'Dátum;Kezdés;Vendég;Szolgáltatás;Munkatárs',
    '2027.03.02.;9:00;Szűcs Győző;haircut;Anna',
    '2026.07.01.;18:30;Szűcs Győző;haircut;Anna',
  );
  expect(countsOf(result)).toEqual([1, 0, 1, 0]);
  expect(await day('2026-07-01')).toMatchObject([
    { start: '2026-07-01T18:30:00+02:00', end: '2026-07-01T19:00:00+02:00', status: 'completed' },
  ]);
});
