import { epochMinute, instantOf } from '#core/time/dates.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import {
  selectAppointments,
  toAppointment,
} from '#scheduling/appointments/server/read-appointments.ts';
import { isSeated } from '#scheduling/events/rules/seats.ts';
import { readOccurrence } from '#scheduling/events/server/read-occurrences.ts';
import { nextQuiet, reminderTimes } from '../rules/reminder-times.ts';
import {
  type Booking,
  bookingOfAppointment,
  bookingOfOccurrence,
  isOnlyHeld,
  seatsOn,
} from './booking.ts';
import { readNotificationSettings } from './notification-settings.ts';
import { tellCustomer } from './tell-customer.ts';

type Watched = Pick<Booking, 'recordId' | 'kind'>;
/** `guests` are those to remind at a time: nobody who has joined since. */
type Upcoming = { booking: Booking; guests: (time: number) => Promise<Booking[]> };

/** A booking or a move is itself a word to the customer, so reminder times before it are skipped. */
export async function watchForReminders(
  scope: Scope,
  { recordId, kind }: Watched,
  keepsTime: boolean,
): Promise<void> {
  const now = scope.now.toISOString();
  await scope.db
    .insertInto('reminders')
    .values({ recordId, kind, toldAt: now, dueAt: now })
    .onConflict((conflict) =>
      conflict
        .columns(['companyId', 'recordId'])
        .doUpdateSet({ dueAt: now, toldAt: keepsTime ? undefined : now }),
    )
    .execute();
}

/** Looks at one booking that is due, and says whether there was one. Several missed times give one reminder. */
export async function remindNext(scope: Scope): Promise<boolean> {
  const { db } = scope;
  const row = await db
    .selectFrom('reminders')
    .selectAll()
    .where('dueAt', '<=', scope.now.toISOString())
    .orderBy('dueAt')
    .limit(1)
    .forUpdate()
    .skipLocked()
    .executeTakeFirst();
  if (!row) return false;
  const upcoming = await findUpcoming(scope, row);
  const now = epochMinute(scope.now);
  if (!upcoming || epochMinute(upcoming.booking.start) <= now) {
    await db.deleteFrom('reminders').where('recordId', '=', row.recordId).execute();
    return true;
  }

  const { booking, guests } = upcoming;
  const start = epochMinute(booking.start);
  const settings = await readNotificationSettings(scope);
  const { timeZone } = await db
    .selectFrom('locations')
    .select('timeZone')
    .where('id', '=', booking.locationId)
    .executeTakeFirstOrThrow();
  const services = await db
    .selectFrom('services')
    .select('reminderMinutes')
    .where(isAnyOf('id', booking.serviceIds))
    .execute();
  const schedule =
    services.length > 0
      ? services.flatMap(({ reminderMinutes }) => reminderMinutes ?? settings.reminderMinutes)
      : settings.reminderMinutes;
  const hours = { ...settings, timeZone };
  const times = reminderTimes(start, schedule, hours);
  const due = times.filter((time) => time > epochMinute(row.toldAt) && time <= now);
  for (const guest of due.length > 0 ? await guests(Math.max(...due)) : [])
    if (!(await isOnlyHeld(scope, guest)))
      await tellCustomer(scope, 'today', [guest], { quiet: nextQuiet(hours, now) });

  // It is kept until the start, because a schedule may still change.
  const dueAt = instantOf(Math.min(start, ...times.filter((time) => time > now)));
  await db
    .updateTable('reminders')
    .set({ dueAt, toldAt: due.length > 0 ? scope.now.toISOString() : undefined })
    .where('recordId', '=', row.recordId)
    .execute();
  return true;
}

async function findUpcoming(
  scope: Scope,
  { recordId: id, kind }: Watched,
): Promise<Upcoming | undefined> {
  if (kind === 'appointment') {
    const row = await selectAppointments(scope)
      .where('id', '=', id)
      .where('status', '=', 'active')
      .executeTakeFirst();
    const booking = row && (await bookingOfAppointment(scope, toAppointment(row)));
    return booking && { booking, guests: async () => (row.notify ? [booking] : []) };
  }
  const date = await readOccurrence(scope, { id });
  if (date.status !== 'active') return undefined;
  return {
    booking: bookingOfOccurrence(date),
    guests: async (time) =>
      (await seatsOn(scope, date))
        .filter(({ status, seatedAt }) => isSeated(status) && epochMinute(seatedAt) < time)
        .map(({ booking }) => booking),
  };
}
