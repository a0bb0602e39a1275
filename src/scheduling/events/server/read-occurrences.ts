import { type RawBuilder, type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { longestVisitMinutes } from '#catalogue/services/schemas.ts';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import { datesRange, formatInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Tables } from '#platform/database/database.ts';
import { paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import { confinedTo } from '#scheduling/availability/server/own-calendar.ts';
import { seatedStatuses } from '../rules/seats.ts';
import type {
  EventDatesQuery,
  JoinedDate,
  JoinedDatesQuery,
  Occurrence,
  OccurrenceQuery,
  OccurrenceReach,
  ParticipantStatus,
} from '../schemas.ts';
import { eventReaders, readEvent } from './read-events.ts';

export const occurrenceSubject: Subject = {
  name: 'occurrence',
  message: 'OCCURRENCES',
  audience: [...eventReaders, 'home.schedule', 'analytics.open'],
};

type Row = Omit<Occurrence, 'start' | 'end' | 'durationMinutes'> & {
  startsAt: string;
  endsAt: string;
  timeZone: string;
};
type Selection = SelectQueryBuilder<Tables, 'occurrences', Row>;

export async function readOccurrence(scope: Scope, { id }: { id: string }): Promise<Occurrence> {
  return toOccurrence(
    await selectVisible(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound),
  );
}

export async function listOccurrences(
  scope: Scope,
  { locationId, from, to, includeCancelled }: OccurrenceQuery,
): Promise<{ data: Occurrence[] }> {
  const { timeZone } = await readLocation(scope, { id: locationId });
  const { start, end } = datesRange(timeZone, from, to);
  const all = selectVisible(scope)
    .where('locationId', '=', locationId)
    .where('startsAt', '>=', instantOf(start - longestVisitMinutes))
    .where('startsAt', '<', instantOf(end))
    .where('endsAt', '>', instantOf(start));
  return { data: await inOrder(includeCancelled ? all : all.where('status', '=', 'active')) };
}

/** Nearest first, at any location. */
export async function listEventDates(
  scope: Scope,
  query: EventDatesQuery,
): Promise<Page<Occurrence>> {
  await readEvent(scope, query);
  const isPast = query.period === 'past';
  const page = await paginate(
    selectVisible(scope)
      .where('eventId', '=', query.id)
      .where('endsAt', isPast ? '<=' : '>', scope.now.toISOString())
      .orderBy('startsAt', isPast ? 'desc' : 'asc')
      .orderBy('id'),
    query,
  );
  return { ...page, data: page.data.map(toOccurrence) };
}

/** The dates that a customer has joined, latest first, at any location. */
export async function listJoinedDates(
  scope: Scope,
  query: JoinedDatesQuery,
): Promise<Page<JoinedDate>> {
  await readCustomer(scope, query);
  const seats = scope.db
    .selectFrom('seats')
    .innerJoin('participants', 'participants.id', 'participantId')
    .select(['occurrenceId', 'status as seatStatus', 'attended'])
    .where('customerId', '=', query.id);
  const page = await paginate(
    selectVisible(scope)
      .innerJoin(seats.as('seat'), 'seat.occurrenceId', 'occurrences.id')
      .select(['seatStatus', 'attended'])
      .orderBy('startsAt', 'desc')
      .orderBy('id'),
    query,
  );
  return {
    ...page,
    data: page.data.map(({ seatStatus, attended, ...row }) => ({
      ...toOccurrence(row),
      seatStatus,
      attended,
    })),
  };
}

/** This date, and with `remaining` the later ones of its series in the same state, whoever leads them. */
export async function readReached(
  scope: Scope,
  { id, reach }: OccurrenceReach,
): Promise<[Occurrence, ...Occurrence[]]> {
  const first = await readOccurrence(scope, { id });
  if (reach === 'this' || first.seriesId === null) return [first];
  const later = selectOccurrences(scope)
    .where('seriesId', '=', first.seriesId)
    .where('startsAt', '>', first.start)
    .where('status', '=', first.status);
  return [first, ...(await inOrder(later))];
}

/** The dates that people join together and that still stand, whoever leads them. */
export function readRun(scope: Scope, runId: string): Promise<Occurrence[]> {
  return inOrder(
    selectOccurrences(scope).where('runId', '=', runId).where('status', '=', 'active'),
  );
}

export function selectUpcoming(scope: Scope): Selection {
  return selectOccurrences(scope)
    .where('status', '=', 'active')
    .where('endsAt', '>', scope.now.toISOString());
}

export async function inOrder(selection: Selection): Promise<Occurrence[]> {
  return (await selection.orderBy('startsAt').orderBy('id').execute()).map(toOccurrence);
}

function selectVisible(scope: Scope): Selection {
  const only = confinedTo(scope);
  return only ? selectOccurrences(scope).where('employeeId', '=', only) : selectOccurrences(scope);
}

function selectOccurrences(scope: Scope): Selection {
  return scope.db
    .selectFrom('occurrences')
    .select(['id', 'eventId', 'locationId', 'employeeId', 'startsAt', 'endsAt', 'status'])
    .select(['seriesId', 'occasionNumber', 'isCourse', 'runId', 'overbooked', 'version'])
    .select([
      joined('events', 'eventId', 'name').as('eventName'),
      joined('events', 'eventId', 'paymentType').as('paymentType'),
      joined('events', 'eventId', 'maxCustomer').as('maxParticipants'),
      joined('events', 'eventId', 'waitingList').as('waitingList'),
      joined('employees', 'employeeId', 'name').as('employeeName'),
      joined('locations', 'locationId', 'timeZone').as('timeZone'),
      joined('series', 'seriesId', 'totalOccasions').as('totalOccasions'),
      countSeats(seatedStatuses).as('currentParticipants'),
      countSeats(['waitingList']).as('waitingCount'),
      sql<
        string[]
      >`array(select resource_id from spans where occurrence_id = occurrences.id and resource_id is not null order by 1)`.as(
        'resourceIds',
      ),
    ]);
}

/** One column of the row that an occurrence points at. */
function joined<
  Table extends keyof Tables,
  Column extends keyof Selectable<Tables[Table]> & string,
>(
  table: Table,
  key: keyof Tables['occurrences'],
  column: Column,
): RawBuilder<Selectable<Tables[Table]>[Column]> {
  return sql`(select ${sql.ref(column)} from ${sql.table(table)} other where other.id = ${sql.ref(`occurrences.${key}`)})`;
}

function countSeats(statuses: readonly ParticipantStatus[]): RawBuilder<number> {
  return sql`(select count(*)::int from seats where occurrence_id = occurrences.id and seats.status = any(${statuses}))`;
}

function toOccurrence({ startsAt, endsAt, timeZone, ...row }: Row): Occurrence {
  const [start, end] = [epochMinute(startsAt), epochMinute(endsAt)];
  return {
    ...row,
    start: formatInZone(timeZone, start),
    end: formatInZone(timeZone, end),
    durationMinutes: end - start,
  };
}
