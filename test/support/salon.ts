import { randomUUID } from 'node:crypto';
import { foundCompany } from '#organisation/auth/server/register.ts';
import { startSession } from '#organisation/auth/server/sessions.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import { install } from './installation.ts';
import { everyDay, newEmail, password, place } from './samples.ts';

/** A company that has registered, and is not set up yet. */
export async function foundSalon(app) {
  app ??= await install();
  const email = newEmail();
  const companyName = `Salon ${randomUUID()}`;
  const companyId = await foundCompany(app.runtime, {
    companyName,
    name: 'Olga Owner',
    email,
    password,
    language: 'en-US',
  });
  const inScope = (work) => inCompany(app.runtime, companyId, system, work);
  const { id: ownerId } = await inScope(({ db }) =>
    db.selectFrom('employees').select('id').executeTakeFirst(),
  );
  const token = await inScope((scope) => startSession(scope, ownerId));
  const api = app.client({ token });
  return { app, api, token, email, companyName, companyId, ownerId, inScope };
}

/**
 * A company of this test's own: one location in Budapest that opens daily from 09:00 to 17:00,
 * its owner, the employee Anna, her 30-minute haircut, and one customer.
 */
export async function createSalon({ location = {}, app } = {}) {
  app ??= await install();
  const { api, token, email, companyName, companyId, ownerId, inScope } = await foundSalon(app);
  const guest = app.client();
  const { locationId } = await api.setup.complete({
    defaultCurrency: 'huf',
    defaultLanguage: 'en-US',
    baseVat: 27,
    location: {
      ...place,
      openingHours: everyDay('09:00', '17:00'),
      bookingWindowDays: 400,
      ...location,
    },
  });
  const { slug } = await api.company.get();

  const addEmployee = (fields = {}) =>
    api.employees.create({ name: 'Bea', email: newEmail(), baseLocationId: locationId, ...fields });
  const employee = await addEmployee({ name: 'Anna' });
  const addService = (fields = {}) =>
    api.services.create({
      name: 'Haircut',
      durationMinutes: 30,
      prices: { basic: 500_000 },
      locationIds: [locationId],
      employeeIds: [employee.id],
      ...fields,
    });
  const service = await addService();
  const customer = await api.customers.create({
    name: 'Szűcs Győző',
    email: newEmail(),
    phone: '+36301234567',
  });
  const items = [{ serviceId: service.id, employeeId: employee.id }];

  return {
    ...app,
    app,
    api,
    guest,
    token,
    email,
    companyName,
    companyId,
    slug,
    ownerId,
    locationId,
    employee,
    service,
    customer,
    inScope,
    addEmployee,
    addService,
    addLocation: (fields = {}) =>
      api.locations.create({
        ...place,
        name: 'Second',
        openingHours: everyDay('09:00', '17:00'),
        ...fields,
      }),
    book: (start, fields = {}) =>
      api.appointments.create({ locationId, customerId: customer.id, start, items, ...fields }),
    bookOnline: (start, fields = {}) =>
      guest.booking.book({
        slug,
        locationId,
        start,
        items,
        customer: { name: 'Gina Guest', email: newEmail() },
        ...fields,
      }),
    async slots(date, fields = {}) {
      return (
        await guest.booking.slots({
          slug,
          locationId,
          serviceIds: service.id,
          from: date,
          to: date,
          ...fields,
        })
      ).slots;
    },
    /** Signs an employee in with exactly these rights. */
    async signInWith(rights, { employeeId, ownCalendarOnly = false } = {}) {
      const id = employeeId ?? (await addEmployee({ name: 'Colleague' })).id;
      const ownToken = await inScope(async (scope) => {
        const key = (await scope.db.selectFrom('permissionCategories').select('id').execute())
          .length;
        const category = await scope.db
          .insertInto('permissionCategories')
          .values({ key, name: `Category ${key}`, rights, ownCalendarOnly })
          .returning('id')
          .executeTakeFirst();
        await scope.db
          .updateTable('employees')
          .set({ permissionCategoryId: category.id })
          .where('id', '=', id)
          .execute();
        return startSession(scope, id);
      });
      return { id, token: ownToken, api: app.client({ token: ownToken }) };
    },
  };
}

/** The error of a call that must fail. */
export function refusal(call) {
  return call.then(
    () => Promise.reject(new Error('The call was not refused.')),
    (error) => error,
  );
}

/** The wall-clock times of slots. */
export function timesOf(slots) {
  return slots.map(({ start }) => start.slice(11, 16));
}

/** A time on the Tuesday after the tests' beginning, in Budapest. */
export function tuesday(time) {
  return `2027-03-02T${time}:00+01:00`;
}
