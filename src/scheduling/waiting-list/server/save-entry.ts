import { withDefined } from '#core/collections.ts';
import { AppError, invalidField, notFound } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { refuseReversedDates } from '#core/time/recurring.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { bookAppointment } from '#scheduling/appointments/server/book-appointment.ts';
import { type Booker, bookerColumns } from '#scheduling/availability/rules/booker.ts';
import { loadSteps } from '#scheduling/availability/server/load-steps.ts';
import { requireOwn } from '#scheduling/availability/server/own-calendar.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import type { EntryBooking, EntryChanges, NewEntry, WaitingEntry } from '../schemas.ts';
import { findEntries, readEntry } from './read-entries.ts';
import { recordEntry } from './record-entry.ts';

export async function createEntry(
  scope: Scope,
  { allowDuplicate, ...input }: NewEntry,
  booker?: Booker,
): Promise<WaitingEntry> {
  await requireNamed(scope, input);
  await checkEntry(scope, input, input);
  // A guest may have typed anyone's name, and must not learn who is on the list.
  if (!allowDuplicate && scope.actor.kind !== 'customer') await refuseDuplicate(scope, input);
  const { id } = await scope.db
    .insertInto('waitingEntries')
    .values({
      ...input,
      ...bookerColumns(booker),
      times: input.times && JSON.stringify(input.times),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const after = await readEntry(scope, { id });
  await recordEntry(scope, 'created', id, { after });
  return after;
}

/** It keeps its place in the list. */
export async function updateEntry(
  scope: Scope,
  { id, expected, ...changes }: EntryChanges,
): Promise<WaitingEntry> {
  await requireNamed(scope, changes);
  const before = await lockOwnEntry(scope, id);
  refuseStale(before, expected);
  await checkEntry(scope, withDefined<NewEntry>(before, changes), changes);
  await scope.db
    .updateTable('waitingEntries')
    .set({
      ...changes,
      // What a guest typed must not follow the entry to someone else.
      ...(changes.customerId && changes.customerId !== before.customerId ? bookerColumns() : {}),
      times: changes.times && JSON.stringify(changes.times),
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute();
  // An offer was made for what the entry said before.
  if (Object.keys(changes).some((name) => name !== 'notes'))
    await scope.db.deleteFrom('waitingOffers').where('entryId', '=', id).execute();
  const after = await readEntry(scope, { id });
  await recordEntry(scope, 'updated', id, { before, after });
  return after;
}

export async function deleteEntry(scope: Scope, { id }: { id: string }): Promise<Done> {
  await removeEntry(scope, await lockOwnEntry(scope, id));
  return done;
}

/** Books the visit and takes the entry off the list, both or neither. */
export async function bookEntry(
  scope: Scope,
  { id, start, employeeId }: EntryBooking,
): Promise<Appointment> {
  await lockTime(scope);
  const entry = await readEntry(scope, { id });
  const { locationId, customerId, serviceId, notes } = entry;
  const appointment = await bookAppointment(scope, {
    locationId,
    customerId,
    start,
    notes,
    items: [{ serviceId, employeeId }],
  });
  await removeEntry(scope, entry);
  return appointment;
}

async function removeEntry(scope: Scope, before: WaitingEntry): Promise<void> {
  await scope.db
    .deleteFrom('waitingEntries')
    .where('id', '=', before.id)
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
  await recordEntry(scope, 'deleted', before.id, { before });
}

async function lockOwnEntry(scope: Scope, id: string): Promise<WaitingEntry> {
  await scope.db
    .selectFrom('waitingEntries')
    .select('id')
    .where('id', '=', id)
    .forUpdate()
    .execute();
  const entry = await readEntry(scope, { id });
  requireOwn(scope, [{ employeeId: entry.employeeId ?? undefined }]);
  return entry;
}

async function refuseDuplicate(
  scope: Scope,
  { locationId, customerId, serviceId }: NewEntry,
): Promise<void> {
  const entries = await findEntries(scope, locationId, '');
  if (entries.some((entry) => entry.customerId === customerId && entry.serviceId === serviceId))
    throw new AppError('ALREADY_WAITING');
}

async function requireNamed(scope: Scope, fields: Partial<NewEntry>): Promise<void> {
  for (const [table, field] of [
    ['locations', 'locationId'],
    ['customers', 'customerId'],
    ['services', 'serviceId'],
    ['employees', 'employeeId'],
  ] as const) {
    const id = fields[field];
    if (id) await requireLive(scope, table, [id], field);
  }
}

async function checkEntry(
  scope: Scope,
  entry: NewEntry,
  changes: Partial<NewEntry>,
): Promise<void> {
  const wish = { serviceId: entry.serviceId, employeeId: entry.employeeId ?? undefined };
  requireOwn(scope, [wish]);
  refuseReversedDates(entry);
  const location = await readLocation(scope, { id: entry.locationId });
  if (changes.toDate && changes.toDate < dateInZone(location.timeZone, scope.now))
    throw invalidField('toDate', 'pastDate');
  const service = (await loadSteps(scope, location, [wish], 'serviceId')).flat()[0]?.service;
  if (service && service.occasions > 1)
    throw new AppError('NOT_BOOKABLE', {
      reason: 'occasions',
      name: service.name,
      occasions: service.occasions,
    });
}
