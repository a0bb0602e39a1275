import { AppError } from '#core/errors.ts';
import { alphabetical } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** Refuses while anyone is based at the location, and otherwise drops the hours worked there. */
export async function leaveLocation(
  scope: Scope,
  { locationId }: { locationId: string },
): Promise<void> {
  const based = await scope.db
    .selectFrom('employees')
    .select('name')
    .where('baseLocationId', '=', locationId)
    .where('archivedAt', 'is', null)
    .orderBy(alphabetical('name'))
    .execute();
  if (based.length > 0)
    throw new AppError('LOCATION_HAS_EMPLOYEES', {
      names: based.map(({ name }) => name).join(', '),
    });
  await scope.db.deleteFrom('employeeHours').where('locationId', '=', locationId).execute();
  await scope.db.deleteFrom('employeeSpecialHours').where('locationId', '=', locationId).execute();
}
