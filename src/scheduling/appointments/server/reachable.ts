import { invalidField, notFound } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** Whether there is an address to write to, without showing it. */
export async function readReachable(
  scope: Scope,
  { id }: { id: string },
): Promise<{ reachable: boolean }> {
  const { email, phone } = await scope.db
    .selectFrom('customers')
    .select(['email', 'phone'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  return { reachable: Boolean(email ?? phone) };
}

/** Only someone who asks for a notification is told that there can be none. */
export async function refuseUnreachable(
  scope: Scope,
  notify: boolean | undefined,
  id: string | null | undefined,
): Promise<void> {
  if (notify && !(id && (await readReachable(scope, { id })).reachable))
    throw invalidField('notify', 'needsContact');
}
