import { isSame } from '#core/collections.ts';
import { AppError, invalidField, unknownReference } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { claimTime, refuseBadStart } from '#scheduling/availability/server/claim-time.ts';
import { employeesOf, loadSteps } from '#scheduling/availability/server/load-steps.ts';
import { requireOwn } from '#scheduling/availability/server/own-calendar.ts';
import { lockEmployees, releaseSpans } from '#scheduling/availability/server/spans.ts';
import type { Appointment, AppointmentChanges, AppointmentItem } from '../schemas.ts';
import { lockActiveAppointment } from './lock-appointment.ts';
import { recordAppointment } from './record-change.ts';
import { insertItems, type ItemChoice, timesOf, toItemChoice, withDuration } from './save-items.ts';

type ItemRequest = NonNullable<AppointmentChanges['items']>[number];

/** Moves, resizes or edits a visit. Its time is checked again only if its time changes. */
export async function updateAppointment(
  scope: Scope,
  changes: AppointmentChanges,
): Promise<Appointment> {
  const before = await lockActiveAppointment(scope, changes.id);
  const {
    id,
    version,
    notes,
    customerId = before.customerId,
    guestName = before.guestName,
  } = changes;
  if (version !== undefined && version !== before.version) throw new AppError('STALE_RECORD');
  if (!customerId && !guestName) throw invalidField('customerId', 'customerOrGuest');
  const isOtherCustomer = customerId !== before.customerId;
  if (customerId && isOtherCustomer)
    await requireLive(scope, 'customers', [customerId], 'customerId');

  const start = epochMinute(changes.start ?? before.start);
  const items = changes.items ?? before.items;
  requireOwn(scope, items);
  const isUntouched =
    start === epochMinute(before.start) &&
    isSame(
      items.map((item) => outline(item, before)),
      before.items.map((item) => outline(item, before)),
    );
  const times = isUntouched ? {} : await reschedule(scope, before, start, items);
  // The online booker's link and messages must not follow the visit to someone else.
  const booker = isOtherCustomer
    ? { bookerName: null, bookerEmail: null, bookerLanguage: null }
    : {};
  await scope.db
    .updateTable('appointments')
    .set({
      ...times,
      ...booker,
      customerId,
      guestName: customerId ? null : guestName,
      notes,
      version: before.version + 1,
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute();

  return recordAppointment(scope, 'updated', id, before);
}

function outline(
  { id, serviceId, employeeId, durationMinutes }: ItemRequest,
  before: Appointment,
): unknown[] {
  return [
    id,
    serviceId,
    employeeId,
    durationMinutes ?? before.items.find((item) => item.id === id)?.durationMinutes,
  ];
}

async function reschedule(
  scope: Scope,
  before: Appointment,
  start: number,
  items: readonly ItemRequest[],
): Promise<{ startsAt: string; endsAt: string }> {
  await requireLive(scope, 'locations', [before.locationId], 'locationId');
  const location = await readLocation(scope, { id: before.locationId });
  if (start !== epochMinute(before.start)) refuseBadStart(scope, location, start);

  const unused = new Map(before.items.map((item) => [item.id, item]));
  const steps: ItemChoice[][] = [];
  for (const request of items) {
    const stored = request.id === undefined ? undefined : unused.get(request.id);
    if (request.id !== undefined && !unused.delete(request.id)) throw unknownReference('items');
    steps.push(
      await choicesFor(
        scope,
        location,
        request,
        stored?.serviceId === request.serviceId ? stored : undefined,
      ),
    );
  }

  // Those who give up time are locked too: the constraint would otherwise make others wait on this row.
  await lockEmployees(scope, [
    ...employeesOf(steps),
    ...before.items.map((item) => item.employeeId),
  ]);
  await releaseSpans(scope, before.id);
  const plan = await claimTime(scope, location, start, steps);
  await scope.db.deleteFrom('appointmentItems').where('appointmentId', '=', before.id).execute();
  await insertItems(scope, before.id, plan);
  return timesOf(plan);
}

/** An item that stays keeps what was agreed, even if its service has changed or been withdrawn since. */
async function choicesFor(
  scope: Scope,
  location: Location,
  request: ItemRequest,
  stored: AppointmentItem | undefined,
): Promise<ItemChoice[]> {
  const isNewWork = stored?.employeeId !== request.employeeId;
  if (isNewWork) await requireLive(scope, 'services', [request.serviceId], 'items');
  const [offered = []] = isNewWork ? await loadSteps(scope, location, [request], 'items') : [];
  if (!stored) return offered.map((choice) => toItemChoice(choice, request.durationMinutes));

  const { id, serviceId, serviceName, price, vatRate } = stored;
  return [
    {
      id,
      serviceId,
      serviceName,
      price,
      vatRate,
      employeeId: request.employeeId,
      timing: withDuration(stored, request.durationMinutes),
    },
  ];
}
