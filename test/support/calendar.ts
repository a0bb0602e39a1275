import { instantOf } from '#core/time/dates.ts';
import { wallToMinute } from '#core/time/zones.ts';
import { inDays } from './journey.ts';

/** The day on which journeys book. */
export const date = inDays(3);

export function book({ call, locationId, service, employee }, time, guestName) {
  const start = instantOf(wallToMinute('Europe/Budapest', date, time));
  return call('POST /appointments', {
    locationId,
    guestName,
    start,
    items: [{ serviceId: service.id, employeeId: employee.id }],
  });
}

/** That day's appointments, one line each. */
export const stored = async ({ call, locationId }) =>
  (await call(`GET /appointments?locationId=${locationId}&from=${date}&to=${date}`)).data.map(
    ({ customerName, start, end, items }) =>
      `${customerName} ${start.slice(11, 16)}-${end.slice(11, 16)} ${items[0].employeeName}`,
  );
