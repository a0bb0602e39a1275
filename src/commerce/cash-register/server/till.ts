import { AppError, invalidField } from '#core/errors.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { lock } from '#platform/database/locks.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** Where, when and in what money is taken. */
export type Till = { location: Location; locationId: string; currency: string; today: string };

/**
 * One lock guards a company's drawers, vouchers, balances and numbers.
 * Whoever also needs the calendar's lock takes that first.
 */
export function lockBooks(scope: Scope): Promise<void> {
  return lock(scope, 'books');
}

/** Without a currency: the company's if the location takes it, or else the location's first. */
export async function tillAt(
  scope: Scope,
  { locationId, currency }: { locationId: string; currency?: string },
): Promise<Till> {
  await requireLive(scope, 'locations', [locationId], 'locationId');
  const location = await readLocation(scope, { id: locationId });
  const { defaultCurrency } = await readCompany(scope);
  // Bookings are priced in the company's currency, so every location can take it.
  const taken = [...location.currencies, defaultCurrency];
  if (currency && !taken.includes(currency)) throw invalidField('currency', 'locationCurrency');
  const usual = location.currencies.includes(defaultCurrency) ? defaultCurrency : taken[0];
  return {
    location,
    locationId,
    currency: currency ?? usual ?? defaultCurrency,
    today: dateInZone(location.timeZone, scope.now),
  };
}

/** The one location whose registers this person may work with, or nothing if all are open to her. */
export async function ownLocationId({ actor, db }: Scope): Promise<string | null | undefined> {
  if (actor.kind !== 'employee' || actor.rights.includes('home.allRegisters')) return undefined;
  const own = db.selectFrom('employees').select('baseLocationId').where('id', '=', actor.id);
  return (await own.executeTakeFirstOrThrow()).baseLocationId;
}

export async function requireOwnLocation(scope: Scope, locationId: string): Promise<void> {
  const own = await ownLocationId(scope);
  if (own !== undefined && own !== locationId)
    throw new AppError('FORBIDDEN', { right: 'home.allRegisters' });
}

export function requireWhole(amount: number, currency: string, field: string): void {
  if (currency === 'huf' && amount % 100 !== 0) throw invalidField(field, 'wholeForints');
}
