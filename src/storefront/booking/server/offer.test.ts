import { expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

const owners = {
  company: ({ api }, flags) => api.company.update(flags),
  location: ({ api, locationId }, flags) => api.locations.update({ id: locationId, ...flags }),
};

test.each(Object.entries(owners))(
  'the flags of a %s stop guests, and not staff',
  async (_name, set) => {
    const salon = await createSalon();
    const reasonOf = async (call) => {
      const { code, data } = await refusal(call);
      return `${code} ${data.reason}`;
    };
    await set(salon, { onlyRegisteredCustomers: true });
    expect(await reasonOf(salon.bookOnline(tuesday('10:00')))).toBe(
      'ONLINE_BOOKING_REFUSED registeredOnly',
    );
    expect(await salon.slots('2027-03-02')).not.toHaveLength(0);

    await set(salon, { adminAccessOnly: true });
    expect(await reasonOf(salon.bookOnline(tuesday('10:00')))).toBe(
      'ONLINE_BOOKING_REFUSED staffOnly',
    );
    expect(await reasonOf(salon.slots('2027-03-02'))).toBe('ONLINE_BOOKING_REFUSED staffOnly');
    expect((await salon.book(tuesday('10:00'))).status).toBe('active');
  },
);

test('a hidden company is not indexed, and an inactive one is off', async () => {
  const { api, slug, listen, bookOnline } = await createSalon();
  const address = `${await listen()}/book/${slug}`;
  const answer = async () => {
    const { status, headers } = await fetch(address, { method: 'HEAD' });
    return [status, headers.get('x-robots-tag')];
  };
  expect(await answer()).toEqual([200, null]);
  await api.company.update({ hidden: true });
  expect(await answer()).toEqual([200, 'noindex']);
  await api.company.update({ active: false });
  expect((await answer())[0]).toBe(404);
  expect((await refusal(bookOnline(tuesday('10:00')))).code).toBe('COMPANY_NOT_FOUND');
});

test('what is hidden needs its link, and what is for staff is never listed', async () => {
  const { guest, slug, addService, addLocation } = await createSalon();
  const hidden = await addService({ name: 'Hidden', hidden: true });
  const internal = await addService({ name: 'Internal', adminAccessOnly: true });
  await addLocation({ adminAccessOnly: true });
  const names = async (service) => {
    const { locations, services } = await guest.booking.company({ slug, service });
    return [...locations, ...services].map(({ name }) => name);
  };
  expect(await names(undefined)).toEqual(['Main', 'Haircut']);
  expect(await names(hidden.id)).toEqual(['Main', 'Haircut', 'Hidden']);
  expect(await names(internal.id)).toEqual(['Main', 'Haircut']);
});

test('each person’s price and duration at a location is given', async () => {
  const { api, guest, slug, service, locationId, employee, ownerId } = await createSalon();
  await api.services.update({
    id: service.id,
    employeeIds: [employee.id, ownerId],
    localPrices: [{ locationId, currency: null, prices: { basic: 600_000 } }],
    employeeTerms: [{ employeeId: ownerId, durationMinutes: 45, prices: { basic: 900_000 } }],
  });
  expect((await guest.booking.company({ slug })).services[0].terms).toEqual([
    {
      locationId,
      employeeId: employee.id,
      price: 600_000,
      prices: { basic: 600_000 },
      durationMinutes: 30,
    },
    {
      locationId,
      employeeId: ownerId,
      price: 900_000,
      prices: { basic: 900_000 },
      durationMinutes: 45,
    },
  ]);
});

test('an employee’s description and references are on the page', async () => {
  const { api, guest, slug, employee } = await createSalon();
  const profile = { description: 'Loves a sharp bob.', references: 'Master colourist.' };
  await api.employees.update({ id: employee.id, ...profile });
  expect((await guest.booking.company({ slug })).employees).toMatchObject([profile]);
});

test('a studio with classes alone shows its teachers, and has something on offer', async () => {
  const { api, guest, slug, service, employee } = await createClass();
  await api.services.delete(service);
  expect(await guest.booking.company({ slug })).toMatchObject({
    hasEvents: true,
    services: [],
    employees: [{ id: employee.id }],
  });
  expect((await api.home.checklist()).service).toBe(true);
});
