import { admitsEmployee } from '#catalogue/resources/rules/admits-employee.ts';
import { findResources, usableResources } from '#catalogue/resources/server/read-resources.ts';
import { longestVisitMinutes } from '#catalogue/services/schemas.ts';
import { unique } from '#core/collections.ts';
import { instantOf } from '#core/time/dates.ts';
import type { Range } from '#core/time/ranges.ts';
import { recurringRanges } from '#core/time/recurring.ts';
import { dateInZone } from '#core/time/zones.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { admits } from '#scheduling/booking-periods/rules/admits.ts';
import { activePeriods } from '#scheduling/booking-periods/server/read-periods.ts';
import { fullRanges, toUse } from '../rules/capacity.ts';
import type { Choice, Limit } from '../rules/plan-visit.ts';
import type { Hold } from './load-holds.ts';
import { loadResourceSpans } from './spans.ts';

/** Who is booking what, as far as limits depend on it. */
export type LimitContext = {
  /** A customer's request without it is a list of times on offer, and not a booking. */
  customerId?: string | null;
  /** A class does not count against the location's places. */
  takesPlace?: boolean;
  /** The hidden booking period whose link the customer came by. Its times are on offer too. */
  linkedPeriodId?: string;
};

/** A choice names its own customer where several people's are judged together. */
type LimitedChoice = Choice & { serviceId?: string; customerId?: string | null };

/** Gives each choice the times at which something other than its employee stands in the way. */
export async function withLimits<Item extends LimitedChoice>(
  scope: Scope,
  location: Location,
  range: Range,
  steps: ReadonlyArray<readonly Item[]>,
  { takesPlace = true, ...context }: LimitContext,
  holds: readonly Hold[] = [],
): Promise<Item[][]> {
  const holdsHere = holds.filter(({ locationId }) => locationId === location.id);
  const shared = takesPlace ? await loadPlaceLimits(scope, location, range, holdsHere) : [];
  const periodLimits = await loadPeriodLimits(scope, location, range, context);
  const resourceLimit = await loadResourceLimits(
    scope,
    location.id,
    range,
    unique(
      steps
        .flat()
        .flatMap((choice) => choice.resources ?? [])
        .map((need) => need.resourceId),
    ),
    holdsHere,
  );
  return steps.map((choices) =>
    choices.map((choice) => ({
      ...choice,
      limits: [
        ...periodLimits(choice),
        ...(choice.resources ?? []).map((need) => resourceLimit(need, choice.employeeId)),
        ...shared,
      ],
    })),
  );
}

async function loadPeriodLimits(
  scope: Scope,
  { id: locationId, timeZone }: Location,
  { start, end }: Range,
  context: LimitContext,
): Promise<(choice: LimitedChoice) => Limit[]> {
  const dates = {
    from: dateInZone(timeZone, instantOf(start)),
    to: dateInZone(timeZone, instantOf(end)),
  };
  const online =
    scope.actor.kind === 'customer'
      ? { isSignedIn: scope.actor.isSignedIn === true, isOffer: context.customerId === undefined }
      : undefined;
  const booker = context.customerId ?? (online ? scope.actor.id : null);
  const periods = (await activePeriods(scope, locationId, dates)).map((period) => {
    const ranges = recurringRanges(period, timeZone, dates);
    // A period's name is for staff alone.
    const limit: Limit = online
      ? { reason: 'notOnline', ranges }
      : { reason: 'period', name: period.name, ranges };
    return {
      period: { ...period, hidden: period.hidden && period.id !== context.linkedPeriodId },
      limit,
    };
  });
  // A class is no service, and so is never among a period's own.
  return ({ employeeId, serviceId = '', customerId = booker }) =>
    periods
      .filter(({ period }) => !admits(period, { employeeId, serviceId, customerId, online }))
      .map(({ limit }) => limit);
}

async function loadPlaceLimits(
  scope: Scope,
  { id: locationId, placesAvailable }: Location,
  { start, end }: Range,
  holds: readonly Hold[],
): Promise<Limit[]> {
  if (placesAvailable === null) return [];
  const visits = await scope.db
    .selectFrom('appointments')
    .select(['startsAt', 'endsAt'])
    .where('locationId', '=', locationId)
    .where('startsAt', '>=', instantOf(start - longestVisitMinutes))
    .where('startsAt', '<', instantOf(end))
    // A visit that is cancelled, or is just being moved, holds no span and so no place.
    .where((eb) =>
      eb.exists(
        eb.selectFrom('spans').select('spans.id').whereRef('appointmentId', '=', 'appointments.id'),
      ),
    )
    .execute();
  return [
    { reason: 'places', ranges: fullRanges([...visits, ...holds].map(toUse), placesAvailable, 1) },
  ];
}

async function loadResourceLimits(
  scope: Scope,
  locationId: string,
  range: Range,
  ids: string[],
  holds: readonly Hold[],
): Promise<(need: { resourceId: string; quantity: number }, employeeId: string) => Limit> {
  const isNeeded = ids.length > 0;
  const usable = isNeeded ? await usableResources(scope, locationId) : new Map<string, number>();
  const resources = isNeeded ? await findResources(scope, ids) : [];
  const held = isNeeded ? await loadResourceSpans(scope, locationId, range, ids) : [];

  const offered = holds.flatMap((hold) => hold.resources.map((need) => ({ ...hold, ...need })));

  const known = new Map<string, Limit>();
  return ({ resourceId, quantity }, employeeId) => {
    const resource = resources.find(({ id }) => id === resourceId);
    if (resource && !admitsEmployee(resource, employeeId))
      return {
        reason: 'unassigned',
        name: resource.name,
        ranges: [{ start: -Infinity, end: Infinity }],
      };
    const limit = known.get(`${resourceId} ${quantity}`) ?? {
      reason: 'resource',
      name: resource?.name,
      ranges: fullRanges(
        [...held, ...offered].filter((span) => span.resourceId === resourceId).map(toUse),
        usable.get(resourceId) ?? 0,
        quantity,
      ),
    };
    known.set(`${resourceId} ${quantity}`, limit);
    return limit;
  };
}
