import { unknownReference } from '#core/errors.ts';
import { dateInZone } from '#core/time/zones.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** For what belongs to no location: the zone of the oldest one that is not deleted. */
export async function companyZone(scope: Scope): Promise<string> {
  const oldest = scope.db
    .selectFrom('locations')
    .select('timeZone')
    .where('archivedAt', 'is', null)
    .orderBy('createdAt')
    .orderBy('id')
    .limit(1);
  return (await oldest.executeTakeFirst())?.timeZone ?? 'UTC';
}

/** A deleted location answers too: its sales can be reversed, and its blocks still hold. */
export async function zoneAt(scope: Scope, locationId: string): Promise<string> {
  const { timeZone } = await scope.db
    .selectFrom('locations')
    .select('timeZone')
    .where('id', '=', locationId)
    .executeTakeFirstOrThrow(() => unknownReference('locationId'));
  return timeZone;
}

/** The date at a location, or with none the company's. */
export async function todayAt(scope: Scope, locationId?: string | null): Promise<string> {
  return dateInZone(await (locationId ? zoneAt(scope, locationId) : companyZone(scope)), scope.now);
}

/** The date at an employee's base location. */
export async function todayAtBase(scope: Scope, employeeId: string): Promise<string> {
  const base = await scope.db
    .selectFrom('employees')
    .innerJoin('locations', 'locations.id', 'employees.baseLocationId')
    .select('timeZone')
    .where('employees.id', '=', employeeId)
    .executeTakeFirst();
  return dateInZone(base?.timeZone ?? 'UTC', scope.now);
}
