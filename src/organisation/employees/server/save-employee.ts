import { AppError } from '#core/errors.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import { brokenConstraint, searchTextOf } from '#platform/database/queries.ts';
import { lockRow, requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, type Scope, type StaffScope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { Employee, EmployeeChanges, NewEmployee } from '../schemas.ts';
import { refuseLastAdmin, requireNoLesserRights } from './guard-access.ts';
import { employeeSubject, readEmployee } from './read-employees.ts';
import { saveHours } from './save-hours.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'employee.deactivated': { employeeId: string };
  }
}

export async function createEmployee(scope: Scope, input: NewEmployee): Promise<Employee> {
  const { workingHours, specialHours, ...columns } = input;
  await requireLive(scope, 'locations', [input.baseLocationId], 'baseLocationId');
  const { id } = await scope.db
    .insertInto('employees')
    .values({
      ...columns,
      phone: await readPhone(scope, input.phone),
      usesLocationHours: !workingHours,
      searchText: searchTextOf(input.name, input.email),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainTakenEmail);
  await saveHours(scope, id, { workingHours, specialHours });

  const after = await readEmployee(scope, { id });
  await recordChange(scope, employeeSubject, { verb: 'created', id, after });
  return after;
}

export async function updateEmployee(
  scope: StaffScope,
  changes: EmployeeChanges,
): Promise<Employee> {
  const { id, expected, workingHours, specialHours, ...columns } = changes;
  if (columns.active === false) await refuseLastAdmin(scope, id);
  await lockRow(scope, 'employees', id);
  const before = await readEmployee(scope, { id });
  refuseStale(before, expected);

  const next = { ...before, ...columns };
  // Whoever controls the address can reset the password, and so take the rights.
  if (next.email !== before.email || next.active !== before.active)
    await requireNoLesserRights(scope, id);
  if (columns.baseLocationId)
    await requireLive(scope, 'locations', [columns.baseLocationId], 'baseLocationId');

  await scope.db
    .updateTable('employees')
    .set({
      ...columns,
      phone: await readPhone(scope, columns.phone),
      usesLocationHours: workingHours === undefined ? undefined : workingHours === null,
      searchText: searchTextOf(next.name, next.email),
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute()
    .catch(explainTakenEmail);
  await saveHours(scope, id, { workingHours, specialHours });
  if (!next.active) await runHook(scope, 'employee.deactivated', { employeeId: id });

  const after = await readEmployee(scope, { id });
  await recordChange(scope, employeeSubject, { verb: 'updated', id, before, after });
  return after;
}

function explainTakenEmail(error: unknown): never {
  throw brokenConstraint(error) === 'employees_email'
    ? new AppError('EMPLOYEE_EMAIL_IN_USE')
    : error;
}
