// The columns of an employee that signing in depends on.
import type { Language } from '#core/languages.ts';
import { type Done, done } from '#core/schemas.ts';
import { createAdminCategory } from '#organisation/permissions/server/rights-of.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { employeeSubject, readEmployee } from './read-employees.ts';

export const noInvitation = { invitationHash: null, invitationExpiresAt: null };

type Founder = { name: string; email: string; passwordHash: string; language: Language };

export async function createFounder(scope: Scope, founder: Founder): Promise<void> {
  const { id } = await scope.db
    .insertInto('employees')
    .values({
      ...founder,
      position: 'owner',
      registerType: 'founder',
      permissionCategoryId: await createAdminCategory(scope),
      searchText: searchTextOf(founder.name, founder.email),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordChange(scope, employeeSubject, {
    verb: 'created',
    id,
    after: await readEmployee(scope, { id }),
  });
}

/** The change record says that it happened, and holds no hash. */
export async function savePasswordHash(
  scope: Scope,
  id: string,
  passwordHash: string,
): Promise<void> {
  await scope.db
    .updateTable('employees')
    .set({ passwordHash, ...noInvitation })
    .where('id', '=', id)
    .execute();
  await recordChange(scope, employeeSubject, { verb: 'passwordChanged', id });
}

/** A preference, and so no line of the audit trail. */
export async function saveLanguage(scope: Scope, id: string, language: Language): Promise<Done> {
  await scope.db.updateTable('employees').set({ language }).where('id', '=', id).execute();
  return done;
}

export async function saveInvitation(
  scope: Scope,
  id: string,
  { hash, expiresAt }: { hash: string; expiresAt: string },
): Promise<void> {
  await scope.db
    .updateTable('employees')
    .set({ invitationHash: hash, invitationExpiresAt: expiresAt })
    .where('id', '=', id)
    .execute();
  await recordChange(scope, employeeSubject, { verb: 'invited', id });
}
