import { type Done, done } from '#core/schemas.ts';
import { archive, lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { refuseLastAdmin, requireNoLesserRights } from './guard-access.ts';
import { deletePhoto } from './photo.ts';
import { employeeSubject, readEmployee } from './read-employees.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'employee.deleting': { employeeId: string };
  }
}

export async function deleteEmployee(scope: StaffScope, { id }: { id: string }): Promise<Done> {
  await refuseLastAdmin(scope, id);
  await lockRow(scope, 'employees', id);
  const before = await readEmployee(scope, { id });
  await requireNoLesserRights(scope, id);
  await runHook(scope, 'employee.deleting', { employeeId: id });
  await deletePhoto(scope, { id });
  await archive(scope, 'employees', id);
  await recordChange(scope, employeeSubject, { verb: 'deleted', id, before });
  return done;
}
