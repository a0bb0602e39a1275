import { refusePastDates } from '#core/time/hours.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { Location, LocationChanges, LocationFields, NewLocation } from '../schemas.ts';
import { locationSubject, readLocation } from './read-locations.ts';

export async function createLocation(scope: Scope, input: NewLocation): Promise<Location> {
  const { openingHours, specialHours, closingDays, ...columns } = input;
  const { id } = await scope.db
    .insertInto('locations')
    .values({
      ...columns,
      phone: await readPhone(scope, input.phone),
      searchText: searchTextOf(input.name, input.city, input.address),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await saveHours(scope, id, input.timeZone, { openingHours, specialHours, closingDays });

  const after = await readLocation(scope, { id });
  await recordChange(scope, locationSubject, { verb: 'created', id, after });
  return after;
}

export async function updateLocation(scope: Scope, changes: LocationChanges): Promise<Location> {
  const { id, expected, openingHours, specialHours, closingDays, ...columns } = changes;
  await lockRow(scope, 'locations', id);
  const before = await readLocation(scope, { id });
  refuseStale(before, expected);

  const next = { ...before, ...columns };
  await scope.db
    .updateTable('locations')
    .set({
      ...columns,
      phone: await readPhone(scope, columns.phone),
      searchText: searchTextOf(next.name, next.city, next.address),
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute();
  await saveHours(scope, id, next.timeZone, { openingHours, specialHours, closingDays });

  const after = await readLocation(scope, { id });
  await recordChange(scope, locationSubject, { verb: 'updated', id, before, after });
  return after;
}

async function saveHours(
  scope: Scope,
  locationId: string,
  timeZone: string,
  { openingHours, specialHours, closingDays }: Partial<LocationFields>,
): Promise<void> {
  const { db } = scope;
  const today = dateInZone(timeZone, scope.now);
  refusePastDates(specialHours ?? [], today, 'specialHours');
  refusePastDates(closingDays ?? [], today, 'closingDays');

  await replaceRows(scope, openingHours, {
    remove: db.deleteFrom('locationHours').where('locationId', '=', locationId),
    insert: (rows) =>
      db.insertInto('locationHours').values(rows.map((row) => ({ ...row, locationId }))),
  });
  await replaceRows(
    scope,
    specialHours?.flatMap(({ date, periods }) =>
      periods.map((period) => ({ ...period, date, locationId })),
    ),
    {
      remove: db
        .deleteFrom('locationSpecialHours')
        .where('locationId', '=', locationId)
        .where('date', '>=', today),
      insert: (rows) => db.insertInto('locationSpecialHours').values(rows),
    },
  );
  await replaceRows(scope, closingDays, {
    remove: db
      .deleteFrom('locationClosingDays')
      .where('locationId', '=', locationId)
      .where('date', '>=', today),
    insert: (rows) =>
      db.insertInto('locationClosingDays').values(rows.map((row) => ({ ...row, locationId }))),
  });
}
