import { createContext, use } from 'react';
import { meets, readingRights, type Requirement } from '#core/rights.ts';
import type { client } from '#kit/api/api.ts';

type Session = Awaited<ReturnType<typeof client.auth.session>>;

export const SessionContext = createContext<(Session & { isOffline?: boolean }) | null>(null);

type Test = (requirement: Requirement) => boolean;

/**
 * Who is signed in. These only decide what to show: the server enforces every right.
 * `can` allows no changes offline, or once the subscription has expired.
 * `holds` is for what works or stays open even then.
 */
export function useSession(): Session & { can: Test; holds: Test; isExpired: boolean } {
  const session = use(SessionContext);
  if (!session) throw new Error('This screen needs a session.');
  const isExpired = session.entitlements.subscription?.active === false;
  const online = isExpired ? readingRights(session.rights) : session.rights;
  const usable = session.isOffline ? online.filter((right) => right.endsWith('.view')) : online;
  return {
    ...session,
    isExpired,
    can: (requirement) => meets(usable, requirement),
    holds: (requirement) => meets(session.rights, requirement),
  };
}
