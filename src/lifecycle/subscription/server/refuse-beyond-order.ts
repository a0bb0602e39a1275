import { AppError } from '#core/errors.ts';
import {
  countActiveLocations,
  isBilled,
  lockSubscription,
} from '#organisation/entitlements/server/periods.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Line } from '../schemas.ts';
import { findOpenPurchase } from './purchases.ts';

/** How many locations a new period is for. Other purchases set no limit. */
function locationsOrdered(lines: Line[]): number {
  if (!lines.some(({ plan }) => plan === 'base')) return Infinity;
  return 1 + (lines.find(({ plan }) => plan === 'location')?.quantity ?? 0);
}

/** A period that awaits payment was priced for the locations of that moment. */
export async function refuseBeyondOrder(scope: Scope): Promise<void> {
  if (!isBilled(scope)) return;
  await lockSubscription(scope);
  const allowed = locationsOrdered((await findOpenPurchase(scope))?.lines ?? []);
  if ((await countActiveLocations(scope)) >= allowed)
    throw new AppError('LOCATION_LIMIT', { allowed, reason: 'ordered' });
}
