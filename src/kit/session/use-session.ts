import { createContext, use } from 'react';
import { meets, type Requirement } from '#core/rights.ts';
import type { client } from '#kit/api/api.ts';

type Session = Awaited<ReturnType<typeof client.auth.session>>;

export const SessionContext = createContext<Session | null>(null);

/** Who is signed in. `can` only decides what to show: the server enforces every right. */
export function useSession(): Session & { can: (requirement: Requirement) => boolean } {
  const session = use(SessionContext);
  if (!session) throw new Error('This screen needs a session.');
  return { ...session, can: (requirement) => meets(session.rights, requirement) };
}
