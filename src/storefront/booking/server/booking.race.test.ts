import { describe, expect, test } from 'vitest';
import { installForRace, outcomesOf } from '#test/support/races.ts';
import { createSalon, tuesday } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';

const guarded = async () => createSalon({ app: await installForRace({ slowTable: 'spans' }) });
const control = async () =>
  createSalon({
    app: await installForRace({
      slowTable: 'spans',
      unguarded: ['alter table spans drop constraint spans_never_overlap'],
    }),
  });

describe('50 people book one slot at once', () => {
  const email = newEmail();
  const race = (salon) =>
    outcomesOf(
      Array.from({ length: 50 }, (_, index) =>
        salon.bookOnline(tuesday('10:00'), { customer: { name: `Guest ${index}`, email } }),
      ),
    );

  test('one gets it, and one confirmation is sent', async () => {
    const salon = await guarded();
    expect(await race(salon)).toEqual({ ok: 1, SLOT_UNAVAILABLE: 49 });
    expect(await salon.mailsTo(email)).toHaveLength(1);
    expect((await salon.api.customers.list({ searchText: email })).totalCount).toBe(1);
  });

  test('control: without the lock and the constraint, several do', async () => {
    expect((await race(await control())).ok).toBeGreaterThan(1);
  });
});

describe('10:00–10:45 and 10:30–11:15 at once', () => {
  async function race(salon) {
    const items = [
      {
        serviceId: (await salon.addService({ durationMinutes: 45 })).id,
        employeeId: salon.employee.id,
      },
    ];
    return outcomesOf(
      ['10:00', '10:30', '10:00', '10:30'].map((time) => salon.book(tuesday(time), { items })),
    );
  }

  test('one is booked', async () => {
    expect(await race(await guarded())).toEqual({ ok: 1, SLOT_UNAVAILABLE: 3 });
  });

  test('control: without the lock and the constraint, several are', async () => {
    expect((await race(await control())).ok).toBeGreaterThan(1);
  });
});

test('five people who want anyone get the two employees', async () => {
  const salon = await guarded();
  const items = [
    { serviceId: (await salon.addService({ employeeIds: [salon.employee.id, salon.ownerId] })).id },
  ];
  const calls = [1, 2, 3, 4, 5].map((index) =>
    salon.bookOnline(tuesday('10:00'), {
      items,
      customer: { name: `Guest ${index}`, email: newEmail() },
    }),
  );
  expect(await outcomesOf(calls)).toEqual({ ok: 2, SLOT_UNAVAILABLE: 3 });
});

test('two visits dragged to one time end with one moved', async () => {
  const salon = await guarded();
  const visits = [await salon.book(tuesday('09:00')), await salon.book(tuesday('11:00'))];
  expect(
    await outcomesOf(
      visits.map(({ id }) => salon.api.appointments.update({ id, start: tuesday('14:00') })),
    ),
  ).toEqual({ ok: 1, SLOT_UNAVAILABLE: 1 });
});

describe('two free employees need the one room at once', () => {
  async function race(salon) {
    const room = await salon.api.resources.create({
      name: 'Room',
      inUse: [{ locationId: salon.locationId, quantity: 1 }],
    });
    const employeeIds = [salon.employee.id, salon.ownerId];
    const { id: serviceId } = await salon.addService({
      employeeIds,
      resources: [{ resourceId: room.id, quantity: 1 }],
    });
    return outcomesOf(
      employeeIds.map((employeeId) =>
        salon.book(tuesday('10:00'), { items: [{ serviceId, employeeId }] }),
      ),
    );
  }

  test('one gets it', async () => {
    expect(await race(await guarded())).toEqual({ ok: 1, SLOT_UNAVAILABLE: 1 });
  });

  test('control: without the lock, both do', async () => {
    expect(await race(await control())).toEqual({ ok: 2 });
  });
});
