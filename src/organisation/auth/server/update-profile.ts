import { updateEmployee } from '#organisation/employees/server/save-employee.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { ProfileChanges, Session } from '../schemas.ts';
import { requireOwnPassword } from './change-password.ts';
import { readSession } from './sessions.ts';

export async function updateProfile(
  scope: StaffScope,
  { currentPassword, ...fields }: ProfileChanges,
): Promise<Session> {
  const { user } = await readSession(scope);
  // The address can reset the password, so a browser left open must not be enough to change it.
  if (fields.email && fields.email !== user.email) await requireOwnPassword(scope, currentPassword);
  await updateEmployee(scope, { ...fields, id: user.id });
  return readSession(scope);
}
