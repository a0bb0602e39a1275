import { AppError } from '#core/errors.ts';
import type { HoursChange } from '#organisation/locations/server/without-stranding.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { outsideHours } from '#scheduling/availability/server/outside-hours.ts';
import type { Occurrence } from '../schemas.ts';
import { inOrder, selectUpcoming } from './read-occurrences.ts';
import { asObstacles } from './refuse-while-scheduled.ts';

export async function noteStrandedDates(scope: Scope, change: HoursChange): Promise<void> {
  for (const { id } of await findOutsideHours(scope, change)) change.strandedBefore.add(id);
}

export async function refuseStrandedDates(scope: Scope, change: HoursChange): Promise<void> {
  const dates = (await findOutsideHours(scope, change)).filter(
    ({ id }) => !change.strandedBefore.has(id),
  );
  if (dates.length > 0)
    throw new AppError('STRANDS_BOOKINGS', {
      reason: 'occurrences',
      total: dates.length,
      appointments: asObstacles(scope, dates),
    });
}

async function findOutsideHours(scope: Scope, { owner }: HoursChange): Promise<Occurrence[]> {
  const upcoming = await inOrder(selectUpcoming(scope).where((eb) => eb.and(owner)));
  return outsideHours(scope, upcoming);
}
