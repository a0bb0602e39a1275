import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { groupBy } from '#core/collections.ts';
import { datesBetween } from '#core/time/dates.ts';
import type { Period, WeeklyPeriod } from '#core/time/hours.ts';
import { intersect, type Range } from '#core/time/ranges.ts';
import { weekOf } from '#organisation/employees/rules/hour-plans.ts';
import { loadHourPlans } from '#organisation/employees/server/hour-plans.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { alphabetical, isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { aroundTheClock, scheduleRanges } from '../rules/working-time.ts';

export type Dates = { from: string; to: string };
/** `withFormer` adds those who can no longer be booked, for a look at the past. */
type Asked = Dates & { withFormer?: boolean };
export type WorkingTime = { id: string; name: string; color: string; working: Range[] };

/** When bookable employees work at a location: their hours, within its hours. */
export async function loadWorkingTime(
  scope: Scope,
  location: Location,
  { from, to, withFormer }: Asked,
  employeeIds?: readonly string[],
): Promise<WorkingTime[]> {
  const dates = datesBetween(from, to);
  const open = scheduleRanges(
    {
      weekly: location.openingHours,
      special: await loadSpecialDays(scope, location.id, { from, to }),
    },
    location.timeZone,
    dates,
  );
  const employees = await scope.db
    .selectFrom('employees')
    .select(['id', 'name', 'color', 'baseLocationId'])
    .select((eb) => [
      jsonArrayFrom(
        eb
          .selectFrom('employeeSpecialHours')
          .select(['date', 'start', 'end', 'locationId'])
          .whereRef('employeeId', '=', 'employees.id')
          .where('date', '>=', from)
          .where('date', '<=', to),
      ).as('special'),
    ])
    .$if(!withFormer, (query) =>
      query
        .where('active', '=', true)
        .where('showInCalendar', '=', true)
        .where('archivedAt', 'is', null),
    )
    .$if(employeeIds !== undefined, (query) => query.where(isAnyOf('id', employeeIds ?? [])))
    .orderBy(alphabetical('name'))
    .orderBy('id')
    .execute();
  const plans = await loadHourPlans(
    scope,
    employees.map(({ id }) => id),
  );

  return employees.map(({ id, name, color, ...employee }) => {
    const followed = employee.baseLocationId === location.id ? aroundTheClock : [];
    // Special hours at another location leave the date empty here.
    const special = byDate(
      employee.special.map((row) =>
        row.locationId === location.id ? row : { date: row.date, start: null, end: null },
      ),
    );
    const weekly = (date: string): readonly WeeklyPeriod[] =>
      weekOf(plans.get(id) ?? [], date)?.filter((period) => period.locationId === location.id) ??
      followed;
    return {
      id,
      name,
      color,
      working: intersect(scheduleRanges({ weekly, special }, location.timeZone, dates), open),
    };
  });
}

async function loadSpecialDays(
  scope: Scope,
  locationId: string,
  { from, to }: Dates,
): Promise<Map<string, Period[]>> {
  const { special, closed } = await scope.db
    .selectNoFrom((eb) => [
      jsonArrayFrom(
        eb
          .selectFrom('locationSpecialHours')
          .select(['date', 'start', 'end'])
          .where('locationId', '=', locationId)
          .where('date', '>=', from)
          .where('date', '<=', to),
      ).as('special'),
      jsonArrayFrom(
        eb
          .selectFrom('locationClosingDays')
          .select('date')
          .where('locationId', '=', locationId)
          .where('date', '>=', from)
          .where('date', '<=', to),
      ).as('closed'),
    ])
    .executeTakeFirstOrThrow();
  const days = byDate(special);
  for (const { date } of closed) days.set(date, []);
  return days;
}

function byDate(
  rows: ReadonlyArray<{ date: string; start: string | null; end: string | null }>,
): Map<string, Period[]> {
  return new Map(
    Array.from(
      groupBy(rows, (row) => row.date),
      ([date, periods]) => [
        date,
        periods.flatMap(({ start, end }) => (start && end ? [{ start, end }] : [])),
      ],
    ),
  );
}
