import { expect, test } from 'vitest';
import { inCompany, system } from '#platform/operations/scope.ts';
import { install } from '#test/support/installation.ts';
import { allOperations } from '#test/support/operations.ts';
import { countStatements } from '#test/support/statements.ts';
import { demoOwner } from './salon.ts';
import { seedDemo } from './seed-demo.ts';

test('the demo is added once, with a calendar around today and times left to book, and no list of it makes a query per row', async () => {
  const app = await install({ alone: true });
  // A Sunday on which the clocks change.
  app.setNow('2027-03-28T15:00:00Z');
  expect(await seedDemo(app.runtime)).toBe(await seedDemo(app.runtime));

  const api = app.client(await app.client().auth.login(demoOwner));
  const signIn = (email) => app.client().auth.login({ email, password: demoOwner.password });
  expect((await signIn('stylist@demo.test')).ownCalendarOnly).toBe(true);
  expect((await signIn('reception@demo.test')).rights).toContain('customers.contactDetails');
  const { id, slug } = await api.company.get();
  const reminded = await inCompany(app.runtime, id, system, ({ db }) =>
    db.selectFrom('reminders').select('kind').distinct().orderBy('kind').execute(),
  );
  expect(reminded).toEqual([{ kind: 'appointment' }, { kind: 'occurrence' }]);
  const { locations, services } = await api.booking.company({ slug });
  const locationId = locations.find(({ name }) => name === 'Downtown').id;
  expect(locations).toHaveLength(2);
  for (const location of locations)
    expect((await api.home.attention({ locationId: location.id })).unpaidVisits).toBeLessThan(8);
  for (const date of ['2027-03-26', '2027-03-28', '2027-03-30']) {
    expect(
      (await api.appointments.list({ locationId, from: date, to: date })).data.length,
    ).toBeGreaterThan(5);
  }
  expect(
    (
      await api.booking.slots({
        slug,
        locationId,
        serviceIds: services[0].id,
        from: '2027-03-29',
        to: '2027-04-05',
      })
    ).slots,
  ).not.toHaveLength(0);

  const revenueOf = async (from, to) =>
    (await api.finance.summary({ from, to, currency: 'huf' })).data[0].revenue;
  const growth =
    (await revenueOf('2027-02-27', '2027-03-28')) / (await revenueOf('2027-01-28', '2027-02-26'));
  expect(growth).toBeGreaterThan(0.9);
  expect(growth).toBeLessThan(1.4);

  const asked = {
    slug,
    locationId,
    serviceIds: services[0].id,
    rowsPerPage: 100,
    from: '2027-03-01',
    to: '2027-03-31',
    date: '2027-03-26',
  };
  const repeatedIn = async (work) =>
    [...(await countStatements(app.runtime, work))]
      .filter(([sql, count]) => count > 2 && !sql.endsWith(' from "companies"'))
      .map(([sql, count]) => `${count} times: ${sql}`);
  const lists = allOperations().filter(
    ({ name, route, inputSchema }) =>
      route.method === 'GET' &&
      inputSchema.safeParse(asked).success &&
      // The archive reads table by table, and a bill is of one visit.
      !['exports.company', 'sales.bill'].includes(name),
  );
  expect(lists.length).toBeGreaterThan(80);
  for (const { name, call } of lists)
    expect({
      [name]: await repeatedIn(() => call(api, asked)),
    }).toEqual({ [name]: [] });
  expect(
    await repeatedIn(() => Promise.all(services.map((service) => api.services.get(service)))),
  ).toHaveLength(1);
});
