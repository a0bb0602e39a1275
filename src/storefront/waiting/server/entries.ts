import type { Selectable } from 'kysely';
import type { Tables } from '#platform/database/database.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { openLink, signLink } from '#platform/operations/signed-link.ts';

export type EntryRow = Selectable<Tables['waitingEntries']>;
export type Offer = Selectable<Tables['waitingOffers']>;

/** Where a customer sees their entry and answers its offers. It ends if staff give the entry to someone else. */
export function entryUrlOf(scope: Scope, company: { bookingUrl: string }, entry: EntryRow): string {
  return `${company.bookingUrl}/waiting/${tokenOf(scope, entry)}`;
}

export function openEntry(scope: Scope, token: string): Promise<EntryRow> {
  return openLink(
    token,
    (id) => findEntryRow(scope, id),
    (entry) => tokenOf(scope, entry),
  );
}

export function findEntryRow(scope: Scope, id: string): Promise<EntryRow | undefined> {
  return scope.db.selectFrom('waitingEntries').selectAll().where('id', '=', id).executeTakeFirst();
}

/** An entry's offers, the latest first. */
export function offersOf(scope: Scope, entryId: string): Promise<Offer[]> {
  return scope.db
    .selectFrom('waitingOffers')
    .selectAll()
    .where('entryId', '=', entryId)
    .orderBy('expiresAt', 'desc')
    .execute();
}

/** Those of all her entries for the same service, so that joining twice gains no second turn. */
export function offersTo(scope: Scope, { customerId, serviceId }: EntryRow): Promise<Offer[]> {
  const entries = scope.db
    .selectFrom('waitingEntries')
    .select('id')
    .where((eb) => eb.and({ customerId, serviceId }));
  return scope.db.selectFrom('waitingOffers').selectAll().where('entryId', 'in', entries).execute();
}

export function isOpen(scope: Scope, offer: Offer): boolean {
  return new Date(offer.expiresAt) > scope.now;
}

/** Acts as the entry's customer. A guest may have typed anyone's name, and so is never taken for registered. */
export async function asWaiting(
  scope: Scope,
  { customerId: id, bookerEmail }: EntryRow,
): Promise<Scope> {
  const { registeredAt } = await scope.db
    .selectFrom('customers')
    .select('registeredAt')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return {
    ...scope,
    actor: {
      kind: 'customer',
      id,
      isSignedIn: registeredAt && bookerEmail === null ? true : undefined,
    },
  };
}

function tokenOf(scope: Scope, { id, customerId }: EntryRow): string {
  return signLink(scope, 'waiting-entry', id, customerId);
}
