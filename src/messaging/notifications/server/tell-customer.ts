import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { sql } from 'kysely';
import { paidAheadOn } from '#commerce/payments/server/paid-ahead.ts';
import { addressOf } from '#core/address.ts';
import { unique } from '#core/collections.ts';
import type { Language } from '#core/languages.ts';
import { formatMoney } from '#core/money.ts';
import { formatPhone } from '#core/phone.ts';
import { toPlainText } from '#core/rich-text.ts';
import { epochMinute, instantOf, minutesPerDay } from '#core/time/dates.ts';
import { formatWall } from '#core/time/format.ts';
import type { Range } from '#core/time/ranges.ts';
import type { Channel, Purpose } from '#messaging/outbox/schemas.ts';
import type { KeywordValues } from '#messaging/templates/rules/keywords.ts';
import type { Company } from '#organisation/company/schemas.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { type Mail, senderAddress } from '#platform/mail/deliver-mail.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { manageUrlOf } from '#scheduling/appointments/server/manage-link.ts';
import { seatUrlOf } from '#scheduling/events/server/seat-link.ts';
import { type Booking, visitOf } from './booking.ts';
import { outlineOf } from './standing.ts';
import { translator, writeToCustomer } from './write-to-customer.ts';

type Dates = readonly [Booking, ...Booking[]];
type Place = { name: string; address: string; phone: string | null };

const offPurposes: Purpose[] = ['cancelled', 'deleted', 'waitingListJoined'];
const mostDatesInSms = 4;
const shortestLifeMinutes = 60;
const longestLifeMinutes = 3 * minutesPerDay;

/** One message about these dates, on each channel that is on. */
export async function tellCustomer(
  scope: Scope,
  purpose: Purpose,
  dates: Dates,
  { quiet, channel }: { quiet?: Range; channel?: Channel } = {},
): Promise<void> {
  const [first] = dates;
  if (!first.customerId) return;
  const location = await scope.db
    .selectFrom('locations')
    .select(['name', 'address', 'zip', 'city', 'country', 'phone'])
    .where('id', '=', first.locationId)
    .executeTakeFirstOrThrow();
  const place = { ...location, address: addressOf(location) };
  const services = await scope.db
    .selectFrom('services')
    .select(['id', 'templateId'])
    .where(isAnyOf('id', first.serviceIds))
    .execute();
  const [now, start] = [epochMinute(scope.now), epochMinute(first.start)];
  const life =
    purpose === 'completed'
      ? minutesPerDay
      : Math.min(Math.max(start - now, shortestLifeMinutes), longestLifeMinutes);
  // A participant pays once for the whole course.
  const visits = (first.kind === 'occurrence' ? [first] : dates).map(visitOf);
  const paidAhead = await paidAheadOn(scope, visits, first.currency);

  await writeToCustomer(scope, purpose, {
    customerId: first.customerId,
    booker: first.booker,
    channel,
    outlines: Object.fromEntries(dates.map((date) => [date.id, outlineOf(date)])),
    templateIds: first.serviceIds.map(
      (id) => services.find((service) => service.id === id)?.templateId,
    ),
    values: (language, company, form) => ({
      ...valuesOf(dates, place, language),
      paidAhead: paidAhead(language),
      ...(form === 'sms' && { dates: shortDates(dates, language) }),
      ...linkOf(scope, purpose, first, company),
    }),
    calendar:
      purpose === 'completed'
        ? undefined
        : (company, attendee) => calendarOf(scope, { purpose, dates, place, company, attendee }),
    columns: {
      bookingIds: dates.map(({ id }) => id),
      employeeIds: unique(dates.flatMap(({ employees }) => employees.map(({ id }) => id))),
      expiresAt: instantOf(purpose === 'today' ? start : now + life),
      quietFrom: quiet && instantOf(quiet.start),
      quietUntil: quiet && instantOf(quiet.end),
    },
  });
}

function valuesOf(dates: Dates, place: Place, language: Language): KeywordValues {
  const [first] = dates;
  // A participant's price is for the whole course, and an appointment's for its date.
  const price =
    first.kind === 'occurrence' ? first.price : dates.reduce((sum, date) => sum + date.price, 0);
  return {
    serviceName: first.title,
    employeeName: namesOf(first),
    date: formatWall(first.start, 'date', language),
    time: formatWall(first.start, 'time', language),
    dates: dates.map(({ start }) => formatWall(start, 'longDateTime', language)).join('\n'),
    price:
      price === 0 ? translator(language)('free') : formatMoney(price, first.currency, language),
    locationName: place.name,
    locationAddress: place.address,
    locationPhone: formatPhone(place.phone ?? ''),
    cancellationReason: first.reason ?? '',
  };
}

/** An SMS is paid for by its length, so a long series gives its count and its ends. */
function shortDates(dates: Dates, language: Language): string {
  const written = dates.map(({ start }) => formatWall(start, 'dateTime', language));
  const [first = '', last = ''] = [written[0], written.at(-1)];
  return written.length > mostDatesInSms
    ? translator(language)('manyDates', { count: written.length, first, last })
    : written.join('; ');
}

function namesOf({ employees }: Booking): string {
  return unique(employees.map(({ name }) => name)).join(', ');
}

function linkOf(scope: Scope, purpose: Purpose, booking: Booking, company: Company): KeywordValues {
  if (purpose === 'cancelled' || purpose === 'deleted') return {};
  const { id, linkVersion } = booking;
  const { participantId } = visitOf(booking);
  if (participantId) return { manageLink: seatUrlOf(scope, company, participantId) };
  return linkVersion === null
    ? {}
    : { manageLink: manageUrlOf(scope, company, { id, linkVersion }) };
}

type Invitation = {
  purpose: Purpose;
  dates: Dates;
  place: Place;
  company: Company;
  attendee: { name: string; email: string };
};

async function calendarOf(
  scope: Scope,
  { purpose, dates, place, company, attendee }: Invitation,
): Promise<Mail['calendar']> {
  const ids = dates.map(({ id }) => id);
  const isOff = offPurposes.includes(purpose);
  const sequence = sql<number>`calendar_sequences.sequence + ${purpose === 'today' ? 0 : 1}`;
  // Only what has been put in a calendar is taken out of it.
  const sent = await (
    isOff
      ? scope.db
          .updateTable('calendarSequences')
          .set({ sequence })
          .where(isAnyOf('bookingId', ids))
          .returningAll()
      : scope.db
          .insertInto('calendarSequences')
          .values(ids.map((bookingId) => ({ bookingId, sequence: 0 })))
          .onConflict((conflict) =>
            conflict.columns(['companyId', 'bookingId']).doUpdateSet({ sequence }),
          )
          .returningAll()
  ).execute();
  if (sent.length === 0) return undefined;

  // An invitation may hold one UID only, so several dates are published.
  const invitation = isOff ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST;
  const method = sent.length === 1 ? invitation : ICalCalendarMethod.PUBLISH;
  const event = await scope.db
    .selectFrom('occurrences')
    .innerJoin('events', 'events.id', 'eventId')
    .select('description')
    .where('occurrences.id', '=', dates[0].recordId)
    .executeTakeFirst();
  const about = toPlainText(event?.description ?? '');
  const events = dates.flatMap((date) =>
    sent
      .filter(({ bookingId }) => bookingId === date.id)
      .map((row) => ({
        id: date.id,
        sequence: row.sequence,
        stamp: scope.now,
        start: new Date(date.start),
        end: new Date(date.end),
        status: isOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
        summary: `${date.title} · ${company.name}`,
        description: `${namesOf(date)}\n\n${about}`.trim(),
        location: `${place.name}, ${place.address}`,
        organizer: { name: company.name, email: company.email ?? senderAddress(scope.settings) },
        attendees: method === invitation ? [{ ...attendee, rsvp: false }] : [],
      })),
  );
  return {
    method,
    content: `${ical({ method, events, prodId: { company: 'Daybook', product: 'Calendar' } }).toString()}\r\n`,
  };
}
