import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { shiftOnWall } from '#scheduling/availability/rules/repeat.ts';
import type { Appointment, AppointmentChanges } from '../schemas.ts';

/** What was done to one card. Minutes are wall-clock minutes, as on the grid. */
export type Drag = {
  itemId: string;
  movedMinutes: number;
  grownMinutes: number;
  employeeId?: string;
};

/** Moving one service moves the whole visit. A new column or length is that service's alone. */
export function changesFromDrag(
  appointment: Appointment,
  drag: Drag,
  timeZone: string,
): AppointmentChanges {
  const dragged =
    appointment.items.find((item) => item.id === drag.itemId)?.start ?? appointment.start;
  const shift =
    epochMinute(shiftOnWall(timeZone, dragged, drag.movedMinutes)) - epochMinute(dragged);
  return {
    id: appointment.id,
    version: appointment.version,
    start: formatInZone(timeZone, epochMinute(appointment.start) + shift),
    items: appointment.items.map(({ id, serviceId, employeeId, durationMinutes }) =>
      id === drag.itemId
        ? {
            id,
            serviceId,
            employeeId: drag.employeeId ?? employeeId,
            durationMinutes: durationMinutes + drag.grownMinutes,
          }
        : { id, serviceId, employeeId },
    ),
  };
}
