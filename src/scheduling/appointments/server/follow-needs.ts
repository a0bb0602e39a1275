import { findServices } from '#catalogue/services/server/read-services.ts';
import { epochMinute } from '#core/time/dates.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { lockTime, replaceResourceSpans } from '#scheduling/availability/server/spans.ts';
import { toAppointment } from './read-appointments.ts';
import { selectUpcoming } from './refuse-while-booked.ts';

/** Visits that are already booked hold what their service needs now. Otherwise a new room would be offered twice. */
export async function followNeeds(scope: Scope, target: { serviceId: string }): Promise<void> {
  await lockTime(scope);
  const services = await findServices(scope);
  for (const row of await selectUpcoming(scope, target).execute()) {
    const { id: appointmentId, locationId, items, overbooked } = toAppointment(row);
    const spans = items.flatMap(({ serviceId, start, end }) =>
      (services.find(({ id }) => id === serviceId)?.resources ?? []).map((need) => ({
        ...need,
        locationId,
        start: epochMinute(start),
        end: epochMinute(end),
      })),
    );
    await replaceResourceSpans(scope, { appointmentId }, spans, overbooked);
  }
}
