import { useSession } from '#kit/session/use-session.ts';
import { covers } from '../rules/grants.ts';
import type { Category } from '../schemas.ts';

/** Tells whether the user may hand out or change a category. */
export function useCovers(): (category: Category) => boolean {
  const { user, rights, ownCalendarOnly } = useSession();
  return (category) => covers({ isAdmin: user.admin, rights, ownCalendarOnly }, category);
}
