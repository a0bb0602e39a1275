import { dayNumber, epochMinute, instantOf, minuteOfDay, minutesPerDay } from '#core/time/dates.ts';
import { wallToMinute } from '#core/time/zones.ts';
import type { Cells } from './cells.ts';
import type { Plan } from './plan.ts';

/** `offset` is there only if the file names its zone. Otherwise the time is the location's. */
export type WallTime = { date: string; time: string; offset?: number };

export function minuteAt(timeZone: string, { date, time, offset }: WallTime): number {
  return offset === undefined
    ? wallToMinute(timeZone, date, time)
    : dayNumber(date) * minutesPerDay + minuteOfDay(time) - offset;
}

/** When the other product got the record. A time that is still to come is not believed. */
export function readCreatedAt({ setting }: Plan, cells: Cells): string | undefined {
  const moment = cells.moment('createdAt');
  if (!moment) return undefined;
  const { value: date, time = '12:00', offset } = moment;
  const minute = minuteAt(setting.locations[0]?.timeZone ?? 'UTC', { date, time, offset });
  return minute < epochMinute(setting.now) && date >= '1980' ? instantOf(minute) : undefined;
}
