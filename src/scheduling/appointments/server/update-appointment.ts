import { sql } from 'kysely';
import { isSame } from '#core/collections.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { shiftOnWall, wallDistance } from '#scheduling/availability/rules/repeat.ts';
import { requireOwn } from '#scheduling/availability/server/own-calendar.ts';
import { refuseCustomerClash } from '#scheduling/availability/server/refuse-customer-clash.ts';
import { aboutDate } from '#scheduling/availability/server/series.ts';
import { releaseSpans } from '#scheduling/availability/server/spans.ts';
import { followItems } from '../rules/follow-items.ts';
import { isPaid } from '../rules/payment.ts';
import type { Appointment, AppointmentChanges, ItemRequest } from '../schemas.ts';
import { saveCompanions } from './companions.ts';
import { laterOccasions, lockAppointment } from './lock-appointment.ts';
import { refuseUnreachable } from './reachable.ts';
import { recordAppointment } from './record-change.ts';
import { admitCustomer, reschedule } from './reschedule.ts';
import { syncRating } from './sync-rating.ts';

/** Moves, resizes or edits a visit, and with `reach` its later occasions in the same way. */
export async function updateAppointment(
  scope: Scope,
  { reach, ...changes }: AppointmentChanges,
): Promise<Appointment> {
  const before = await lockAppointment(scope, changes.id);
  if (before.status !== 'active' && before.status !== 'completed')
    throw new AppError('APPOINTMENT_NOT_ACTIVE');
  if (changes.version !== undefined && changes.version !== before.version)
    throw new AppError('STALE_RECORD');
  const later = await laterOccasions(scope, before, reach);
  // A series moved by a week lands on its own next dates, so they give way first.
  const isMoved = isRescheduled(before, changes);
  for (const { id } of isMoved ? later : []) await releaseSpans(scope, { appointmentId: id });

  const after = await applyChanges(scope, before, changes, isMoved);
  const changed = [after];
  for (const occasion of later) {
    const { timeZone } = await readLocation(scope, { id: occasion.locationId });
    const start = shiftOnWall(timeZone, occasion.start, wallDistance(before.start, after.start));
    const items = changes.items && followItems(occasion.items, before.items, changes.items);
    changed.push(
      await aboutDate(start, () =>
        applyChanges(scope, occasion, { ...changes, start, items, notes: undefined }, isMoved),
      ),
    );
  }
  if (
    after.start !== before.start ||
    after.end !== before.end ||
    after.customerId !== before.customerId
  )
    await refuseCustomerClash(scope, changed, changes);
  return after;
}

async function applyChanges(
  scope: Scope,
  before: Appointment,
  changes: Omit<AppointmentChanges, 'reach'>,
  isMoved: boolean,
): Promise<Appointment> {
  const {
    notes,
    customerId = before.customerId,
    guestName = before.guestName,
    items = before.items,
  } = changes;
  if (!customerId && !guestName) throw invalidField('customerId', 'customerOrGuest');
  const isOtherCustomer = customerId !== before.customerId;
  if (isPaid(before) && (isOtherCustomer || isRescheduled(before, { items })))
    throw new AppError('APPOINTMENT_PAID');
  if (customerId && isOtherCustomer)
    await requireLive(scope, 'customers', [customerId], 'customerId');
  requireOwn(scope, items);
  await refuseUnreachable(scope, changes.notify, customerId);

  const start = epochMinute(changes.start ?? before.start);
  const isOverruled =
    isOtherCustomer && !isMoved && (await admitCustomer(scope, before, { ...changes, customerId }));
  const times = isMoved
    ? await reschedule(scope, before, { ...changes, start, items, customerId })
    : { overbooked: before.overbooked || isOverruled };
  // The online booker's link and messages must not follow the visit to someone else.
  const booker = isOtherCustomer
    ? {
        bookerName: null,
        bookerEmail: null,
        bookerLanguage: null,
        linkVersion: sql<number>`link_version + 1`,
      }
    : {};
  await scope.db
    .updateTable('appointments')
    .set({
      ...times,
      ...booker,
      customerId,
      guestName: customerId ? null : guestName,
      notes,
      notify: changes.notify,
      version: before.version + 1,
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', before.id)
    .execute();
  if (changes.companions || isOtherCustomer)
    await saveCompanions(scope, { ...before, customerId }, changes.companions ?? before.companions);
  if (isOtherCustomer) await syncRating(scope, { ...before, customerId });
  const serviceIds = items.map((item) => item.serviceId);
  const formerIds = before.items.map((item) => item.serviceId);
  if (before.status === 'completed' && !isSame(serviceIds.toSorted(), formerIds.toSorted())) {
    const { id: referenceId, locationId } = before;
    await runHook(scope, 'appointment.reopened', { referenceId });
    await runHook(scope, 'appointment.completed', { referenceId, locationId, serviceIds });
  }
  return recordAppointment(scope, 'updated', before.id, before);
}

/** Only then is its time checked again. */
function isRescheduled(
  before: Appointment,
  { start = before.start, items = before.items }: Pick<AppointmentChanges, 'start' | 'items'>,
): boolean {
  const outline = ({
    id,
    serviceId,
    employeeId,
    durationMinutes,
    priceType,
  }: ItemRequest): unknown[] => {
    const stored = before.items.find((item) => item.id === id);
    return [
      id,
      serviceId,
      employeeId,
      durationMinutes ?? stored?.durationMinutes,
      priceType ?? stored?.priceType,
    ];
  };
  return (
    epochMinute(start) !== epochMinute(before.start) ||
    !isSame(items.map(outline), before.items.map(outline))
  );
}
