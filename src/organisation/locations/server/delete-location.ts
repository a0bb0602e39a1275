import { AppError } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { lock } from '#platform/database/locks.ts';
import { archive, lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { allLocations, locationSubject, readLocation } from './read-locations.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'location.deleting': { locationId: string };
  }
}

export async function deleteLocation(scope: Scope, { id }: { id: string }): Promise<Done> {
  await lock(scope, 'last-location');
  await lockRow(scope, 'locations', id);
  const before = await readLocation(scope, { id });
  if ((await allLocations(scope)).length === 1) throw new AppError('LAST_LOCATION');
  await runHook(scope, 'location.deleting', { locationId: id });
  await archive(scope, 'locations', id);
  await recordChange(scope, locationSubject, { verb: 'deleted', id, before });
  return done;
}
