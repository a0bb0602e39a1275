import { AppError } from '#core/errors.ts';
import { meets } from '#core/rights.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Clash } from '#scheduling/availability/server/describe-clashes.ts';
import { confinedTo } from '#scheduling/availability/server/own-calendar.ts';
import type { Occurrence } from '../schemas.ts';
import { eventReaders } from './read-events.ts';
import { inOrder, selectUpcoming } from './read-occurrences.ts';

type Target =
  | { eventId: string }
  | { locationId: string }
  | { employeeId: string }
  | { customerId: string }
  | { resourceId: string };

const mostListed = 50;

/** Vetoes deleting something that upcoming dates need, and lists them to those who may see them. */
export async function refuseWhileScheduled(scope: Scope, target: Target): Promise<void> {
  const dates = await inOrder(
    selectUpcoming(scope)
      .where((eb) => {
        if ('resourceId' in target)
          return eb(
            'id',
            'in',
            eb
              .selectFrom('spans')
              .select('occurrenceId')
              .where('resourceId', '=', target.resourceId),
          );
        if ('customerId' in target)
          return eb(
            'id',
            'in',
            eb
              .selectFrom('seats')
              .innerJoin('participants', 'participants.id', 'participantId')
              .select('occurrenceId')
              .where('customerId', '=', target.customerId)
              .where('seats.status', 'not in', ['cancelled', 'no-show']),
          );
        return eb.and(target);
      })
      .limit(mostListed),
  );
  if (dates.length === 0) return;
  throw new AppError('HAS_FUTURE_BOOKINGS', {
    reason: 'customerId' in target ? 'participant' : 'occurrences',
    appointments: asObstacles(scope, dates),
  });
}

/** The dates that the actor may see, in the shape in which a refusal lists what is in the way. */
export function asObstacles(scope: Scope, dates: readonly Occurrence[]): Clash[] {
  if (scope.actor.kind !== 'employee' || !meets(scope.actor.rights, eventReaders)) return [];
  const only = confinedTo(scope);
  return dates
    .filter(({ employeeId }) => !only || employeeId === only)
    .slice(0, mostListed)
    .map(({ id, start, eventName }) => ({ id, start, customerName: eventName }));
}
