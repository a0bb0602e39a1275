import { termsFor } from '#catalogue/services/rules/terms.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { AppError, notFound } from '#core/errors.ts';
import type { Done } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { lock } from '#platform/database/locks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import { bookAppointment } from '#scheduling/appointments/server/book-appointment.ts';
import { bookerOf } from '#scheduling/availability/rules/booker.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import { readEntry } from '#scheduling/waiting-list/server/read-entries.ts';
import { announceEntry } from '#scheduling/waiting-list/server/record-entry.ts';
import { createEntry, deleteEntry } from '#scheduling/waiting-list/server/save-entry.ts';
import type { BookedVisit } from '#storefront/booking/schemas.ts';
import {
  admitBooker,
  mostOpenBookings,
  refuseBlocked,
  refuseTooMany,
} from '#storefront/booking/server/admit-booker.ts';
import { answerBooked } from '#storefront/booking/server/book-online.ts';
import { guestAccess, refuseGuest } from '#storefront/booking/server/guest-access.ts';
import { signedInCustomerId } from '#storefront/booking/server/signed-in.ts';
import { toPlace } from '#storefront/booking/server/to-place.ts';
import { quoteDeposit } from '#storefront/checkout/server/quote-deposit.ts';
import type { OwnEntry, Wish } from '../schemas.ts';
import {
  asWaiting,
  type EntryRow,
  entryUrlOf,
  findEntryRow,
  isOpen,
  offersOf,
  openEntry,
} from './entries.ts';
import { lookAgain } from './jobs.ts';

type ByToken = { token: string };

export async function joinWaitingList(
  opened: Scope,
  { slug, customer, language, ...wish }: Wish,
): Promise<OwnEntry> {
  const { scope, customerId, booker } = await admitBooker(opened, wish.locationId, {
    customer,
    language,
  });
  await lock(scope, `open bookings ${customerId}`);
  const others = await scope.db
    .selectFrom('waitingEntries')
    .select('id')
    .where('customerId', '=', customerId)
    .execute();
  if (others.length >= mostOpenBookings)
    throw new AppError('TOO_MANY_OPEN_BOOKINGS', { reason: 'waiting', limit: mostOpenBookings });
  const { id } = await createEntry(
    scope,
    { ...wish, customerId },
    signedInCustomerId(scope) ? undefined : booker,
  );
  const entry = await findEntryRow(scope, id);
  if (!entry) throw notFound();
  return toOwnEntry(scope, entry);
}

export async function readOwnEntry(scope: Scope, { token }: ByToken): Promise<OwnEntry> {
  return toOwnEntry(scope, await openEntry(scope, token));
}

/** Books the offer that was seen, and takes the entry off the list. */
export async function acceptOffer(
  opened: Scope,
  { token, start }: ByToken & { start: string },
): Promise<BookedVisit> {
  await refuseTooMany(opened, (await openEntry(opened, token)).customerId);
  await lockTime(opened);
  const entry = await openEntry(opened, token);
  const { id, locationId, customerId, notes } = entry;
  const scope = await asWaiting(opened, entry);
  const offer = (await offersOf(scope, id)).find(
    (one) => isOpen(scope, one) && epochMinute(one.startsAt) === epochMinute(start),
  );
  if (!offer) throw new AppError('SLOT_UNAVAILABLE', { reason: 'offerOver' });
  const customer = await readCustomer(scope, { id: customerId });
  refuseBlocked(customer);
  refuseGuest(
    await guestAccess(
      scope,
      await readCompany(scope),
      await readLocation(scope, { id: locationId }),
    ),
  );

  // The hold goes with the entry, and would otherwise stand in the way.
  await deleteEntry(scope, { id });
  const { name, email, language } = customer;
  const appointment = await bookAppointment(scope, {
    locationId,
    customerId,
    start,
    notes,
    items: [{ serviceId: offer.serviceId, employeeId: offer.employeeId }],
    booker: bookerOf(entry) ?? (email ? { name, email, language } : undefined),
  });
  return answerBooked(scope, [appointment]);
}

export async function declineOffer(scope: Scope, { token }: ByToken): Promise<OwnEntry> {
  await lockTime(scope);
  const entry = await openEntry(scope, token);
  const now = scope.now.toISOString();
  await scope.db
    .updateTable('waitingOffers')
    .set({ declined: true, expiresAt: now })
    .where('entryId', '=', entry.id)
    .where('expiresAt', '>', now)
    .execute();
  await announceEntry(scope, 'declined', entry);
  await lookAgain(scope);
  return toOwnEntry(scope, entry);
}

export async function leaveList(scope: Scope, { token }: ByToken): Promise<Done> {
  await lockTime(scope);
  const entry = await openEntry(scope, token);
  await lookAgain(scope);
  return deleteEntry(await asWaiting(scope, entry), entry);
}

export async function toOwnEntry(scope: Scope, entry: EntryRow): Promise<OwnEntry> {
  const company = await readCompany(scope);
  const location = await readLocation(scope, { id: entry.locationId });
  const { serviceName, employeeName, toDate, offer } = await readEntry(scope, entry);
  const [latest] = await offersOf(scope, entry.id);
  const [service] = await findServices(scope, [entry.serviceId]);
  const price = service ? termsFor(service, { ...offer, locationId: location.id }).price : 0;
  const atLocation = (instant: string): string =>
    formatInZone(location.timeZone, epochMinute(instant));
  return {
    manageUrl: entryUrlOf(scope, company, entry),
    serviceName,
    employeeName,
    location: toPlace(location),
    toDate,
    offer: offer && {
      ...offer,
      start: atLocation(offer.start),
      expiresAt: atLocation(offer.expiresAt),
      price,
      deposit: service
        ? (
            await quoteDeposit(scope, {
              locationId: location.id,
              items: [{ serviceId: service.id, price }],
            })
          ).amount
        : 0,
      currency: company.defaultCurrency,
    },
    hasMissedOffer: latest !== undefined && !latest.declined && !isOpen(scope, latest),
  };
}
