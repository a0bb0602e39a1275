import { withDefined } from '#core/collections.ts';
import { invalidField } from '#core/errors.ts';
import { refusePastDates } from '#core/time/hours.ts';
import { dateInZone } from '#core/time/zones.ts';
import { phoneIn, readCompany } from '#organisation/company/server/read-company.ts';
import { saveSeller } from '#organisation/company/server/sellers.ts';
import { lock } from '#platform/database/locks.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { Location, LocationChanges, LocationFields, NewLocation } from '../schemas.ts';
import { requireOffered } from './follow-company.ts';
import { locationSubject, readLocation } from './read-locations.ts';
import { withoutStranding } from './without-stranding.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'location.activating': object;
  }
}

export async function createLocation(scope: Scope, input: NewLocation): Promise<Location> {
  const { openingHours, specialHours, closingDays, billing, ...columns } = input;
  await lock(scope, 'company');
  const company = await readCompany(scope);
  requireOffered(company, input);
  checkDeposit(input);
  if (input.active !== false) await runHook(scope, 'location.activating', {});
  const { id } = await scope.db
    .insertInto('locations')
    .values({
      ...columns,
      languages: input.languages ?? company.languages,
      currencies: input.currencies ?? company.currencies,
      phone: phoneIn(input.country, input.phone),
      searchText: searchTextOf(input.name, input.city, input.address),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await saveHours(scope, id, input.timeZone, { openingHours, specialHours, closingDays });
  if (billing) await saveSeller(scope, id, billing);

  const after = await readLocation(scope, { id });
  await recordChange(scope, locationSubject, { verb: 'created', id, after });
  return after;
}

export async function updateLocation(scope: Scope, changes: LocationChanges): Promise<Location> {
  const { id, expected, keepStranded, ...fields } = changes;
  const { openingHours, specialHours, closingDays, billing, ...columns } = fields;
  await lock(scope, 'company');
  await lockRow(scope, 'locations', id);
  const before = await readLocation(scope, { id });
  refuseStale(before, expected);

  const next = withDefined<Location>(before, columns);
  requireOffered(await readCompany(scope), columns);
  checkDeposit(next);
  if (next.active && !before.active) await runHook(scope, 'location.activating', {});
  const keepsHours = !(openingHours ?? specialHours ?? closingDays ?? columns.timeZone);
  await withoutStranding(scope, { locationId: id }, keepStranded || keepsHours, async () => {
    await scope.db
      .updateTable('locations')
      .set({
        ...columns,
        phone: phoneIn(next.country, columns.phone),
        searchText: searchTextOf(next.name, next.city, next.address),
        updatedAt: scope.now.toISOString(),
      })
      .where('id', '=', id)
      .execute();
    await saveHours(scope, id, next.timeZone, { openingHours, specialHours, closingDays });
  });
  if (billing !== undefined) await saveSeller(scope, id, billing);

  const after = await readLocation(scope, { id });
  await recordChange(scope, locationSubject, { verb: 'updated', id, before, after });
  return after;
}

function checkDeposit({ depositAmount, depositPercent }: Partial<LocationFields>): void {
  if (depositAmount && depositPercent) throw invalidField('depositPercent', 'amountOrPercent');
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
