import { notFound } from '#core/errors.ts';
import { lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Commission } from '../schemas.ts';
import { employeeSubject } from './read-employees.ts';

/** Kept apart from the rest of an employee, which more people may read. */
export function readCommission(scope: Scope, { id }: { id: string }): Promise<Commission> {
  return scope.db
    .selectFrom('employees')
    .select(['serviceCommission', 'productCommission'])
    .where('id', '=', id)
    .where('archivedAt', 'is', null)
    .executeTakeFirstOrThrow(notFound);
}

export async function saveCommission(
  scope: Scope,
  { id, ...changes }: Partial<Commission> & { id: string },
): Promise<Commission> {
  await lockRow(scope, 'employees', id);
  const before = await readCommission(scope, { id });
  const after = { ...before, ...changes };
  await scope.db.updateTable('employees').set(after).where('id', '=', id).execute();
  await recordChange(scope, employeeSubject, { verb: 'updated', id, before, after });
  return after;
}
