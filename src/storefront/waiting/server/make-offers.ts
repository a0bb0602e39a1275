import { longestVisitMinutes } from '#catalogue/services/schemas.ts';
import { addressOf } from '#core/address.ts';
import { AppError } from '#core/errors.ts';
import { formatMoney } from '#core/money.ts';
import { formatPhone } from '#core/phone.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import { formatWall } from '#core/time/format.ts';
import { covers, type Range } from '#core/time/ranges.ts';
import { recurringRanges } from '#core/time/recurring.ts';
import { dateInZone, formatInZone } from '#core/time/zones.ts';
import { nextQuiet } from '#messaging/notifications/rules/reminder-times.ts';
import { readNotificationSettings } from '#messaging/notifications/server/notification-settings.ts';
import { sendToCustomer } from '#messaging/notifications/server/send-to-customer.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { bookerOf } from '#scheduling/availability/rules/booker.ts';
import { loadSteps, type ServiceChoice } from '#scheduling/availability/server/load-steps.ts';
import { offerSlots } from '#scheduling/availability/server/offer-slots.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import { readEntry } from '#scheduling/waiting-list/server/read-entries.ts';
import { announceEntry } from '#scheduling/waiting-list/server/record-entry.ts';
import { guestAccess } from '#storefront/booking/server/guest-access.ts';
import { shortestHoldMinutes } from '#storefront/page-settings/schemas.ts';
import { readPageSettings } from '#storefront/page-settings/server/page-settings.ts';
import { asWaiting, type EntryRow, entryUrlOf, isOpen, offersOf, offersTo } from './entries.ts';

/** After so many offers without an answer, an entry is left to the desk. */
const mostUnanswered = 3;

type Freed = Range & { employeeId: string };
type Fit = { location: Location; choice: ServiceChoice; start: number; end: number };

/** Offers one freed time down the list, and says whether there was one. It is forgotten once nobody is left to ask. */
export async function offerNextFreedTime(scope: Scope): Promise<boolean> {
  await lockTime(scope);
  const row = await scope.db
    .selectFrom('freedTimes')
    .selectAll()
    .where('dueAt', '<=', scope.now.toISOString())
    .orderBy('startsAt')
    .limit(1)
    .executeTakeFirst();
  if (!row) return false;
  const freed = {
    employeeId: row.employeeId,
    start: epochMinute(row.startsAt),
    end: epochMinute(row.endsAt),
  };
  const isUseful = freed.end > epochMinute(scope.now) && (await readCompany(scope)).active;
  const again = isUseful ? await goDownTheList(scope, freed) : Infinity;
  await (
    again === Infinity
      ? scope.db.deleteFrom('freedTimes').where('id', '=', row.id)
      : scope.db
          .updateTable('freedTimes')
          .set({ dueAt: instantOf(again) })
          .where('id', '=', row.id)
  ).execute();
  return true;
}

/** Returns the minute at which to look again. A long gap can be offered to several people at once. */
async function goDownTheList(scope: Scope, freed: Freed): Promise<number> {
  const entries = await scope.db
    .selectFrom('waitingEntries')
    .innerJoin('customers', 'customers.id', 'customerId')
    .selectAll('waitingEntries')
    .where('customers.status', '<>', 'blocked')
    .where((eb) => eb('employeeId', 'is', null).or('employeeId', '=', freed.employeeId))
    .where(
      'serviceId',
      'in',
      scope.db
        .selectFrom('serviceEmployees')
        .select('serviceId')
        .where('employeeId', '=', freed.employeeId),
    )
    .orderBy('position')
    .execute();
  const settings = await readNotificationSettings(scope);
  const now = epochMinute(scope.now);
  let again = Infinity;
  for (const entry of entries) {
    const offers = await offersOf(scope, entry.id);
    const hers = await offersTo(scope, entry);
    const open = hers.find((offer) => isOpen(scope, offer));
    if (open) again = Math.min(again, epochMinute(open.expiresAt));
    if (open || offers.filter(({ declined }) => !declined).length >= mostUnanswered) continue;
    const fit = await findFit(await asWaiting(scope, entry), entry, freed, hers);
    if (!fit) continue;
    // At night the offers would lapse one after another, unread.
    const quiet = nextQuiet({ ...settings, timeZone: fit.location.timeZone }, now);
    if (quiet && quiet.start <= now) return Math.min(again, quiet.end);
    again = Math.min(again, await makeOffer(scope, entry, fit));
  }
  return again;
}

/** The first start that uses the freed time, suits the customer, and could be booked online by them. */
async function findFit(
  scope: Scope,
  entry: EntryRow,
  freed: Freed,
  earlier: Array<{ startsAt: string; endsAt: string }>,
): Promise<Fit | undefined> {
  const location = await readLocation(scope, { id: entry.locationId });
  if ((await guestAccess(scope, await readCompany(scope), location)) !== 'open') return undefined;
  const wish = { serviceId: entry.serviceId, employeeId: freed.employeeId };
  const [choice] = (
    await loadSteps(scope, location, [wish], 'serviceId').catch(noneIfWithdrawn)
  ).flat();
  if (!choice || choice.service.occasions > 1) return undefined;

  const dateOf = (minute: number): string => dateInZone(location.timeZone, instantOf(minute));
  const dates = { from: dateOf(freed.start - longestVisitMinutes), to: dateOf(freed.end) };
  const accepted = recurringRanges(await readEntry(scope, entry), location.timeZone, dates);
  if (accepted.length === 0) return undefined;
  const earliest = epochMinute(scope.now) + location.minNoticeMinutes + shortestHoldMinutes;
  // Whoever has let a time go is not asked again about that day.
  const askedDates = new Set(earlier.map(({ startsAt }) => dateOf(epochMinute(startsAt))));
  const fits = (await offerSlots(scope, location, dates, [[choice]])).slots
    .map(({ start }) => ({ location, choice, start, end: start + choice.timing.durationMinutes }))
    .filter(({ start, end }) => start >= earliest && start < freed.end && end > freed.start)
    .filter(({ start, end }) => covers(accepted, start, end) && !askedDates.has(dateOf(start)));
  return fits.find(({ start }) => start >= freed.start) ?? fits.at(-1);
}

/** Returns when the hold ends. Nothing is held for someone who cannot be told. */
async function makeOffer(
  scope: Scope,
  entry: EntryRow,
  { location, choice, start, end }: Fit,
): Promise<number> {
  const company = await readCompany(scope);
  const { holdMinutes } = await readPageSettings(scope);
  const expires = Math.min(epochMinute(scope.now) + holdMinutes, start - location.minNoticeMinutes);
  const { employeeId, serviceId, timing } = choice;
  const employee = await scope.db
    .selectFrom('employees')
    .select('name')
    .where('id', '=', employeeId)
    .executeTakeFirstOrThrow();
  const wall = (minute: number): string => formatInZone(location.timeZone, minute);
  const sent = await sendToCustomer(scope, 'waitingListOffer', {
    customerId: entry.customerId,
    booker: bookerOf(entry),
    expiresAt: instantOf(expires),
    values: (language) => ({
      serviceName: choice.serviceName,
      employeeName: employee.name,
      date: formatWall(wall(start), 'date', language),
      time: formatWall(wall(start), 'time', language),
      price: formatMoney(choice.price, company.defaultCurrency, language),
      locationName: location.name,
      locationAddress: addressOf(location),
      locationPhone: formatPhone(location.phone ?? ''),
      offerLink: entryUrlOf(scope, company, entry),
      offerExpires: formatWall(wall(expires), 'dateTime', language),
    }),
  });
  if (sent.length === 0) return Infinity;
  await scope.db
    .insertInto('waitingOffers')
    .values({
      entryId: entry.id,
      locationId: location.id,
      serviceId,
      employeeId,
      startsAt: instantOf(start),
      endsAt: instantOf(end),
      heldFrom: instantOf(start - timing.bufferBeforeMinutes),
      heldUntil: instantOf(end + timing.bufferAfterMinutes),
      expiresAt: instantOf(expires),
    })
    .execute();
  await announceEntry(scope, 'offered', entry);
  return expires;
}

function noneIfWithdrawn(error: unknown): ServiceChoice[][] {
  if (error instanceof AppError && error.code === 'NOT_BOOKABLE') return [];
  throw error;
}
