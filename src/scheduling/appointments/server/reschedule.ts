import { findServices } from '#catalogue/services/server/read-services.ts';
import { AppError, unknownReference } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { overlaps } from '#core/time/ranges.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Choice } from '#scheduling/availability/rules/plan-visit.ts';
import type { Overrides } from '#scheduling/availability/schemas.ts';
import {
  claimTime,
  isConfirmed,
  refuseBadStart,
} from '#scheduling/availability/server/claim-time.ts';
import { withLimits } from '#scheduling/availability/server/load-limits.ts';
import { loadSteps, withDuration } from '#scheduling/availability/server/load-steps.ts';
import { releaseSpans } from '#scheduling/availability/server/spans.ts';
import type { Appointment, AppointmentItem, ItemRequest } from '../schemas.ts';
import { forOccasion, insertItems, type ItemChoice, timesOf } from './save-items.ts';

type Target = Overrides & {
  start: number;
  items: readonly ItemRequest[];
  customerId: string | null;
  ignoreHours?: boolean;
};

/** Gives a locked visit a new time or new items, and returns the columns that follow from it. */
export async function reschedule(
  scope: Scope,
  before: Appointment,
  target: Target,
): Promise<ReturnType<typeof timesOf> & { recordedLate?: boolean }> {
  await requireLive(scope, 'locations', [before.locationId], 'locationId');
  const location = await readLocation(scope, { id: before.locationId });
  const recordedLate =
    target.start === epochMinute(before.start)
      ? undefined
      : refuseBadStart(scope, location, target.start, target);

  const unused = new Map(before.items.map((item) => [item.id, item]));
  const steps: ItemChoice[][] = [];
  for (const request of target.items) {
    const stored = request.id === undefined ? undefined : unused.get(request.id);
    if (request.id !== undefined && !unused.delete(request.id)) throw unknownReference('items');
    const stays =
      stored?.serviceId === request.serviceId &&
      stored.priceType === (request.priceType ?? stored.priceType);
    steps.push(await choicesFor(scope, location, before, request, stays ? stored : undefined));
  }

  await releaseSpans(scope, { appointmentId: before.id });
  const claim = await claimTime(scope, location, target.start, steps, target);
  await scope.db.deleteFrom('appointmentItems').where('appointmentId', '=', before.id).execute();
  await insertItems(scope, before.id, claim);
  return { ...timesOf(claim), recordedLate };
}

/** An item that stays keeps what was agreed, even if its service has changed or been withdrawn since. */
async function choicesFor(
  scope: Scope,
  location: Location,
  visit: Appointment,
  request: ItemRequest,
  stored: AppointmentItem | undefined,
): Promise<ItemChoice[]> {
  const isNewWork = stored?.employeeId !== request.employeeId;
  if (isNewWork) await requireLive(scope, 'services', [request.serviceId], 'items');
  const [offered = []] = isNewWork ? await loadSteps(scope, location, [request], 'items') : [];
  if (!stored) return offered.map((choice) => forOccasion(choice, visit, visit.currency));

  const [service] = await findServices(scope, [stored.serviceId]);
  return [
    {
      ...stored,
      employeeId: request.employeeId,
      resources: service?.resources,
      timing: withDuration(stored, request.durationMinutes),
    },
  ];
}

/** A visit that stays where it is goes to another customer only if its booking periods admit them. Returns whether that was overruled. */
export async function admitCustomer(
  scope: Scope,
  visit: Appointment,
  terms: Overrides & { customerId: string | null },
): Promise<boolean> {
  const location = await readLocation(scope, { id: visit.locationId });
  const range = { start: epochMinute(visit.start), end: epochMinute(visit.end) };
  const steps = await withLimits(
    scope,
    location,
    range,
    visit.items.map((item) => [{ ...item, timing: item }]),
    terms,
  );
  const [period] = steps
    .flat()
    .flatMap(({ start, end, limits }: AppointmentItem & Choice) =>
      (limits ?? []).filter(
        ({ reason, ranges }) =>
          reason === 'period' && overlaps(ranges, epochMinute(start), epochMinute(end)),
      ),
    );
  if (period && !isConfirmed(scope, terms.overbook, 'calendar.overbook'))
    throw new AppError('SLOT_UNAVAILABLE', { reason: 'period', name: period.name });
  return period !== undefined;
}
