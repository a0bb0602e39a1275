import { addDays, instantOf } from '#core/time/dates.ts';
import type { Range } from '#core/time/ranges.ts';
import { dateInZone, wallToMinute } from '#core/time/zones.ts';
import type { NotificationSettings } from '../schemas.ts';

export type QuietHours = Pick<
  NotificationSettings,
  'hasQuietHours' | 'quietFrom' | 'quietUntil'
> & { timeZone: string };

/** Less notice than this is of no use, and a reminder brought forward comes this long before the quiet. */
const marginMinutes = 30;

/** The quiet stretch that this minute is in, or else the next one. */
export function nextQuiet(
  { hasQuietHours, quietFrom, quietUntil, timeZone }: QuietHours,
  minute: number,
): Range | undefined {
  if (!hasQuietHours) return undefined;
  const today = dateInZone(timeZone, instantOf(minute));
  return [-1, 0, 1]
    .map((days) => ({
      start: wallToMinute(timeZone, addDays(today, days), quietFrom),
      end: wallToMinute(
        timeZone,
        addDays(today, days + Number(quietUntil < quietFrom)),
        quietUntil,
      ),
    }))
    .find(({ end }) => end > minute);
}

/** One that falls in quiet hours waits for their end or, if that is too late, comes before they begin. */
export function reminderTimes(
  start: number,
  minutesBefore: readonly number[],
  hours: QuietHours,
): number[] {
  return minutesBefore.map((minutes) => {
    const time = start - minutes;
    const quiet = nextQuiet(hours, time);
    if (!quiet || time < quiet.start) return time;
    return quiet.end <= start - Math.min(marginMinutes, minutes)
      ? quiet.end
      : quiet.start - marginMinutes;
  });
}
