import { sql } from 'kysely';
import { notFound } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { dateInZone, formatInZone } from '#core/time/zones.ts';
import { zoneAt } from '#organisation/locations/server/today.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { paymentOf } from '../rules/payment.ts';
import { isSeated } from '../rules/seats.ts';
import type { Occurrence, Participant } from '../schemas.ts';
import { eventReaders } from './read-events.ts';
import { readOccurrence } from './read-occurrences.ts';

const participantSubject: Subject = {
  name: 'participant',
  message: 'PARTICIPANTS',
  audience: [...eventReaders, 'home.schedule'],
};

/** In the order of joining, which is also the order of the waiting list. */
export async function listParticipants(
  scope: Scope,
  { id }: { id: string },
): Promise<{ data: Participant[] }> {
  return { data: await findParticipants(scope, await readOccurrence(scope, { id })) };
}

export async function readParticipant(
  scope: Scope,
  occurrence: Occurrence,
  id: string,
): Promise<Participant> {
  const [participant] = await findParticipants(scope, occurrence, id);
  if (!participant) throw notFound();
  return participant;
}

/** Tells everyone who leads one of `dates`. */
export function recordParticipant(
  scope: Scope,
  dates: ReadonlyArray<{ employeeId: string }>,
  change: Omit<Parameters<typeof recordChange>[2], 'employeeIds'>,
): Promise<void> {
  return recordChange(scope, participantSubject, {
    ...change,
    employeeIds: dates.map(({ employeeId }) => employeeId),
  });
}

async function findParticipants(
  scope: Scope,
  occurrence: Occurrence,
  onlyId?: string,
): Promise<Participant[]> {
  const timeZone = await zoneAt(scope, occurrence.locationId);
  const all = scope.db
    .selectFrom('seats')
    .innerJoin('participants', 'participants.id', 'seats.participantId')
    .leftJoin('customers', 'customers.id', 'participants.customerId')
    .select(['participants.id', 'customerId', 'customers.alert', 'seats.status', 'attended'])
    .select([
      'currency',
      'price',
      'deposit',
      'dueAmount',
      'paidAmount',
      'paymentType',
      'paymentDeadline',
      'seatedAt',
    ])
    .select((eb) => [
      sql<string>`coalesce(customers.name, guest_name)`.as('name'),
      sql<string | null>`(select min(hold_until) from online_payments
        where participant_id = participants.id and online_payments.status = 'waiting')`.as(
        'heldUntil',
      ),
      eb
        .selectFrom('seats as other')
        .innerJoin('occurrences', 'occurrences.id', 'other.occurrenceId')
        .select((inner) => inner.fn.min('occurrences.startsAt').as('first'))
        .whereRef('other.participantId', '=', 'participants.id')
        .whereRef('other.dueAmount', '>', 'participants.paidAmount')
        .where('other.status', 'not in', ['cancelled', 'waitingList'])
        .where('occurrences.status', '=', 'active')
        .as('unpaidAt'),
    ])
    .where('occurrenceId', '=', occurrence.id)
    .orderBy('position');
  const rows = await (onlyId ? all.where('participantId', '=', onlyId) : all).execute();
  return rows.map(({ paymentType, paymentDeadline, seatedAt, unpaidAt, heldUntil, ...row }) => ({
    ...row,
    heldUntil:
      heldUntil && isSeated(row.status) ? formatInZone(timeZone, epochMinute(heldUntil)) : null,
    ...paymentOf(
      {
        ...row,
        paymentType,
        paymentDeadline,
        isOwing:
          occurrence.status === 'active' &&
          row.status !== 'cancelled' &&
          row.status !== 'waitingList',
        unpaidDate: dateInZone(timeZone, unpaidAt ?? occurrence.start),
        seatedDate: dateInZone(timeZone, seatedAt),
      },
      dateInZone(timeZone, scope.now),
    ),
  }));
}
