import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Scope } from '#platform/operations/scope.ts';

export type Hold = {
  locationId: string;
  employeeId: string;
  startsAt: string;
  endsAt: string;
  heldFrom: string;
  heldUntil: string;
  resources: Array<{ resourceId: string; quantity: number }>;
};

/** The times that are kept for someone on the waiting list. They bind customers, and never the desk. */
export async function loadHolds(scope: Scope): Promise<Hold[]> {
  if (scope.actor.kind !== 'customer') return [];
  return scope.db
    .selectFrom('waitingOffers')
    .select(['locationId', 'employeeId', 'startsAt', 'endsAt', 'heldFrom', 'heldUntil'])
    .select((eb) =>
      jsonArrayFrom(
        eb
          .selectFrom('serviceResources')
          .select(['resourceId', 'quantity'])
          .whereRef('serviceResources.serviceId', '=', 'waitingOffers.serviceId'),
      ).as('resources'),
    )
    .where('expiresAt', '>', scope.now.toISOString())
    .execute();
}
