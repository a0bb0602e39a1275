import type { SelectQueryBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import type { Tables } from '#platform/database/database.ts';
import {
  alphabetical,
  arrayFrom,
  isAnyOf,
  matchesSearch,
  paginate,
} from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { confinedTo } from '#scheduling/availability/server/own-calendar.ts';
import { accessFlags, type Event, type EventQuery, type ListedEvent } from '../schemas.ts';

export const eventReaders = ['events.view', 'calendar.view'] as const;
export const eventSubject: Subject = { name: 'event', message: 'EVENTS', audience: eventReaders };

type EventRow = Omit<Event, 'multiDedicatedPayments' | 'dedicatedUsers' | 'dedicatedNames'> & {
  scheduleType: 'percentage' | 'fixed' | null;
  scheduleShares: number[] | null;
  dedicated: Array<{ id: string; name: string }>;
};

export async function readEvent(scope: Scope, { id }: { id: string }): Promise<Event> {
  return toEvent(await selectEvents(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound));
}

export async function listEvents(scope: Scope, query: EventQuery): Promise<Page<ListedEvent>> {
  const page = await paginate(
    selectEvents(scope)
      .where(matchesSearch('searchText', query.searchText))
      .orderBy(query.sortBy === 'name' ? alphabetical('name') : query.sortBy, query.sortOrder)
      .orderBy('id'),
    query,
  );
  const starts = await nextStarts(
    scope,
    page.data.map(({ id }) => id),
  );
  return {
    ...page,
    data: page.data.map((row) => ({ ...toEvent(row), nextStart: starts.get(row.id) ?? null })),
  };
}

async function nextStarts(scope: Scope, eventIds: string[]): Promise<Map<string, string>> {
  const only = confinedTo(scope);
  const upcoming = scope.db
    .selectFrom('occurrences')
    .innerJoin('locations', 'locations.id', 'locationId')
    .distinctOn('eventId')
    .select(['eventId', 'startsAt', 'timeZone'])
    .where(isAnyOf('eventId', eventIds))
    .where('status', '=', 'active')
    .where('endsAt', '>', scope.now.toISOString())
    .orderBy('eventId')
    .orderBy('startsAt');
  const rows = await (only ? upcoming.where('employeeId', '=', only) : upcoming).execute();
  return new Map(
    rows.map((row) => [row.eventId, formatInZone(row.timeZone, epochMinute(row.startsAt))]),
  );
}

export async function findEvents(scope: Scope): Promise<{ data: Event[] }> {
  return { data: (await selectEvents(scope).orderBy(alphabetical('name')).execute()).map(toEvent) };
}

/** Deleted locations, resources and customers drop out of the lists. */
function selectEvents(scope: Scope): SelectQueryBuilder<Tables, 'events', EventRow> {
  return scope.db
    .selectFrom('events')
    .select([
      'id',
      'name',
      'description',
      'durationMinutes',
      'maxCustomer',
      'waitingList',
      ...accessFlags,
    ])
    .select(['paymentType', 'price', 'deposit', 'paymentDeadline'])
    .select(['vatRate', 'vatCategory', 'vatExemptionReason'])
    .select(['multiItems', 'countNr', 'scheduleType', 'scheduleShares'])
    .select((eb) => [
      arrayFrom(
        eb
          .selectFrom('eventLocations')
          .innerJoin('locations', 'locations.id', 'locationId')
          .select('locationId as value')
          .whereRef('eventId', '=', 'events.id')
          .where('locations.archivedAt', 'is', null)
          .orderBy('locationId'),
      ).as('locationIds'),
      jsonArrayFrom(
        eb
          .selectFrom('eventResources')
          .innerJoin('resources', 'resources.id', 'resourceId')
          .select(['resourceId', 'quantity'])
          .whereRef('eventId', '=', 'events.id')
          .where('resources.archivedAt', 'is', null)
          .orderBy('resourceId'),
      ).as('resources'),
      jsonArrayFrom(
        eb
          .selectFrom('eventDedicatedCustomers')
          .innerJoin('customers', 'customers.id', 'customerId')
          .select(['customers.id', 'customers.name'])
          .whereRef('eventId', '=', 'events.id')
          .where('customers.archivedAt', 'is', null)
          .orderBy(alphabetical('customers.name'))
          .orderBy('customers.id'),
      ).as('dedicated'),
    ])
    .where('archivedAt', 'is', null);
}

function toEvent({
  scheduleType: type,
  scheduleShares: shares,
  dedicated,
  ...row
}: EventRow): Event {
  return {
    ...row,
    multiDedicatedPayments: type && shares && { type, shares },
    dedicatedUsers: dedicated.map(({ id }) => id),
    dedicatedNames: dedicated.map(({ name }) => name),
  };
}
