import { allRights, type Right } from '#core/rights.ts';
import { adminKey } from '../schemas.ts';

type Holder = { isAdmin: boolean; rights: readonly Right[]; ownCalendarOnly: boolean };
type Grant = { key?: number; rights: readonly string[]; ownCalendarOnly: boolean };

/** Whether someone holds all that a category gives. An inactive one counts, because it can be switched on. */
export function covers(holder: Holder, category: Grant): boolean {
  if (holder.isAdmin) return true;
  if (category.key === adminKey) return false;
  const given = allRights.filter((right) => category.rights.includes(right));
  const seesMore = holder.ownCalendarOnly && !category.ownCalendarOnly && given.length > 0;
  return !seesMore && given.every((right) => holder.rights.includes(right));
}
