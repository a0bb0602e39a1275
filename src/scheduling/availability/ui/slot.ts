import { epochMinute } from '#core/time/dates.ts';
import { formatInZone, wallToMinute } from '#core/time/zones.ts';

/** Where in the calendar something new was asked for. */
export type ClickedSlot = { date: string; time?: string; employeeId?: string };

/**
 * The slot's time. Without one, the next quarter of an hour today and the morning on other days.
 * It counts from when the form was opened, or the time would move on while the rest is filled in.
 */
export function timeOf({ date, time }: ClickedSlot, timeZone: string, openedAt: Date): string {
  const nextQuarter = formatInZone(timeZone, Math.ceil(epochMinute(openedAt) / 15) * 15);
  return time ?? (nextQuarter.startsWith(date) ? nextQuarter.slice(11, 16) : '09:00');
}

/** A date and a typed time as an instant, or nothing while either is unfinished. */
export function instantAt(timeZone: string, date: string | null, time: string): string | undefined {
  return date && /^([01]\d|2[0-3]):[0-5]\d$|^24:00$/.test(time)
    ? formatInZone(timeZone, wallToMinute(timeZone, date, time))
    : undefined;
}
