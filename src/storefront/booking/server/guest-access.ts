import { AppError } from '#core/errors.ts';
import type { Company } from '#organisation/company/schemas.ts';
import { isExpired } from '#organisation/entitlements/server/enforce.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { GuestAccess } from '../schemas.ts';
import { signedInCustomerId } from './signed-in.ts';

/** The stricter of the company's flags and the location's, for whoever is asking. */
export async function guestAccess(
  scope: Scope,
  company: Company,
  location: Location,
): Promise<GuestAccess> {
  // Customers are not told that a subscription has run out.
  if (company.adminAccessOnly || location.adminAccessOnly || (await isExpired(scope)))
    return 'staffOnly';
  if (signedInCustomerId(scope)) return 'open';
  if (company.onlyRegisteredCustomers || location.onlyRegisteredCustomers) return 'registeredOnly';
  return 'open';
}

export function refuseGuest(access: GuestAccess): void {
  if (access !== 'open') throw new AppError('ONLINE_BOOKING_REFUSED', { reason: access });
}
