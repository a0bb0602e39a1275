import { AppError } from '#core/errors.ts';
import type { Company } from '#organisation/company/schemas.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { GuestAccess } from '../schemas.ts';
import { signedInCustomerId } from './signed-in.ts';

/** The stricter of the company's flags and the location's, for whoever is asking. */
export function guestAccess(scope: Scope, company: Company, location: Location): GuestAccess {
  if (company.adminAccessOnly || location.adminAccessOnly) return 'staffOnly';
  if (signedInCustomerId(scope)) return 'open';
  if (company.onlyRegisteredCustomers || location.onlyRegisteredCustomers) return 'registeredOnly';
  return 'open';
}

export function refuseGuest(access: GuestAccess): void {
  if (access !== 'open') throw new AppError('ONLINE_BOOKING_REFUSED', { reason: access });
}
