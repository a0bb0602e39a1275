import ical, { type ICalEventData } from 'ical-generator';
import { notFound } from '#core/errors.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { allLocations } from '#organisation/locations/server/read-locations.ts';
import { rightsOf } from '#organisation/permissions/server/rights-of.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { hashToken } from '#platform/secrets.ts';
import { createTranslator } from '#platform/translate.ts';
import {
  selectAppointments,
  toAppointment,
} from '#scheduling/appointments/server/read-appointments.ts';
import { inOrder, selectUpcoming } from '#scheduling/events/server/read-occurrences.ts';
import { calendarFeedsMessages } from '../messages/all.ts';

const daysBack = 30;
const daysAhead = 365;
const refreshSeconds = 900;
const translator = createTranslator(calendarFeedsMessages);

type Reach = { employeeId: string; from: string; to: string };

/** The appointments, upcoming events and blocks of the token's owner, as iCalendar text. */
export async function writeFeed(scope: Scope, token: string): Promise<string> {
  const { employeeId, name } = await findOwner(scope, token);
  const company = await readCompany(scope);
  const reach = {
    employeeId,
    from: minutesAfter(scope.now, -daysBack * minutesPerDay),
    to: minutesAfter(scope.now, daysAhead * minutesPerDay),
  };
  const events = [
    ...(await visitEvents(scope, reach)),
    ...(await classEvents(scope, reach)),
    ...(await blockEvents(scope, reach, translator(company.defaultLanguage)('block'))),
  ];
  // The library escapes the events' text, and not the calendar's name.
  const calendar = ical({
    name: `${name} · ${company.name}`.replaceAll(/[\\;,]/g, ''),
    prodId: { company: 'Daybook', product: 'Calendar' },
    ttl: refreshSeconds,
    events: events.map((event) => ({ ...event, stamp: scope.now })),
  });
  return `${calendar.toString()}\r\n`;
}

/** A wrong token and a right that was taken away get the same answer. */
async function findOwner(
  scope: Scope,
  token: string,
): Promise<{ employeeId: string; name: string }> {
  const owner = await scope.db
    .selectFrom('calendarFeeds')
    .innerJoin('employees', 'employees.id', 'employeeId')
    .leftJoin('permissionCategories as category', 'category.id', 'employees.permissionCategoryId')
    .select(['employeeId', 'employees.name', 'key', 'category.active', 'rights'])
    .where('tokenHash', '=', hashToken(token))
    .where('employees.active', '=', true)
    .where('archivedAt', 'is', null)
    .executeTakeFirst();
  if (!owner || !rightsOf(owner).includes('calendar.view')) throw notFound();
  return owner;
}

/** Of a visit that she shares with colleagues, only her part. */
async function visitEvents(
  scope: Scope,
  { employeeId, from, to }: Reach,
): Promise<ICalEventData[]> {
  const locations = await allLocations(scope);
  const rows = await selectAppointments(scope)
    .where(
      'id',
      'in',
      scope.db
        .selectFrom('appointmentItems')
        .select('appointmentId')
        .where('employeeId', '=', employeeId),
    )
    .where('status', 'in', ['active', 'completed'])
    .where('startsAt', '>=', from)
    .where('startsAt', '<', to)
    .orderBy('startsAt')
    .execute();
  return rows.map(toAppointment).map((visit) => {
    const items = visit.items.filter((item) => item.employeeId === employeeId);
    const place = locations.find(({ id }) => id === visit.locationId);
    return {
      id: visit.id,
      sequence: visit.version - 1,
      start: new Date(items[0]?.start ?? visit.start),
      end: new Date(items.at(-1)?.end ?? visit.end),
      summary: `${visit.customerName} · ${items.map((item) => item.serviceName).join(', ')}`,
      description: visit.notes,
      location: place && [place.name, place.address, place.city].filter(Boolean).join(', '),
    };
  });
}

async function classEvents(scope: Scope, { employeeId, to }: Reach): Promise<ICalEventData[]> {
  const dates = await inOrder(
    selectUpcoming(scope).where('employeeId', '=', employeeId).where('startsAt', '<', to),
  );
  return dates.map(({ id, version, start, end, eventName }) => ({
    id,
    sequence: version - 1,
    start: new Date(start),
    end: new Date(end),
    summary: eventName,
  }));
}

async function blockEvents(
  scope: Scope,
  { employeeId, from, to }: Reach,
  unnamed: string,
): Promise<ICalEventData[]> {
  const rows = await scope.db
    .selectFrom('blocks')
    .select(['id', 'name', 'startsAt', 'endsAt', 'version'])
    .where('employeeId', '=', employeeId)
    .where('endsAt', '>', from)
    .where('startsAt', '<', to)
    .orderBy('startsAt')
    .execute();
  return rows.map(({ id, name, startsAt, endsAt, version }) => ({
    id,
    sequence: version - 1,
    start: new Date(startsAt),
    end: new Date(endsAt),
    summary: name ?? unnamed,
  }));
}
