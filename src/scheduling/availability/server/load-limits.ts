import { usableResources } from '#catalogue/resources/server/read-resources.ts';
import { longestVisitMinutes } from '#catalogue/services/schemas.ts';
import { unique } from '#core/collections.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import type { Range } from '#core/time/ranges.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { fullRanges, type Use } from '../rules/capacity.ts';
import type { Choice, Limit } from '../rules/plan-visit.ts';
import { touches } from './spans.ts';

/** Who is booking what, as far as limits depend on it. */
export type LimitContext = {
  customerId?: string | null;
  /** A class does not count against the location's places. */
  takesPlace?: boolean;
};

/** Gives each choice the times at which something other than its employee stands in the way. */
export async function withLimits<Item extends Choice>(
  scope: Scope,
  location: Location,
  range: Range,
  steps: ReadonlyArray<readonly Item[]>,
  { takesPlace = true }: LimitContext,
): Promise<Item[][]> {
  const shared = takesPlace ? await loadPlaceLimits(scope, location, range) : [];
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
  );
  return steps.map((choices) =>
    choices.map((choice) => ({
      ...choice,
      limits: [...(choice.resources ?? []).map(resourceLimit), ...shared],
    })),
  );
}

async function loadPlaceLimits(
  scope: Scope,
  { id: locationId, placesAvailable }: Location,
  { start, end }: Range,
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
  return [{ reason: 'places', ranges: fullRanges(visits.map(toUse), placesAvailable, 1) }];
}

async function loadResourceLimits(
  scope: Scope,
  locationId: string,
  range: Range,
  ids: string[],
): Promise<(need: { resourceId: string; quantity: number }) => Limit> {
  const isNeeded = ids.length > 0;
  const usable = isNeeded ? await usableResources(scope, locationId) : new Map<string, number>();
  const names = isNeeded
    ? await scope.db
        .selectFrom('resources')
        .select(['id', 'name'])
        .where(isAnyOf('id', ids))
        .execute()
    : [];
  const held = isNeeded
    ? await scope.db
        .selectFrom('spans')
        .select(['resourceId', 'startsAt', 'endsAt', 'quantity'])
        .where(isAnyOf('resourceId', ids))
        .where('locationId', '=', locationId)
        .where(touches(range))
        .execute()
    : [];

  const known = new Map<string, Limit>();
  return ({ resourceId, quantity }) => {
    const limit = known.get(`${resourceId} ${quantity}`) ?? {
      reason: 'resource',
      name: names.find(({ id }) => id === resourceId)?.name,
      ranges: fullRanges(
        held.filter((span) => span.resourceId === resourceId).map(toUse),
        usable.get(resourceId) ?? 0,
        quantity,
      ),
    };
    known.set(`${resourceId} ${quantity}`, limit);
    return limit;
  };
}

function toUse(row: { startsAt: string; endsAt: string; quantity?: number | null }): Use {
  return {
    start: epochMinute(row.startsAt),
    end: epochMinute(row.endsAt),
    quantity: row.quantity ?? 1,
  };
}
