import { AppError, invalidField } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { lock } from '#platform/database/locks.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Customer } from '#relations/customers/schemas.ts';
import { matchGuest } from '#relations/customers/server/match-guest.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import type { Booker } from '#scheduling/availability/rules/booker.ts';
import type { BookerDetails } from '../schemas.ts';
import { guestAccess, refuseGuest } from './guest-access.ts';
import { signedInCustomerId } from './signed-in.ts';

export const mostOpenBookings = 10;

type Admitted = { scope: Scope; customerId: string; booker: Booker };

/** Who is booking at a location: the signed-in customer, or else the guest's record. The scope acts as them. */
export async function admitBooker(
  scope: Scope,
  locationId: string,
  { customer: typed, language }: BookerDetails,
): Promise<Admitted> {
  const company = await readCompany(scope);
  await requireLive(scope, 'locations', [locationId], 'locationId');
  refuseGuest(await guestAccess(scope, company, await readLocation(scope, { id: locationId })));
  const ownId = signedInCustomerId(scope);
  let customer: Customer;
  if (ownId) customer = await readCustomer(scope, { id: ownId });
  else if (typed) customer = await matchGuest(scope, { ...typed, language });
  else throw invalidField('customer', 'required');
  refuseBlocked(customer);

  const { name, email } = ownId ? customer : (typed ?? customer);
  return {
    scope: asCustomer(scope, customer.id),
    customerId: customer.id,
    booker: {
      name,
      email: email ?? '',
      language: language ?? customer.language ?? company.defaultLanguage,
    },
  };
}

/** For someone who holds a customer's link. They count as signed in only if they are, as that customer. */
export function asCustomer(scope: Scope, id: string | null): Scope {
  return id !== null && id === signedInCustomerId(scope)
    ? scope
    : { ...scope, actor: { kind: 'customer', id } };
}

export function refuseBlocked({ status }: Pick<Customer, 'status'>): void {
  if (status === 'blocked') throw new AppError('ONLINE_BOOKING_REFUSED');
}

/** Call it before `lockTime`. A series or a course counts once. */
export async function refuseTooMany(scope: Scope, customerId: string): Promise<void> {
  await lock(scope, `open bookings ${customerId}`);
  const now = scope.now.toISOString();
  const open = await scope.db
    .selectFrom('appointments')
    .select((eb) => eb.fn.coalesce('seriesId', 'id').as('id'))
    .where('customerId', '=', customerId)
    .where('source', '=', 'online')
    .where('status', '=', 'active')
    .where('startsAt', '>', now)
    .union(
      scope.db
        .selectFrom('participants')
        .innerJoin('seats', 'seats.participantId', 'participants.id')
        .innerJoin('occurrences', 'occurrences.id', 'seats.occurrenceId')
        .select('participants.id')
        .where('customerId', '=', customerId)
        .where('bookerEmail', 'is not', null)
        .where('seats.status', '<>', 'cancelled')
        .where('occurrences.status', '=', 'active')
        .where('startsAt', '>', now),
    )
    .execute();
  if (open.length >= mostOpenBookings)
    throw new AppError('TOO_MANY_OPEN_BOOKINGS', { limit: mostOpenBookings });
}
