import { expect, test } from 'vitest';
import { allRights } from '#core/rights.ts';
import { createSalon, foundSalon, refusal, timesOf } from '#test/support/salon.ts';
import { billing, everyDay, newEmail, place } from '#test/support/samples.ts';

const least = {
  defaultCurrency: 'huf',
  defaultLanguage: 'en-US',
  baseVat: 27,
  location: { ...place, openingHours: everyDay('09:00', '11:00') },
};
const cut = { name: 'Cut', durationMinutes: 60, price: 500_000 };
const colleague = (level, fields = {}) => ({
  name: `A ${level}`,
  email: newEmail(),
  level,
  ...fields,
});

test('someone working alone can be booked at once', async () => {
  const { api, app, ownerId } = await foundSalon();
  const { locationId } = await api.setup.complete({ ...least, services: [cut] });
  const { slug, firstSettings } = await api.company.get();
  const [service] = (await api.services.list({})).data;
  const { slots } = await app.client().booking.slots({
    slug,
    locationId,
    serviceIds: service.id,
    from: '2027-03-02',
    to: '2027-03-02',
  });
  expect([firstSettings, timesOf(slots)[0], slots[0].employeeIds]).toEqual([
    false,
    '09:00',
    [ownerId],
  ]);
  expect((await api.permissions.list()).data).toMatchObject([
    { key: 0 },
    { name: 'Manager', rights: allRights },
  ]);
});

test.each([
  [0, 'Medical care', 'E', 'Medical care'],
  [0, '', 'Z', null],
  [27, 'Left over from a rate of 0', 'S', null],
])(
  'a rate of %i with the reason “%s” is category %s',
  async (baseVat, reason, vatCategory, vatExemptionReason) => {
    const { api } = await foundSalon();
    await api.setup.complete({ ...least, baseVat, company: { vatExemptionReason: reason } });
    expect(await api.company.get()).toMatchObject({ baseVat, vatCategory, vatExemptionReason });
  },
);

test('every part is saved, with its levels named in the company’s language', async () => {
  const { api, app } = await foundSalon();
  const employees = [
    colleague('staff', { invite: true, phone: '06 30 123 4567' }),
    colleague('staff'),
    colleague('receptionist', { showInCalendar: false }),
  ];
  const lists = {
    defaultLanguage: 'hu-HU',
    languages: ['en-US', 'hu-HU'],
    currencies: ['huf', 'eur'],
  };
  const { locationId } = await api.setup.complete({
    ...least,
    ...lists,
    company: { phone: '06 1 234 5678', stockManagementLevel: 'basic' },
    billing,
    showAdminInCalendar: false,
    employees,
    services: [cut],
    events: [{ ...cut, maxCustomer: 8, occasions: 1 }],
  });
  expect(await api.company.get()).toMatchObject({
    ...lists,
    phone: '+3612345678',
    stockManagementLevel: 'basic',
  });
  expect((await api.locations.get({ id: locationId })).currencies).toEqual(lists.currencies);
  expect((await api.subscription.get()).hasBillingData).toBe(true);
  const staff = (await api.employees.list({})).data;
  expect(staff.map((each) => [each.permissionCategoryName, each.showInCalendar])).toEqual([
    ['Recepciós', false],
    ['Munkatárs', true],
    ['Munkatárs', true],
    ['Admin', false],
  ]);
  expect(new Set((await api.services.list({})).data[0].employeeIds)).toEqual(
    new Set([staff[1].id, staff[2].id]),
  );
  expect((await api.events.list({})).data).toMatchObject([
    { maxCustomer: 8, locationIds: [locationId] },
  ]);
  expect([
    (await app.mailsTo(employees[0].email)).length,
    (await app.mailsTo(employees[1].email)).length,
  ]).toEqual([1, 0]);
});

test('each rule names its field', async () => {
  const { api, email } = await foundSalon();
  const twice = colleague('staff');
  const cases = [
    [{ showAdminInCalendar: false }, 'showAdminInCalendar', 'noEmployee'],
    [
      { employees: [colleague('manager', { email: email.toUpperCase() })] },
      'employees.0.email',
      'adminEmail',
    ],
    [{ employees: [twice, twice] }, 'employees.1.email', 'listedTwice'],
    [{ employees: [colleague('staff', { name: 'A' })] }, 'employees.0.name', 'tooShort'],
    [{ company: { phone: '12345' } }, 'company.phone', 'phone'],
    [{ baseVat: -1 }, 'baseVat', 'tooSmall'],
    [{ currencies: ['eur'] }, 'defaultCurrency', 'notInList'],
    [{ location: { ...least.location, zip: '12' } }, 'location.zip', 'tooShort'],
    [{ billing: { ...billing, address: 'Fő 1' } }, 'billing.address', 'tooShort'],
    [{ billing: { ...billing, taxNumber: '1' } }, 'billing.taxNumber', 'hungarianTaxNumber'],
    [{ services: [{ ...cut, price: 0 }] }, 'services.0.price', 'aboveZero'],
  ];
  for (const [changes, path, rule] of cases)
    expect((await refusal(api.setup.complete({ ...least, ...changes }))).fields).toMatchObject({
      [path]: { rule },
    });
});

test('a refusal midway saves nothing, and a retry saves once', async () => {
  const { api, app, token, inScope } = await foundSalon();
  const retrying = app.client({ token, idempotencyKey: 'one' });
  const setup = { ...least, employees: [colleague('staff')], services: [cut] };
  const counts = () =>
    inScope(({ db }) =>
      Promise.all(
        ['locations', 'employees', 'services', 'permissionCategories'].map(
          async (table) => (await db.selectFrom(table).select('id').execute()).length,
        ),
      ),
    );
  const refused = await refusal(
    retrying.setup.complete({ ...setup, location: { ...least.location, phone: 'none' } }),
  );
  expect(refused).toMatchObject({
    data: { part: 'location' },
    fields: { 'location.phone': { rule: 'phone' } },
  });
  expect([(await api.company.get()).firstSettings, await counts()]).toEqual([true, [0, 1, 0, 1]]);

  const [first, second] = await Promise.all([
    retrying.setup.complete(setup),
    retrying.setup.complete(setup),
  ]);
  expect(second).toEqual(first);
  expect((await refusal(api.setup.complete(setup))).code).toBe('SETUP_ALREADY_DONE');
  expect(await counts()).toEqual([1, 2, 1, 3]);
});

test('every starter is in the asked language, and can be saved once it has prices', async () => {
  const { api, locationId } = await createSalon();
  const { data } = await api.setup.starters({ language: 'hu-HU' });
  expect([data.length, data[0].services[0]]).toEqual([
    7,
    { name: 'Női hajvágás', durationMinutes: 60, price: null },
  ]);
  const priced = (kind) =>
    data.flatMap((starter) => starter[kind]).map((draft) => ({ ...draft, price: 100 }));
  const where = { locationIds: [locationId], employeeIds: [] };
  expect(
    (await api.assistants.saveServices({ ...where, services: priced('services') })).ids,
  ).toHaveLength(25);
  expect(
    (await api.assistants.saveEvents({ ...where, events: priced('events') })).ids,
  ).toHaveLength(4);
});
