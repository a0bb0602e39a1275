import { type SelectQueryBuilder, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import type { WeeklyPeriod } from '#core/time/hours.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, arrayFrom, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { BookingPeriod, PeriodQuery } from '../schemas.ts';

/** The calendar hears of it because its free times change. */
export const periodSubject: Subject = {
  name: 'bookingPeriod',
  message: 'SESSIONS',
  audience: ['sessions.view', 'calendar.view'],
};

export function readPeriod(scope: Scope, { id }: { id: string }): Promise<BookingPeriod> {
  return selectPeriods(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

export function listPeriods(scope: Scope, query: PeriodQuery): Promise<Page<BookingPeriod>> {
  return paginate(
    selectPeriods(scope)
      .where(matchesSearch('searchText', query.searchText))
      .orderBy(alphabetical('name'), query.sortOrder)
      .orderBy('id'),
    query,
  );
}

/** The periods in force at a location on any of these dates. */
export async function activePeriods(
  scope: Scope,
  locationId: string,
  { from, to }: { from: string; to: string },
): Promise<BookingPeriod[]> {
  // Every booking asks this, and most companies have none: the plain query is cheap to plan.
  const found = await scope.db
    .selectFrom('bookingPeriodLocations')
    .select('periodId')
    .where('locationId', '=', locationId)
    .execute();
  if (found.length === 0) return [];
  return selectPeriods(scope)
    .where(
      'id',
      'in',
      found.map(({ periodId }) => periodId),
    )
    .where('active', '=', true)
    .where((eb) => eb('fromDate', 'is', null).or('fromDate', '<=', to))
    .where((eb) => eb('toDate', 'is', null).or('toDate', '>=', from))
    .orderBy('name')
    .execute();
}

function selectPeriods(scope: Scope): SelectQueryBuilder<Tables, 'bookingPeriods', BookingPeriod> {
  return scope.db
    .selectFrom('bookingPeriods')
    .select(['id', 'name', 'fromDate', 'toDate', 'active', 'bookable', 'hidden', 'showComments'])
    .select([
      'adminAccessOnly',
      'onlyRegisteredCustomers',
      'onlyDedicatedUsers',
      'onlyDedicatedServices',
    ])
    .select((eb) => [
      sql<WeeklyPeriod[]>`times`.as('times'),
      arrayFrom(
        eb
          .selectFrom('bookingPeriodLocations')
          .select('locationId as value')
          .whereRef('periodId', '=', 'bookingPeriods.id')
          .orderBy('value'),
      ).as('locationIds'),
      arrayFrom(
        eb
          .selectFrom('bookingPeriodEmployees')
          .select('employeeId as value')
          .whereRef('periodId', '=', 'bookingPeriods.id')
          .orderBy('value'),
      ).as('employeeIds'),
      arrayFrom(
        eb
          .selectFrom('bookingPeriodCustomers')
          .select('customerId as value')
          .whereRef('periodId', '=', 'bookingPeriods.id')
          .orderBy('value'),
      ).as('dedicatedUsers'),
      arrayFrom(
        eb
          .selectFrom('bookingPeriodServices')
          .select('serviceId as value')
          .whereRef('periodId', '=', 'bookingPeriods.id')
          .orderBy('value'),
      ).as('dedicatedServices'),
      jsonArrayFrom(
        eb
          .selectFrom('bookingPeriodCustomers')
          .innerJoin('customers', 'customers.id', 'customerId')
          .select(['customers.id', 'customers.name'])
          .whereRef('periodId', '=', 'bookingPeriods.id')
          .orderBy('customers.id'),
      ).as('customers'),
    ]);
}
