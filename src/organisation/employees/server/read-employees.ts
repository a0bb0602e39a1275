import { type SelectQueryBuilder, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { groupBy, unique } from '#core/collections.ts';
import { notFound } from '#core/errors.ts';
import { notificationAreasSchema, staffChannelsSchema } from '#core/notifications.ts';
import type { Page } from '#core/schemas.ts';
import { addDays } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { hoursOn } from '../rules/hour-plans.ts';
import type { Employee, EmployeeOption, EmployeeQuery, HourPlan, WeeklyHours } from '../schemas.ts';
import { loadHourPlans } from './hour-plans.ts';

export const employeeSubject: Subject = {
  name: 'employee',
  message: 'EMPLOYEES',
  audience: [
    'employees.view',
    'services.view',
    'calendar.view',
    'home.employees',
    'analytics.open',
  ],
  affectsAccess: true,
};

type EmployeeRow = Omit<
  Employee,
  | keyof WeeklyHours
  | 'upcomingHours'
  | 'specialHours'
  | 'invitedUntil'
  | 'notificationAreas'
  | 'notificationChannels'
> & {
  notificationAreas: string[] | null;
  notificationChannels: string[];
  invitationExpiresAt: string | null;
  timeZone: string;
  specialHours: Array<{
    date: string;
    locationId: string | null;
    start: string | null;
    end: string | null;
  }>;
};

export async function readEmployee(scope: Scope, { id }: { id: string }): Promise<Employee> {
  const row = await selectEmployees(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound);
  return toEmployee(scope, row, await loadHourPlans(scope, [id]));
}

export async function listEmployees(scope: Scope, query: EmployeeQuery): Promise<Page<Employee>> {
  const page = await paginate(
    selectEmployees(scope)
      .where(matchesSearch('searchText', query.searchText))
      .orderBy(alphabetical(query.sortBy), query.sortOrder)
      .orderBy('id'),
    query,
  );
  return { ...page, data: await toEmployees(scope, page.data) };
}

export async function employeeOptions(
  scope: Scope,
): Promise<Array<EmployeeOption & Pick<Employee, 'description' | 'references'>>> {
  const rows = await selectEmployees(scope).orderBy(alphabetical('name')).orderBy('id').execute();
  return (await toEmployees(scope, rows)).map((employee) => ({
    id: employee.id,
    name: employee.name,
    color: employee.color,
    imageId: employee.imageId,
    description: employee.description,
    references: employee.references,
    bookable: employee.active && employee.showInCalendar,
    locationIds: workplacesOf(employee),
  }));
}

function workplacesOf(employee: Employee): string[] {
  const base = employee.baseLocationId ? [{ locationId: employee.baseLocationId }] : [];
  const weekly = [employee, ...employee.upcomingHours].flatMap((plan) => [
    ...(plan.workingHours ?? base),
    ...(plan.alternateHours ?? []),
  ]);
  const special = employee.specialHours.flatMap((day) => day.periods);
  return unique([...weekly, ...special].map((period) => period.locationId));
}

function selectEmployees(scope: Scope): SelectQueryBuilder<Tables, 'employees', EmployeeRow> {
  // Today differs by zone, so this is narrowed again for each row.
  const yesterday = addDays(dateInZone('UTC', scope.now), -1);
  return scope.db
    .selectFrom('employees')
    .select(['id', 'name', 'email', 'phone', 'color', 'baseLocationId', 'registerType'])
    .select(['active', 'showInCalendar', 'position', 'description', 'references'])
    .select(['notificationAreas', 'notificationChannels'])
    .select(['imageId', 'permissionCategoryId', 'invitationExpiresAt'])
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
      eb('passwordHash', 'is not', null).$castTo<boolean>().as('hasPassword'),
      eb
        .selectFrom('permissionCategories')
        .select('permissionCategories.name')
        .whereRef('permissionCategories.id', '=', 'employees.permissionCategoryId')
        .as('permissionCategoryName'),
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

async function toEmployees(scope: Scope, rows: readonly EmployeeRow[]): Promise<Employee[]> {
  const plans = await loadHourPlans(
    scope,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => toEmployee(scope, row, plans));
}

function toEmployee(
  scope: Scope,
  { timeZone, invitationExpiresAt, ...row }: EmployeeRow,
  allPlans: ReadonlyMap<string, HourPlan[]>,
): Employee {
  const plans = allPlans.get(row.id) ?? [];
  const isInvited = invitationExpiresAt !== null && new Date(invitationExpiresAt) > scope.now;
  const today = dateInZone(timeZone, scope.now);
  const specialDays = groupBy(
    row.specialHours.filter(({ date }) => date >= today),
    ({ date }) => date,
  );
  return {
    ...row,
    notificationAreas: notificationAreasSchema.nullable().parse(row.notificationAreas),
    notificationChannels: staffChannelsSchema.parse(row.notificationChannels),
    invitedUntil: isInvited ? invitationExpiresAt : null,
    ...hoursOn(plans, today),
    upcomingHours: plans.filter(({ date }) => date > today),
    specialHours: Array.from(specialDays, ([date, periods]) => ({
      date,
      periods: periods.flatMap(({ start, end, locationId }) =>
        start && end && locationId ? [{ start, end, locationId }] : [],
      ),
    })),
  };
}
