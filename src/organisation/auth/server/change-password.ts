import { invalidField } from '#core/errors.ts';
import { savePasswordHash } from '#organisation/employees/server/account.ts';
import type { RequestContext } from '#platform/operations/operation.ts';
import type { Scope, StaffScope } from '#platform/operations/scope.ts';
import type { PasswordChange } from '../schemas.ts';
import { hashPassword, isPassword } from './passwords.ts';
import { endSessionsOf, startSession } from './sessions.ts';

/** Every session ends, and the caller gets a new one. */
export async function changePassword(
  scope: StaffScope,
  change: PasswordChange,
  request: RequestContext,
): Promise<{ token: string }> {
  await requireOwnPassword(scope, change.currentPassword);
  await setPassword(scope, scope.actor.id, change.password);
  const token = await startSession(scope, scope.actor.id);
  request.setSessionCookie?.(token);
  return { token };
}

export async function requireOwnPassword(
  scope: StaffScope,
  typed: string | undefined,
): Promise<void> {
  if (!typed) throw invalidField('currentPassword', 'required');
  const { passwordHash } = await scope.db
    .selectFrom('employees')
    .select('passwordHash')
    .where('id', '=', scope.actor.id)
    .executeTakeFirstOrThrow();
  if (!(await isPassword(passwordHash, typed)))
    throw invalidField('currentPassword', 'wrongPassword');
}

export async function setPassword(
  scope: Scope,
  employeeId: string,
  password: string,
): Promise<void> {
  await savePasswordHash(scope, employeeId, await hashPassword(password));
  await endSessionsOf(scope, { employeeId });
}
