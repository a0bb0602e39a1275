import type { Updateable } from 'kysely';
import { checkSchedule } from '#catalogue/services/rules/payment-schedule.ts';
import { isSame, withDefined } from '#core/collections.ts';
import { invalidField } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { checkVat } from '#core/vat.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import type { Tables } from '#platform/database/database.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { archive, lockRow, requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import type { Event, EventChanges, NewEvent } from '../schemas.ts';
import { followEventNeeds } from './follow-needs.ts';
import { eventSubject, readEvent } from './read-events.ts';
import { refuseWhileScheduled } from './refuse-while-scheduled.ts';
import { moveUpInEvent } from './waiting-list.ts';

export async function createEvent(scope: Scope, event: NewEvent): Promise<Event> {
  const { name, durationMinutes, paymentType } = event;
  const vatRate = event.vatRate ?? (await readCompany(scope)).baseVat;
  const { id } = await scope.db
    .insertInto('events')
    .values({
      ...toColumns({ ...event, vatRate }),
      name,
      durationMinutes,
      paymentType,
      vatRate,
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await saveLists(scope, id, event);
  const after = await readEvent(scope, { id });
  await recordChange(scope, eventSubject, { verb: 'created', id, after: fieldsOf(after) });
  return after;
}

export async function updateEvent(
  scope: Scope,
  { id, expected, ...changes }: EventChanges,
): Promise<Event> {
  if (changes.resources) await lockTime(scope);
  await lockRow(scope, 'events', id);
  const before = await readEvent(scope, { id });
  refuseStale(before, expected);
  await saveLists(scope, id, changes);
  await scope.db
    .updateTable('events')
    .set({
      ...toColumns(withDefined(fieldsOf(before), changes)),
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute();
  const after = await readEvent(scope, { id });
  if (!isSame(before.resources, after.resources)) await followEventNeeds(scope, after);
  if (after.maxCustomer !== before.maxCustomer) await moveUpInEvent(scope, id);
  await recordChange(scope, eventSubject, {
    verb: 'updated',
    id,
    before: fieldsOf(before),
    after: fieldsOf(after),
  });
  return after;
}

export async function deleteEvent(scope: Scope, { id }: { id: string }): Promise<Done> {
  await lockRow(scope, 'events', id);
  const before = fieldsOf(await readEvent(scope, { id }));
  await refuseWhileScheduled(scope, { eventId: id });
  await archive(scope, 'events', id);
  await recordChange(scope, eventSubject, { verb: 'deleted', id, before });
  return done;
}

function fieldsOf({ id, dedicatedNames, ...fields }: Event): NewEvent {
  return fields;
}

/** Checks the rules between fields. A free event keeps no price, and a single one no schedule. */
function toColumns(event: NewEvent): Updateable<Tables['events']> {
  const { locationIds, resources, dedicatedUsers, multiDedicatedPayments, ...columns } = event;
  const isFree = event.paymentType === 'free';
  const price = isFree ? 0 : (event.price ?? 0);
  const deposit = isFree ? null : (event.deposit ?? null);
  const countNr = event.multiItems ? (event.countNr ?? 1) : 1;
  const schedule = event.multiItems && !isFree ? multiDedicatedPayments : null;
  if (!isFree && price === 0) throw invalidField('price', 'price');
  if (deposit && deposit > price) throw invalidField('deposit', 'depositAbovePrice');
  if (event.multiItems && countNr < 2) throw invalidField('countNr', 'tooSmall', { minimum: 2 });
  checkSchedule('multiDedicatedPayments', schedule, countNr, price);
  checkVat(event);
  return {
    ...columns,
    description: cleanRichText(columns.description),
    price,
    deposit,
    countNr,
    scheduleType: schedule?.type ?? null,
    scheduleShares: schedule?.shares ?? null,
    searchText: searchTextOf(event.name),
  };
}

async function saveLists(
  scope: Scope,
  eventId: string,
  { locationIds, resources, dedicatedUsers }: Partial<NewEvent>,
): Promise<void> {
  const { db } = scope;
  await requireLive(scope, 'locations', locationIds ?? [], 'locationIds');
  await requireLive(
    scope,
    'resources',
    resources?.map((need) => need.resourceId) ?? [],
    'resources',
  );
  await requireLive(scope, 'customers', dedicatedUsers ?? [], 'dedicatedUsers');
  await replaceRows(scope, locationIds, {
    remove: db.deleteFrom('eventLocations').where('eventId', '=', eventId),
    insert: (ids) =>
      db.insertInto('eventLocations').values(ids.map((locationId) => ({ eventId, locationId }))),
  });
  await replaceRows(scope, resources, {
    remove: db.deleteFrom('eventResources').where('eventId', '=', eventId),
    insert: (needs) =>
      db.insertInto('eventResources').values(needs.map((need) => ({ eventId, ...need }))),
  });
  await replaceRows(scope, dedicatedUsers, {
    remove: db.deleteFrom('eventDedicatedCustomers').where('eventId', '=', eventId),
    insert: (ids) =>
      db
        .insertInto('eventDedicatedCustomers')
        .values(ids.map((customerId) => ({ eventId, customerId }))),
  });
}
