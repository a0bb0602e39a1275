import { addDays, epochMinute, instantOf, monthStart } from '#core/time/dates.ts';
import { formatInZone, wallToMinute } from '#core/time/zones.ts';
import type { Repeat } from '../schemas.ts';

/** The starts of a series, at one wall-clock time. A month too short for the day gives its last. */
export function repeatStarts(
  timeZone: string,
  first: string,
  { unit, every, count }: Repeat,
): string[] {
  const wall = formatInZone(timeZone, epochMinute(first));
  const date = wall.slice(0, 10);
  return Array.from({ length: count }, (_, index) => {
    if (index === 0) return wall;
    const steps = index * every;
    const sameDay = addDays(monthStart(date, steps), Number(date.slice(8)) - 1);
    const lastDay = addDays(monthStart(date, steps + 1), -1);
    const day =
      unit === 'month'
        ? sameDay < lastDay
          ? sameDay
          : lastDay
        : addDays(date, steps * (unit === 'week' ? 7 : 1));
    return formatInZone(timeZone, wallToMinute(timeZone, day, wall.slice(11, 16)));
  });
}

/** How far the wall clock moves between two instants that are written at their zone's offset. */
export function wallDistance(from: string, to: string): number {
  return wallMinute(to) - wallMinute(from);
}

/** Moves an instant along the wall clock, so that 10:00 a day later is 10:00 across a clock change. */
export function shiftOnWall(timeZone: string, instant: string, minutes: number): string {
  const start = formatInZone(timeZone, epochMinute(instant));
  if (minutes === 0) return start;
  const wall = instantOf(wallMinute(start) + minutes);
  return formatInZone(timeZone, wallToMinute(timeZone, wall.slice(0, 10), wall.slice(11, 16)));
}

function wallMinute(instant: string): number {
  return epochMinute(`${instant.slice(0, 16)}Z`);
}
