import type { Insertable } from 'kysely';
import { refusePastDates } from '#core/time/hours.ts';
import { dateInZone } from '#core/time/zones.ts';
import type { Tables } from '#platform/database/database.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { EmployeeFields } from '../schemas.ts';

export async function saveHours(
  scope: Scope,
  employeeId: string,
  { workingHours, specialHours }: Partial<EmployeeFields>,
): Promise<void> {
  if (workingHours !== undefined) await saveWeeklyHours(scope, employeeId, workingHours ?? []);
  if (specialHours) await saveSpecialHours(scope, employeeId, specialHours);
}

async function saveWeeklyHours(
  scope: Scope,
  employeeId: string,
  periods: NonNullable<EmployeeFields['workingHours']>,
): Promise<void> {
  await requireLive(
    scope,
    'locations',
    periods.map((period) => period.locationId),
    'workingHours',
  );
  await replaceRows(scope, periods, {
    remove: scope.db.deleteFrom('employeeHours').where('employeeId', '=', employeeId),
    insert: (rows) =>
      scope.db.insertInto('employeeHours').values(rows.map((row) => ({ ...row, employeeId }))),
  });
}

async function saveSpecialHours(
  scope: Scope,
  employeeId: string,
  days: EmployeeFields['specialHours'],
): Promise<void> {
  const base = await scope.db
    .selectFrom('employees')
    .innerJoin('locations', 'locations.id', 'employees.baseLocationId')
    .select('timeZone')
    .where('employees.id', '=', employeeId)
    .executeTakeFirst();
  const today = dateInZone(base?.timeZone ?? 'UTC', scope.now);
  refusePastDates(days, today, 'specialHours');
  await requireLive(
    scope,
    'locations',
    days.flatMap((day) => day.periods.map((period) => period.locationId)),
    'specialHours',
  );

  const dayRows = days.flatMap(
    ({ date, periods }): Array<Insertable<Tables['employeeSpecialHours']>> =>
      periods.length === 0
        ? [{ employeeId, date }]
        : periods.map((period) => ({ ...period, employeeId, date })),
  );
  await replaceRows(scope, dayRows, {
    remove: scope.db
      .deleteFrom('employeeSpecialHours')
      .where('employeeId', '=', employeeId)
      .where('date', '>=', today),
    insert: (rows) => scope.db.insertInto('employeeSpecialHours').values(rows),
  });
}
