import { groupBy } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { covers } from '#core/time/ranges.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { HoursChange } from '#organisation/locations/server/without-stranding.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { loadWorkingTime } from '#scheduling/availability/server/load-working-time.ts';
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
  const outside = new Set<Occurrence>();
  for (const dates of groupBy(
    upcoming,
    (date) => date.locationId + date.start.slice(0, 7),
  ).values()) {
    const [first] = dates;
    if (!first) continue;
    const last =
      dates
        .map(({ end }) => end)
        .toSorted()
        .at(-1) ?? first.end;
    const location = await readLocation(scope, { id: first.locationId });
    const staff = await loadWorkingTime(scope, location, {
      from: first.start.slice(0, 10),
      to: last.slice(0, 10),
    });
    for (const date of dates) {
      const working = staff.find(({ id }) => id === date.employeeId)?.working ?? [];
      if (!covers(working, epochMinute(date.start), epochMinute(date.end))) outside.add(date);
    }
  }
  return upcoming.filter((date) => outside.has(date));
}
