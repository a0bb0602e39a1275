import { sql } from 'kysely';
import { purposes } from '#messaging/outbox/schemas.ts';
import type { StoredMessage } from '#messaging/outbox/server/stored-message.ts';
import { withdrawMessage } from '#messaging/outbox/server/write-message.ts';
import { wakePhones } from '#messaging/sms/server/devices.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Booking } from './booking.ts';
import { findStanding, isAsTold } from './standing.ts';
import { tellCustomer } from './tell-customer.ts';

type Change = { booking: Booking; toCustomer: boolean };

/** A reminder or an SMS that still waits would mislead. Other email goes, in order, unless the customer is to hear nothing. */
export async function withdrawOutdated(scope: Scope, changes: Change[]): Promise<void> {
  if (changes.length === 0) return;
  const ids = changes.map(({ booking }) => booking.id);
  const silenced = changes.flatMap(({ booking, toCustomer }) => (toCustomer ? [] : [booking.id]));
  const waiting = await scope.db
    .selectFrom('messages')
    .selectAll()
    .where('dueAt', 'is not', null)
    .where('status', '=', 'queued')
    .where(sql<boolean>`booking_ids && ${ids}`)
    .where('purpose', '!=', 'staff')
    .where((eb) =>
      eb('purpose', '=', 'today')
        .or('channel', '=', 'sms')
        .or(sql<boolean>`booking_ids && ${silenced}`),
    )
    .orderBy('position')
    .forUpdate()
    .execute();
  for (const message of waiting) {
    await withdrawMessage(scope, message);
    await retellRest(scope, message, ids);
  }
  if (waiting.some(({ deviceId }) => deviceId)) await wakePhones(scope);
}

/** The dates of a series that did not change have still to be told. */
async function retellRest(
  scope: Scope,
  message: StoredMessage,
  changedIds: string[],
): Promise<void> {
  const rest: Booking[] = [];
  for (const id of message.bookingIds.filter((each) => !changedIds.includes(each))) {
    const standing = await findStanding(scope, id);
    if (
      standing?.notify &&
      standing.booking.customerId === message.customerId &&
      isAsTold(message, standing) &&
      new Date(standing.booking.end) > scope.now
    )
      rest.push(standing.booking);
  }
  const [first, ...later] = rest;
  const purpose = purposes.find((name) => name === message.purpose);
  if (first && purpose)
    await tellCustomer(scope, purpose, [first, ...later], { channel: message.channel });
}
