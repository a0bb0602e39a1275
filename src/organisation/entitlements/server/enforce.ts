// What a subscription allows. While billing is off, none of these reads anything.
import { AppError } from '#core/errors.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { allowedLocations, stateOf } from '../rules/holdings.ts';
import type { Entitlements } from '../schemas.ts';
import { countActiveLocations, isBilled, lockSubscription, readHoldings } from './periods.ts';

export async function readEntitlements(scope: Scope): Promise<Entitlements> {
  const holdings = isBilled(scope) ? await readHoldings(scope) : null;
  const hasAi = !holdings || stateOf(holdings, 'ai').active;
  const ai = hasAi ? 'ready' : 'notSubscribed';
  return {
    subscription: holdings && stateOf(holdings, 'base'),
    ai: scope.settings.DAYBOOK_AI_PROVIDER ? ai : 'notConfigured',
  };
}

export async function isExpired(scope: Scope): Promise<boolean> {
  return (await readEntitlements(scope)).subscription?.active === false;
}

export async function refuseExpired(runtime: Runtime, companyId: string): Promise<void> {
  if (isBilled(runtime) && (await inCompany(runtime, companyId, system, isExpired)))
    throw new AppError('SUBSCRIPTION_EXPIRED');
}

/** Before one more location becomes active. */
export async function refuseBeyondLocations(scope: Scope): Promise<void> {
  if (!isBilled(scope)) return;
  await lockSubscription(scope);
  const allowed = allowedLocations(await readHoldings(scope));
  if ((await countActiveLocations(scope)) >= allowed)
    throw new AppError('LOCATION_LIMIT', { allowed });
}
