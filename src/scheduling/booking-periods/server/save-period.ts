import { withDefined } from '#core/collections.ts';
import { type Done, done } from '#core/schemas.ts';
import { refuseReversedDates } from '#core/time/recurring.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { BookingPeriod, NewPeriod, PeriodChanges, PeriodFields } from '../schemas.ts';
import { periodSubject, readPeriod } from './read-periods.ts';

export async function createPeriod(scope: Scope, input: NewPeriod): Promise<BookingPeriod> {
  const {
    locationIds: _l,
    employeeIds: _e,
    dedicatedUsers: _u,
    dedicatedServices: _s,
    ...columns
  } = input;
  refuseReversedDates(input);
  await requireLists(scope, input);
  const { id } = await scope.db
    .insertInto('bookingPeriods')
    .values({
      ...columns,
      times: input.times && JSON.stringify(input.times),
      searchText: searchTextOf(input.name),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await saveLists(scope, id, input);
  const after = await readPeriod(scope, { id });
  await recordChange(scope, periodSubject, { verb: 'created', id, after: withoutNames(after) });
  return after;
}

export async function updatePeriod(
  scope: Scope,
  { id, expected, ...changes }: PeriodChanges,
): Promise<BookingPeriod> {
  const {
    locationIds: _l,
    employeeIds: _e,
    dedicatedUsers: _u,
    dedicatedServices: _s,
    ...columns
  } = changes;
  await requireLists(scope, changes);
  const before = await lockPeriod(scope, id);
  refuseStale(before, expected);
  refuseReversedDates(withDefined<PeriodFields>(before, changes));
  await scope.db
    .updateTable('bookingPeriods')
    .set({
      ...columns,
      times: changes.times && JSON.stringify(changes.times),
      searchText: searchTextOf(changes.name ?? before.name),
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute();
  await saveLists(scope, id, changes);
  const after = await readPeriod(scope, { id });
  await recordChange(scope, periodSubject, {
    verb: 'updated',
    id,
    before: withoutNames(before),
    after: withoutNames(after),
  });
  return after;
}

export async function deletePeriod(scope: Scope, { id }: { id: string }): Promise<Done> {
  const before = withoutNames(await lockPeriod(scope, id));
  await scope.db.deleteFrom('bookingPeriods').where('id', '=', id).execute();
  await recordChange(scope, periodSubject, { verb: 'deleted', id, before });
  return done;
}

export async function lockPeriod(scope: Scope, id: string): Promise<BookingPeriod> {
  await scope.db
    .selectFrom('bookingPeriods')
    .select('id')
    .where('id', '=', id)
    .forUpdate()
    .execute();
  return readPeriod(scope, { id });
}

/** A change record about several customers could not be erased for one of them. */
function withoutNames({ customers: _customers, ...period }: BookingPeriod): PeriodFields {
  return period;
}

async function requireLists(scope: Scope, lists: Partial<PeriodFields>): Promise<void> {
  await requireLive(scope, 'locations', lists.locationIds ?? [], 'locationIds');
  await requireLive(scope, 'employees', lists.employeeIds ?? [], 'employeeIds');
  await requireLive(scope, 'customers', lists.dedicatedUsers ?? [], 'dedicatedUsers');
  await requireLive(scope, 'services', lists.dedicatedServices ?? [], 'dedicatedServices');
}

export async function saveLists(
  scope: Scope,
  periodId: string,
  lists: Partial<PeriodFields>,
): Promise<void> {
  const { db } = scope;
  await replaceRows(scope, lists.locationIds, {
    remove: db.deleteFrom('bookingPeriodLocations').where('periodId', '=', periodId),
    insert: (ids) =>
      db
        .insertInto('bookingPeriodLocations')
        .values(ids.map((locationId) => ({ periodId, locationId }))),
  });
  await replaceRows(scope, lists.employeeIds, {
    remove: db.deleteFrom('bookingPeriodEmployees').where('periodId', '=', periodId),
    insert: (ids) =>
      db
        .insertInto('bookingPeriodEmployees')
        .values(ids.map((employeeId) => ({ periodId, employeeId }))),
  });
  await replaceRows(scope, lists.dedicatedUsers, {
    remove: db.deleteFrom('bookingPeriodCustomers').where('periodId', '=', periodId),
    insert: (ids) =>
      db
        .insertInto('bookingPeriodCustomers')
        .values(ids.map((customerId) => ({ periodId, customerId }))),
  });
  await replaceRows(scope, lists.dedicatedServices, {
    remove: db.deleteFrom('bookingPeriodServices').where('periodId', '=', periodId),
    insert: (ids) =>
      db
        .insertInto('bookingPeriodServices')
        .values(ids.map((serviceId) => ({ periodId, serviceId }))),
  });
}
