import type { SelectQueryBuilder } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import { groupBy } from '#core/collections.ts';
import { notFound } from '#core/errors.ts';
import { languages } from '#core/languages.ts';
import type { Page } from '#core/schemas.ts';
import { addDays } from '#core/time/dates.ts';
import type { Period } from '#core/time/hours.ts';
import { dateInZone } from '#core/time/zones.ts';
import { billingColumns } from '#organisation/company/server/sellers.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Location, LocationQuery } from '../schemas.ts';

export const locationSubject: Subject = {
  name: 'location',
  message: 'LOCATIONS',
  audience: 'signedIn',
};

type LocationRow = Omit<Location, 'specialHours' | 'languages'> & {
  languages: string[];
  specialHours: Array<Period & { date: string }>;
};

export async function readLocation(scope: Scope, { id }: { id: string }): Promise<Location> {
  return toLocation(
    scope,
    await selectLocations(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound),
  );
}

export async function listLocations(scope: Scope, query: LocationQuery): Promise<Page<Location>> {
  const page = await paginate(
    selectLocations(scope)
      .where(matchesSearch('searchText', query.searchText))
      .orderBy(alphabetical(query.sortBy), query.sortOrder)
      .orderBy('id'),
    query,
  );
  return { ...page, data: page.data.map((row) => toLocation(scope, row)) };
}

export async function allLocations(scope: Scope): Promise<Location[]> {
  const rows = await selectLocations(scope)
    .orderBy('createdAt')
    .orderBy(alphabetical('name'))
    .execute();
  return rows.map((row) => toLocation(scope, row));
}

function selectLocations(scope: Scope): SelectQueryBuilder<Tables, 'locations', LocationRow> {
  // Today differs by zone, so this is narrowed again for each row.
  const yesterday = addDays(dateInZone('UTC', scope.now), -1);
  return scope.db
    .selectFrom('locations')
    .select(['id', 'name', 'country', 'city', 'address', 'zip', 'phone', 'timeZone', 'active'])
    .select(['slotMinutes', 'bookingWindowDays', 'minNoticeMinutes', 'cancellationDeadlineMinutes'])
    .select(['adminAccessOnly', 'onlyRegisteredCustomers', 'languages', 'currencies'])
    .select(['placesAvailable', 'discountBase', 'depositAmount', 'depositPercent'])
    .select(['description', 'email', 'imageId'])
    .select((eb) => [
      jsonObjectFrom(
        eb
          .selectFrom('sellers')
          .select(billingColumns)
          .whereRef('locationId', '=', 'locations.id')
          .where('sellers.active', '=', true),
      ).as('billing'),
      jsonArrayFrom(
        eb
          .selectFrom('locationHours')
          .select(['weekday', 'start', 'end'])
          .whereRef('locationId', '=', 'locations.id')
          .orderBy('weekday')
          .orderBy('start'),
      ).as('openingHours'),
      jsonArrayFrom(
        eb
          .selectFrom('locationSpecialHours')
          .select(['date', 'start', 'end'])
          .whereRef('locationId', '=', 'locations.id')
          .where('date', '>=', yesterday)
          .orderBy('date')
          .orderBy('start'),
      ).as('specialHours'),
      jsonArrayFrom(
        eb
          .selectFrom('locationClosingDays')
          .select(['date', 'reason'])
          .whereRef('locationId', '=', 'locations.id')
          .where('date', '>=', yesterday)
          .orderBy('date'),
      ).as('closingDays'),
    ])
    .where('archivedAt', 'is', null);
}

function toLocation(scope: Scope, row: LocationRow): Location {
  const today = dateInZone(row.timeZone, scope.now);
  const specialDays = groupBy(
    row.specialHours.filter(({ date }) => date >= today),
    ({ date }) => date,
  );
  return {
    ...row,
    languages: languages.filter((language) => row.languages.includes(language)),
    specialHours: Array.from(specialDays, ([date, periods]) => ({
      date,
      periods: periods.map(({ start, end }) => ({ start, end })),
    })),
    closingDays: row.closingDays.filter(({ date }) => date >= today),
  };
}
