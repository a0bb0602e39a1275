import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wallTimeOf } from '#core/time/dates.ts';
import { createSalon, refusal, timesOf, tuesday } from '#test/support/salon.ts';
import { everyDay, newEmail } from '#test/support/samples.ts';

const day = '2027-03-02';
const setPlaces = (salon, placesAvailable) =>
  salon.api.locations.update({ id: salon.locationId, placesAvailable });

test('two free employees and one room give one booking, and the room is held through a processing gap', async () => {
  const salon = await createSalon();
  const room = await salon.api.resources.create({
    name: 'Room',
    inUse: [{ locationId: salon.locationId, quantity: 1 }],
  });
  const { id: serviceId } = await salon.addService({
    durationMinutes: 90,
    processing: { startsAfterMinutes: 15, minutes: 60 },
    employeeIds: [salon.employee.id, salon.ownerId],
    resources: [{ resourceId: room.id, quantity: 1 }],
  });
  const book = (time, employeeId) =>
    salon.book(tuesday(time), { items: [{ serviceId, employeeId }] });
  const { id } = await book('09:00', salon.employee.id);
  expect((await refusal(book('09:30', salon.ownerId))).data).toMatchObject({
    reason: 'resource',
    name: 'Room',
  });
  expect(timesOf(await salon.slots(day, { serviceIds: serviceId }))[0]).toBe('10:30');
  await salon.api.appointments.update({ id, start: tuesday('09:15') });
  expect(timesOf(await salon.slots(day, { serviceIds: serviceId }))[0]).toBe('10:45');

  await salon.api.resources.update({
    id: room.id,
    totalQuantity: 2,
    inUse: [{ locationId: salon.locationId, quantity: 2 }],
  });
  expect((await book('09:30', salon.ownerId)).overbooked).toBe(false);
});

test('a resource with assigned employees is booked with them alone', async () => {
  const { api, guest, slug, book, slots, addService, locationId, employee, ownerId } =
    await createSalon();
  const laser = await api.resources.create({
    name: 'Laser',
    inUse: [{ locationId, quantity: 2 }],
    employeeIds: [ownerId],
  });
  const { id: serviceId } = await addService({
    employeeIds: [employee.id, ownerId],
    resources: [{ resourceId: laser.id, quantity: 1 }],
  });
  const byAnna = { items: [{ serviceId, employeeId: employee.id }] };
  expect((await refusal(book(tuesday('10:00'), byAnna))).data).toMatchObject({
    reason: 'unassigned',
    name: 'Laser',
  });
  expect((await slots(day, { serviceIds: serviceId }))[0].employeeIds).toEqual([ownerId]);
  const { services } = await guest.booking.company({ slug });
  expect(services.find(({ id }) => id === serviceId).employeeIds).toEqual([ownerId]);

  await api.resources.update({ id: laser.id, employeeIds: [] });
  expect((await book(tuesday('10:00'), byAnna)).overbooked).toBe(false);
});

test('a location’s places cap simultaneous appointments', async () => {
  const salon = await createSalon();
  await setPlaces(salon, 1);
  const items = [
    {
      serviceId: (await salon.addService({ employeeIds: [salon.ownerId] })).id,
      employeeId: salon.ownerId,
    },
  ];
  const { id } = await salon.book(tuesday('09:00'), { items });
  expect((await refusal(salon.book(tuesday('09:15')))).data.reason).toBe('places');
  await salon.api.appointments.update({ id, start: tuesday('09:15') });
  expect(timesOf(await salon.slots(day))[0]).toBe('09:45');
});

function ignoreUnavailable(error) {
  if (error.code !== 'SLOT_UNAVAILABLE') throw error;
}

const timing = fc.record({
  durationMinutes: fc.constantFrom(30, 45, 60),
  bufferBeforeMinutes: fc.constantFrom(0, 10),
  bufferAfterMinutes: fc.constantFrom(0, 20),
  processing: fc.constantFrom(null, { startsAfterMinutes: 10, minutes: 15 }),
});
const business = fc.record({
  places: fc.constantFrom(null, 1, 2),
  rooms: fc.integer({ min: 1, max: 2 }),
  services: fc.array(
    fc.record({ timing, needsRoom: fc.boolean(), who: fc.subarray([0, 1, 2], { minLength: 1 }) }),
    { minLength: 2, maxLength: 2 },
  ),
  earlier: fc.array(
    fc.record({
      minute: fc.integer({ min: 540, max: 760 }),
      service: fc.nat(1),
      overbook: fc.boolean(),
    }),
    { minLength: 1, maxLength: 5 },
  ),
  period: fc.record({
    minute: fc.integer({ min: 540, max: 720 }),
    who: fc.subarray([0, 1, 2]),
    service: fc.nat(1),
    flags: fc.constantFrom(
      { onlyDedicatedServices: true },
      { onlyDedicatedUsers: true },
      { onlyRegisteredCustomers: true },
      { adminAccessOnly: true },
      { bookable: false },
      { bookable: false, active: false },
    ),
  }),
  block: fc.integer({ min: 540, max: 760 }),
  visit: fc.array(fc.nat(1), { minLength: 1, maxLength: 2 }),
});

test('in random businesses, exactly the times that are offered can be booked', async () => {
  const seen = { offered: 0, refused: 0 };
  await fc.assert(
    fc.asyncProperty(business, async (plan) => {
      const salon = await createSalon({
        location: { openingHours: everyDay('09:00', '13:00'), slotMinutes: 20 },
      });
      const { api, locationId } = salon;
      const staff = [
        salon.employee.id,
        salon.ownerId,
        (
          await salon.addEmployee({
            workingHours: [{ weekday: 2, start: '10:10', end: '12:00', locationId }],
          })
        ).id,
      ];
      const room = await api.resources.create({
        name: 'Room',
        inUse: [{ locationId, quantity: plan.rooms }],
      });
      await setPlaces(salon, plan.places);
      await api.blocks.create({
        locationId,
        employeeId: staff[0],
        type: 'break',
        start: tuesday(wallTimeOf(plan.block)),
        end: tuesday(wallTimeOf(plan.block + 25)),
      });
      const services = [];
      for (const { timing: minutes, needsRoom, who } of plan.services) {
        services.push(
          await salon.addService({
            ...minutes,
            employeeIds: who.map((index) => staff[index]),
            resources: needsRoom ? [{ resourceId: room.id, quantity: 1 }] : [],
          }),
        );
      }
      await api.bookingPeriods.create({
        ...plan.period.flags,
        name: 'Kept',
        locationIds: [locationId],
        employeeIds: plan.period.who.map((index) => staff[index]),
        dedicatedServices: [services[plan.period.service].id],
        dedicatedUsers: [salon.customer.id],
        times: [
          {
            weekday: 2,
            start: wallTimeOf(plan.period.minute),
            end: wallTimeOf(plan.period.minute + 50),
          },
        ],
      });
      for (const { minute, service, overbook } of plan.earlier) {
        const items = [
          { serviceId: services[service].id, employeeId: staff[plan.services[service].who.at(-1)] },
        ];
        await salon.book(tuesday(wallTimeOf(minute)), { items, overbook }).catch(ignoreUnavailable);
      }

      const items = plan.visit.map((index) => ({ serviceId: services[index].id }));
      const offered = timesOf(
        await salon.slots(day, { serviceIds: items.map(({ serviceId }) => serviceId).join() }),
      );
      const accepted = [];
      for (let minute = 520; minute <= 780; minute += 20) {
        const visit = await salon
          .bookOnline(tuesday(wallTimeOf(minute)), {
            items,
            customer: { name: 'Guest', email: newEmail() },
          })
          .catch(ignoreUnavailable);
        if (visit)
          await api.appointments.delete(visit).then(() => accepted.push(wallTimeOf(minute)));
      }
      expect(accepted).toEqual(offered);
      seen.offered += offered.length;
      seen.refused += 14 - offered.length;
    }),
    { numRuns: 15, seed: 4, endOnFailure: true },
  );
  expect(Math.min(seen.offered, seen.refused)).toBeGreaterThan(20);
});
