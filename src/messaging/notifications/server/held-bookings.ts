// A booking that is only held for its payment is news to nobody until the money has come.
import { sql } from 'kysely';
import type { HookPayloads } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { readAppointment } from '#scheduling/appointments/server/read-appointments.ts';
import { readOccurrence } from '#scheduling/events/server/read-occurrences.ts';
import { noteAppointment, noteSeats } from './note-news.ts';

export async function withholdNews(
  scope: Scope,
  { payment }: HookPayloads['payment.asked'],
): Promise<void> {
  const { appointmentIds, participantId } = payment;
  const bookingId = sql`(news -> 'booking' ->> 'id')`;
  await scope.db
    .deleteFrom('bookingNews')
    .where('transactionId', '=', sql<number>`txid_current()`)
    .where(
      sql<boolean>`(${bookingId} = any(${appointmentIds}) or right(${bookingId}, 36) = ${participantId})`,
    )
    .execute();
}

export async function notePaidBooking(
  scope: Scope,
  { payment }: HookPayloads['payment.confirmed'],
): Promise<void> {
  const { appointmentIds, participantId } = payment;
  const visits = await scope.db
    .selectFrom('appointments')
    .select('id')
    .where(sql<boolean>`id = any(${appointmentIds})`)
    .execute();
  // The desk's payment may lift a hold in a colleague's calendar.
  const reader = { ...scope, actor: { kind: 'system', id: null } as const };
  for (const visit of visits)
    await noteAppointment(scope, { verb: 'created', after: await readAppointment(reader, visit) });
  if (!participantId) return;
  const seats = await scope.db
    .selectFrom('seats')
    .select(['occurrenceId as id', 'status'])
    .where('participantId', '=', participantId)
    .where('status', 'in', ['registered', 'confirmed'])
    .execute();
  for (const { id, status } of seats)
    await noteSeats(scope, {
      participantId,
      status,
      seats: [{ date: await readOccurrence(reader, { id }) }],
    });
}
