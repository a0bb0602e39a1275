import { unknownReference } from '#core/errors.ts';
import { dateInZone } from '#core/time/zones.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** For what belongs to no location: the zone of the oldest one. */
export async function companyZone(scope: Scope): Promise<string> {
  const oldest = scope.db
    .selectFrom('locations')
    .select('timeZone')
    .orderBy('createdAt')
    .orderBy('id')
    .limit(1);
  return (await oldest.executeTakeFirst())?.timeZone ?? 'UTC';
}

/** The date at a location, or with none the company's. A deleted location answers too: its sales can be reversed. */
export async function todayAt(scope: Scope, locationId?: string | null): Promise<string> {
  if (!locationId) return dateInZone(await companyZone(scope), scope.now);
  const { timeZone } = await scope.db
    .selectFrom('locations')
    .select('timeZone')
    .where('id', '=', locationId)
    .executeTakeFirstOrThrow(() => unknownReference('locationId'));
  return dateInZone(timeZone, scope.now);
}
