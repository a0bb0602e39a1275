import { expect, test } from 'vitest';
import { allRights } from '#core/rights.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

test('the trail says who changed what and when, by each filter, and only to an Admin', async () => {
  const salon = await createSalon();
  const { api, customer, service } = salon;
  const colleague = await salon.signInWith(allRights);
  // Half past midnight on the 2nd in Budapest.
  salon.setNow('2027-03-01T23:30:00Z');
  await colleague.api.services.update({ id: service.id, prices: { basic: 600_000 } });
  const visit = await salon.book(tuesday('09:00'));
  await api.appointments.cancel(visit);
  await salon.bookOnline(tuesday('10:00'));
  const found = async (filter) =>
    (await api.audit.list({ from: '2027-03-02', sortOrder: 'asc', ...filter })).data.map(
      ({ recordType, verb }) => `${recordType}.${verb}`,
    );

  expect((await api.audit.list({ employeeId: colleague.id })).data).toMatchObject([
    {
      recordName: 'Haircut',
      actorName: 'Colleague',
      occurredAt: '2027-03-01T23:30:00.000Z',
      before: { prices: { basic: 500_000 } },
      after: { prices: { basic: 600_000 } },
    },
  ]);
  expect(await found({ searchText: 'SZUCS' })).toEqual([
    'appointment.created',
    'appointment.cancelled',
  ]);
  expect(await found({ customerId: customer.id, action: 'updated' })).toEqual([
    'appointment.cancelled',
  ]);
  expect(await found({ actorKind: 'customer' })).toEqual([
    'customer.created',
    'appointment.created',
  ]);
  expect(await found({ recordType: 'service' })).toEqual(['service.updated']);
  expect(await found({ recordType: 'service', from: undefined, to: '2027-03-01' })).toEqual([
    'service.created',
  ]);
  expect((await api.audit.list({ recordId: visit.id })).names[salon.locationId]).toBeTruthy();
  expect((await refusal(colleague.api.audit.list({}))).data.reason).toBe('adminOnly');
});
