import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { groupBy } from '#core/collections.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { HourPlan } from '../schemas.ts';

/** Each employee's weekly hours through time, in date order. */
export async function loadHourPlans(
  scope: Scope,
  employeeIds: readonly string[],
): Promise<Map<string, HourPlan[]>> {
  const rows = await scope.db
    .selectFrom('employeePlans')
    .select(['employeeId', 'validFrom', 'followsLocation', 'alternates'])
    .select((eb) => {
      const periods = eb
        .selectFrom('employeeHours')
        .select(['weekday', 'start', 'end', 'locationId'])
        .whereRef('employeeHours.employeeId', '=', 'employeePlans.employeeId')
        .whereRef('employeeHours.validFrom', '=', 'employeePlans.validFrom')
        .orderBy('weekday')
        .orderBy('start')
        .orderBy('locationId');
      return [
        jsonArrayFrom(periods.where('isAlternate', '=', false)).as('first'),
        jsonArrayFrom(periods.where('isAlternate', '=', true)).as('second'),
      ];
    })
    .where(isAnyOf('employeeId', employeeIds))
    .orderBy('validFrom')
    .execute();
  return new Map(
    Array.from(
      groupBy(rows, (row) => row.employeeId),
      ([employeeId, plans]) => [
        employeeId,
        plans.map((plan) => ({
          date: plan.validFrom,
          workingHours: plan.followsLocation ? null : plan.first,
          alternateHours: plan.alternates ? plan.second : null,
        })),
      ],
    ),
  );
}

/** Swaps the plans that begin on or after `from`. Earlier ones are history. */
export async function replaceHourPlans(
  scope: Scope,
  employeeId: string,
  from: string,
  plans: readonly HourPlan[],
): Promise<void> {
  await replaceRows(scope, plans, {
    remove: scope.db
      .deleteFrom('employeePlans')
      .where('employeeId', '=', employeeId)
      .where('validFrom', '>=', from),
    insert: (rows) =>
      scope.db.insertInto('employeePlans').values(
        rows.map(({ date, workingHours, alternateHours }) => ({
          employeeId,
          validFrom: date,
          followsLocation: workingHours === null,
          alternates: alternateHours !== null,
        })),
      ),
  });
  for (const { date: validFrom, workingHours, alternateHours } of plans) {
    const periods = [workingHours, alternateHours].flatMap((week, index) =>
      (week ?? []).map((period) => ({ ...period, employeeId, validFrom, isAlternate: index > 0 })),
    );
    if (periods.length > 0) await scope.db.insertInto('employeeHours').values(periods).execute();
  }
}
