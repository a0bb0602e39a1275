import { AppError, invalidField } from '#core/errors.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import { withoutStranding } from '#organisation/locations/server/without-stranding.ts';
import { lockAccess } from '#organisation/permissions/server/guard-grants.ts';
import { announceAccessChange } from '#organisation/permissions/server/read-categories.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import { brokenConstraint, searchTextOf } from '#platform/database/queries.ts';
import { lockRow, requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import {
  createdNow,
  refuseApiKey,
  type Scope,
  type StaffScope,
} from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { Employee, EmployeeChanges, NewEmployee } from '../schemas.ts';
import { noInvitation } from './account.ts';
import { requireGrantable } from './change-category.ts';
import { refuseLastAdmin, requireNoLesserRights } from './guard-access.ts';
import { employeeSubject, readEmployee } from './read-employees.ts';
import { saveHours } from './save-hours.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'employee.deactivated': { employeeId: string };
  }
}

export async function createEmployee(
  scope: Scope,
  input: NewEmployee & { id?: string },
): Promise<Employee> {
  const { workingHours, alternateHours, upcomingHours, specialHours, ...columns } = input;
  if (input.permissionCategoryId) {
    await lockAccess(scope);
    await requireGrantable(scope, input.permissionCategoryId);
  }
  await requireLive(scope, 'locations', [input.baseLocationId], 'baseLocationId');
  const { id } = await scope.db
    .insertInto('employees')
    .values({
      ...columns,
      description: cleanRichText(columns.description),
      references: cleanRichText(columns.references),
      phone: await readPhone(scope, input.phone),
      searchText: searchTextOf(input.name, input.email),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainTakenEmail);
  await saveHours(scope, id, input, { isNew: true });

  const after = await readEmployee(scope, { id });
  await recordChange(scope, employeeSubject, { verb: 'created', id, after });
  return after;
}

/** It is how you sign in, so only the profile changes it, and asks for the password. */
export async function refuseOwnEmail(
  scope: StaffScope,
  { id, email }: EmployeeChanges,
): Promise<void> {
  if (id !== scope.actor.id || !email || email === (await readEmployee(scope, { id })).email)
    return;
  refuseApiKey(scope.actor);
  throw invalidField('email', 'ownEmail');
}

export async function updateEmployee(
  scope: StaffScope,
  changes: EmployeeChanges,
): Promise<Employee> {
  const {
    id,
    expected,
    keepStranded,
    workingHours,
    alternateHours,
    upcomingHours,
    specialHours,
    ...columns
  } = changes;
  if (columns.active === false || columns.permissionCategoryId !== undefined)
    await lockAccess(scope);
  await lockRow(scope, 'employees', id);
  const before = await readEmployee(scope, { id });
  refuseStale(before, expected);

  const {
    name = before.name,
    email = before.email,
    active = before.active,
    permissionCategoryId = before.permissionCategoryId,
  } = columns;
  const isMoved = permissionCategoryId !== before.permissionCategoryId;
  // Whoever controls the address can reset the password, and so take the rights.
  const isAccountChanged = email !== before.email || active !== before.active;
  if (isMoved || isAccountChanged) await requireNoLesserRights(scope, id);
  if (isMoved && permissionCategoryId) await requireGrantable(scope, permissionCategoryId);
  if (isMoved || columns.active === false) await refuseLastAdmin(scope, id);
  if (columns.baseLocationId)
    await requireLive(scope, 'locations', [columns.baseLocationId], 'baseLocationId');

  // Being switched off or moved strands bookings as surely as new hours do.
  await withoutStranding(scope, { employeeId: id }, keepStranded, async () => {
    await scope.db
      .updateTable('employees')
      .set({
        ...columns,
        description: cleanRichText(columns.description),
        references: cleanRichText(columns.references),
        phone: await readPhone(scope, columns.phone),
        ...(isAccountChanged && noInvitation),
        searchText: searchTextOf(name, email),
        updatedAt: scope.now.toISOString(),
      })
      .where('id', '=', id)
      .execute()
      .catch(explainTakenEmail);
    await saveHours(scope, id, changes);
  });
  if (!active) await runHook(scope, 'employee.deactivated', { employeeId: id });
  if (isMoved) await announceAccessChange(scope);

  const after = await readEmployee(scope, { id });
  await recordChange(scope, employeeSubject, { verb: 'updated', id, before, after });
  return after;
}

function explainTakenEmail(error: unknown): never {
  throw brokenConstraint(error) === 'employees_email'
    ? new AppError('EMPLOYEE_EMAIL_IN_USE')
    : error;
}
