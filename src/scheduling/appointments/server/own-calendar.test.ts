import { expect, test } from 'vitest';
import { openSocket } from '#test/support/http.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

const day = { from: '2027-03-02', to: '2027-03-02' };

async function withStylist() {
  const salon = await createSalon();
  await salon.api.services.update({
    id: salon.service.id,
    employeeIds: [salon.employee.id, salon.ownerId],
  });
  const rights = [
    'calendar.view',
    'calendar.edit',
    'calendar.create',
    'customers.view',
    'customers.create',
  ];
  const stylist = await salon.signInWith(rights, {
    employeeId: salon.employee.id,
    ownCalendarOnly: true,
  });
  return {
    ...salon,
    stylist,
    others: [{ serviceId: salon.service.id, employeeId: salon.ownerId }],
  };
}

test('of a customer’s visits with two employees, she sees and hears only her own', async () => {
  const salon = await withStylist();
  const { api, token } = salon.stylist;
  const socket = await openSocket(await salon.listen(), token);
  const theirs = await salon.book(tuesday('10:00'), { items: salon.others });
  const hers = await salon.book(tuesday('11:00'));
  const idsOf = ({ data }) => data.map(({ id }) => id);

  expect(idsOf(await api.appointments.list({ locationId: salon.locationId, ...day }))).toEqual([
    hers.id,
  ]);
  expect(await api.appointments.ofCustomer(salon.customer)).toMatchObject({
    totalCount: 1,
    data: [{ id: hers.id }],
  });
  expect(JSON.stringify(await api.customers.list({ searchText: 'szucs' }))).not.toContain(
    theirs.id,
  );
  expect(
    idsOf({ data: (await refusal(api.customers.delete(salon.customer))).data.appointments }),
  ).toEqual([hers.id]);
  expect(
    (await api.availability.workingDays({ locationId: salon.locationId, ...day })).data.map(
      ({ employeeId }) => employeeId,
    ),
  ).toEqual([salon.employee.id]);
  for (const call of ['get', 'update', 'cancel'])
    expect((await refusal(api.appointments[call]({ id: theirs.id }))).code).toBe('NOT_FOUND');
  expect((await socket.hear('APPOINTMENTS_CREATE')).ids).toEqual([hers.id]);

  await salon.api.appointments.update({ id: hers.id, items: salon.others });
  expect((await socket.hear('APPOINTMENTS_UPDATE')).ids).toEqual([hers.id]);
});

test('she books and changes only what is wholly hers, and a colleague’s visit still vetoes a deletion', async () => {
  const salon = await withStylist();
  const { api } = salon.stylist;
  const own = [{ serviceId: salon.service.id, employeeId: salon.employee.id }];
  const booking = { locationId: salon.locationId, guestName: 'Guest', start: tuesday('09:00') };
  await salon.book(tuesday('15:00'), { items: salon.others });
  expect(await refusal(api.customers.delete(salon.customer))).toMatchObject({
    code: 'HAS_FUTURE_BOOKINGS',
    data: { appointments: [] },
  });

  const { id } = await api.appointments.create({ ...booking, items: own });
  const shared = await salon.book(tuesday('12:00'), { items: [...own, ...salon.others] });
  const attempts = [
    () => api.appointments.create({ ...booking, items: salon.others }),
    () => api.appointments.update({ id, items: salon.others }),
    () => api.appointments.cancel(shared),
  ];
  for (const attempt of attempts) expect((await refusal(attempt())).code).toBe('FORBIDDEN');
});
