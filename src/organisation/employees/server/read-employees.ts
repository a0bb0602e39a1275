import { type SelectQueryBuilder, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { groupBy, unique } from '#core/collections.ts';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { addDays } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Employee, EmployeeOption, EmployeeQuery } from '../schemas.ts';

export const employeeSubject: Subject = {
  name: 'employee',
  message: 'EMPLOYEES',
  audience: ['employees.view', 'services.view', 'calendar.view'],
  affectsAccess: true,
};

type EmployeeRow = Omit<Employee, 'specialHours'> & {
  usesLocationHours: boolean;
  timeZone: string;
  specialHours: Array<{
    date: string;
    locationId: string | null;
    start: string | null;
    end: string | null;
  }>;
};

export async function readEmployee(scope: Scope, { id }: { id: string }): Promise<Employee> {
  return toEmployee(
    scope,
    await selectEmployees(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound),
  );
}

export async function listEmployees(scope: Scope, query: EmployeeQuery): Promise<Page<Employee>> {
  const page = await paginate(
    selectEmployees(scope)
      .where(matchesSearch('searchText', query.searchText))
      .orderBy(alphabetical(query.sortBy), query.sortOrder)
      .orderBy('id'),
    query,
  );
  return { ...page, data: page.data.map((row) => toEmployee(scope, row)) };
}

export async function employeeOptions(scope: Scope): Promise<EmployeeOption[]> {
  const rows = await selectEmployees(scope).orderBy(alphabetical('name')).orderBy('id').execute();
  return rows.map((row) => {
    const { id, name, color, active, showInCalendar, baseLocationId, workingHours, specialHours } =
      toEmployee(scope, row);
    const weekly =
      workingHours?.map((period) => period.locationId) ?? (baseLocationId ? [baseLocationId] : []);
    const special = specialHours.flatMap((day) => day.periods.map((period) => period.locationId));
    return {
      id,
      name,
      color,
      bookable: active && showInCalendar,
      locationIds: unique([...weekly, ...special]),
    };
  });
}

function selectEmployees(scope: Scope): SelectQueryBuilder<Tables, 'employees', EmployeeRow> {
  // Today differs by zone, so this is narrowed again for each row.
  const yesterday = addDays(dateInZone('UTC', scope.now), -1);
  return scope.db
    .selectFrom('employees')
    .select(['id', 'name', 'email', 'phone', 'color', 'baseLocationId', 'registerType'])
    .select(['active', 'showInCalendar', 'usesLocationHours'])
    .select((eb) => [
      eb.fn
        .coalesce(
          eb
            .selectFrom('locations')
            .select('timeZone')
            .whereRef('locations.id', '=', 'employees.baseLocationId'),
          sql<string>`'UTC'`,
        )
        .as('timeZone'),
      jsonArrayFrom(
        eb
          .selectFrom('employeeHours')
          .select(['weekday', 'start', 'end', 'locationId'])
          .whereRef('employeeId', '=', 'employees.id')
          .orderBy('weekday')
          .orderBy('start')
          .orderBy('locationId'),
      ).as('workingHours'),
      jsonArrayFrom(
        eb
          .selectFrom('employeeSpecialHours')
          .select(['date', 'start', 'end', 'locationId'])
          .whereRef('employeeId', '=', 'employees.id')
          .where('date', '>=', yesterday)
          .orderBy('date')
          .orderBy('start'),
      ).as('specialHours'),
    ])
    .where('archivedAt', 'is', null);
}

function toEmployee(scope: Scope, { usesLocationHours, timeZone, ...row }: EmployeeRow): Employee {
  const today = dateInZone(timeZone, scope.now);
  const specialDays = groupBy(
    row.specialHours.filter(({ date }) => date >= today),
    ({ date }) => date,
  );
  return {
    ...row,
    workingHours: usesLocationHours ? null : row.workingHours,
    specialHours: Array.from(specialDays, ([date, periods]) => ({
      date,
      periods: periods.flatMap(({ start, end, locationId }) =>
        start && end && locationId ? [{ start, end, locationId }] : [],
      ),
    })),
  };
}
