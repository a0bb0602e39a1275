import type { Scope } from '#platform/operations/scope.ts';
import { setVisitRating } from '#relations/customers/server/ratings.ts';
import type { Appointment } from '../schemas.ts';

export const visitStars = { active: null, cancelled: null, completed: 5, 'no-show': 1 };

/** A visit's automatic rating follows its status and its customer. */
export function syncRating(
  scope: Scope,
  { id, status, customerId }: Pick<Appointment, 'id' | 'status' | 'customerId'>,
): Promise<void> {
  return setVisitRating(scope, id, customerId, visitStars[status]);
}
