import { usableResources } from '#catalogue/resources/server/read-resources.ts';
import { AppError } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { overlaps } from '#core/time/ranges.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { fullRanges } from '#scheduling/availability/rules/capacity.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import { toAppointment } from './read-appointments.ts';
import { mostListed, obstacles, selectUpcoming } from './refuse-while-booked.ts';

/** Lists the upcoming visits for which a location would no longer have enough of a resource. */
export async function refuseShortage(
  scope: Scope,
  { resourceId, locationId }: { resourceId: string; locationId: string },
): Promise<void> {
  await lockTime(scope);
  const spans = await scope.db
    .selectFrom('spans')
    .select(['appointmentId', 'startsAt', 'endsAt', 'quantity'])
    .where('resourceId', '=', resourceId)
    .where('locationId', '=', locationId)
    .where('endsAt', '>', scope.now.toISOString())
    .execute();
  const uses = spans.map(({ appointmentId, startsAt, endsAt, quantity }) => ({
    appointmentId,
    start: epochMinute(startsAt),
    end: epochMinute(endsAt),
    quantity: quantity ?? 0,
  }));
  const short = fullRanges(
    uses,
    (await usableResources(scope, locationId)).get(resourceId) ?? 0,
    0,
  );
  const ids = new Set(
    uses.filter(({ start, end }) => overlaps(short, start, end)).map((use) => use.appointmentId),
  );
  if (ids.size === 0) return;

  const appointments = (await selectUpcoming(scope, { locationId }).execute())
    .filter(({ id }) => ids.has(id))
    .map(toAppointment);
  throw new AppError('STRANDS_BOOKINGS', {
    reason: 'resource',
    total: ids.size,
    appointments: obstacles(scope, appointments).slice(0, mostListed),
  });
}
