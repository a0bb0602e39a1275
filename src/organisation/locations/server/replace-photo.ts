import { deleteFile, storeImage } from '#platform/files/images.ts';
import { lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Location } from '../schemas.ts';
import { locationSubject, readLocation } from './read-locations.ts';

/** Without a file, it removes the photo. */
export async function replacePhoto(
  scope: Scope,
  { id, file }: { id: string; file?: Blob },
): Promise<Location> {
  await lockRow(scope, 'locations', id);
  const before = await readLocation(scope, { id });
  const imageId = file ? await storeImage(scope, file, { size: 1280 }) : null;
  await scope.db.updateTable('locations').set({ imageId }).where('id', '=', id).execute();
  await deleteFile(scope, before.imageId);
  const after = { ...before, imageId };
  await recordChange(scope, locationSubject, { verb: 'updated', id, before, after });
  return after;
}
