import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { hashToken } from '#platform/secrets.ts';

export const customerSessionMinutes = 30 * minutesPerDay;

/** In a public operation: the customer who has signed in, or null for a guest. */
export function signedInCustomerId({ actor }: Scope): string | null {
  return actor.kind === 'customer' && actor.isSignedIn ? actor.id : null;
}

/** The scope of the customer whose session this is. Any other token leaves a guest. */
export async function asSignedIn(scope: Scope, token: string | undefined): Promise<Scope> {
  if (!token) return scope;
  const tokenHash = hashToken(token);
  const session = await scope.db
    .selectFrom('customerSessions')
    .innerJoin('customers', 'customers.id', 'customerId')
    .select(['customerId', 'lastUsedAt'])
    .where('tokenHash', '=', tokenHash)
    .where('lastUsedAt', '>', minutesAfter(scope.now, -customerSessionMinutes))
    .whereRef('customers.email', '=', 'customerSessions.email')
    .where('customers.archivedAt', 'is', null)
    .executeTakeFirst();
  if (!session) return scope;
  if (session.lastUsedAt < minutesAfter(scope.now, -60))
    await scope.db
      .updateTable('customerSessions')
      .set({ lastUsedAt: scope.now.toISOString() })
      .where('tokenHash', '=', tokenHash)
      .execute();
  return { ...scope, actor: { kind: 'customer', id: session.customerId, isSignedIn: true } };
}
