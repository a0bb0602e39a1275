import { epochMinute, instantOf } from '#core/time/dates.ts';
import { formatInZone, wallToMinute } from '#core/time/zones.ts';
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
  const wall = instantOf(epochMinute(`${dragged.slice(0, 16)}Z`) + drag.movedMinutes);
  const shift =
    drag.movedMinutes === 0
      ? 0
      : wallToMinute(timeZone, wall.slice(0, 10), wall.slice(11, 16)) - epochMinute(dragged);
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
