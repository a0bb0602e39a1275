import { notFound } from '#core/errors.ts';
import { deleteFile, rotateImage, storeImage } from '#platform/files/images.ts';
import { lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Employee } from '../schemas.ts';
import { employeeSubject, readEmployee } from './read-employees.ts';

type ById = { id: string };

export function setPhoto(scope: Scope, { id, file }: ById & { file: Blob }): Promise<Employee> {
  return swapPhoto(scope, id, () => storeImage(scope, file, { size: 512 }));
}

export function rotatePhoto(scope: Scope, { id }: ById): Promise<Employee> {
  return swapPhoto(scope, id, (imageId) => {
    if (!imageId) throw notFound();
    return rotateImage(scope, imageId);
  });
}

export function deletePhoto(scope: Scope, { id }: ById): Promise<Employee> {
  return swapPhoto(scope, id, () => Promise.resolve(null));
}

async function swapPhoto(
  scope: Scope,
  id: string,
  replace: (imageId: string | null) => Promise<string | null>,
): Promise<Employee> {
  await lockRow(scope, 'employees', id);
  const before = await readEmployee(scope, { id });
  const imageId = await replace(before.imageId);
  await scope.db
    .updateTable('employees')
    .set({ imageId, updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
  await deleteFile(scope, before.imageId);
  const after = { ...before, imageId };
  await recordChange(scope, employeeSubject, { verb: 'updated', id, before, after });
  return after;
}
