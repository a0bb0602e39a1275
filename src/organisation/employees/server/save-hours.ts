import type { Insertable } from 'kysely';
import { invalidField } from '#core/errors.ts';
import { refusePastDates } from '#core/time/hours.ts';
import { todayAtBase } from '#organisation/locations/server/today.ts';
import type { Tables } from '#platform/database/database.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { hoursOn } from '../rules/hour-plans.ts';
import type { EmployeeFields, WeeklyHours } from '../schemas.ts';
import { loadHourPlans, replaceHourPlans } from './hour-plans.ts';

type Hours = Partial<Pick<EmployeeFields, keyof WeeklyHours | 'upcomingHours' | 'specialHours'>>;

// A new employee's hours reach back, so that earlier visits can be recorded.
const always = '1900-01-01';

/** Changed weekly hours apply from today, so that the calendar's past stays as it was. */
export async function saveHours(
  scope: Scope,
  employeeId: string,
  hours: Hours,
  { isNew = false } = {},
): Promise<void> {
  const today = await todayAtBase(scope, employeeId);
  const { workingHours, alternateHours, upcomingHours, specialHours } = hours;
  if ([workingHours, alternateHours, upcomingHours].some((sent) => sent !== undefined))
    await saveWeeklyHours(scope, employeeId, hours, { today, from: isNew ? always : today });
  if (specialHours) await saveSpecialHours(scope, employeeId, specialHours, today);
}

async function saveWeeklyHours(
  scope: Scope,
  employeeId: string,
  hours: Hours,
  { today, from }: { today: string; from: string },
): Promise<void> {
  const stored = (await loadHourPlans(scope, [employeeId])).get(employeeId) ?? [];
  const current = hoursOn(stored, today);
  const {
    workingHours = current.workingHours,
    alternateHours = current.alternateHours,
    upcomingHours = stored.filter(({ date }) => date > today),
  } = hours;
  const tooEarly = upcomingHours.findIndex(({ date }) => date <= today);
  if (tooEarly >= 0) throw invalidField(`upcomingHours.${tooEarly}.date`, 'afterToday');

  await requirePlaces(scope, workingHours, 'workingHours');
  await requirePlaces(scope, alternateHours, 'alternateHours');
  await requirePlaces(
    scope,
    upcomingHours.flatMap((plan) => [...(plan.workingHours ?? []), ...(plan.alternateHours ?? [])]),
    'upcomingHours',
  );
  await replaceHourPlans(scope, employeeId, from, [
    { date: from, workingHours, alternateHours },
    ...upcomingHours,
  ]);
}

function requirePlaces(
  scope: Scope,
  periods: ReadonlyArray<{ locationId: string }> | null,
  field: string,
): Promise<void> {
  return requireLive(scope, 'locations', periods?.map((period) => period.locationId) ?? [], field);
}

async function saveSpecialHours(
  scope: Scope,
  employeeId: string,
  days: EmployeeFields['specialHours'],
  today: string,
): Promise<void> {
  refusePastDates(days, today, 'specialHours');
  await requirePlaces(
    scope,
    days.flatMap((day) => day.periods),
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
