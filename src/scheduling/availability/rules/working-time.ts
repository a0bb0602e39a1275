import { minuteOfDay, weekdayOf } from '#core/time/dates.ts';
import type { Period, WeeklyPeriod } from '#core/time/hours.ts';
import { merge, type Range } from '#core/time/ranges.ts';
import { wallRange } from '#core/time/zones.ts';

/** Wall-clock hours. A date in `special` has those periods instead of its weekday's, or none. */
export type Schedule = {
  /** A function, where weeks differ: it gives the hours of a date's week. */
  weekly: readonly WeeklyPeriod[] | ((date: string) => readonly WeeklyPeriod[]);
  special: ReadonlyMap<string, readonly Period[]>;
};

/** The weekly hours of someone who works whenever the location is open. */
export const aroundTheClock: readonly WeeklyPeriod[] = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({
  weekday,
  start: '00:00',
  end: '24:00',
}));

/** The instants of a schedule on these dates. Periods that meet at midnight join. */
export function scheduleRanges(
  schedule: Schedule,
  timeZone: string,
  dates: readonly string[],
): Range[] {
  return merge(
    dates.flatMap((date) => {
      const weekday = weekdayOf(date);
      const weekly =
        typeof schedule.weekly === 'function' ? schedule.weekly(date) : schedule.weekly;
      const periods =
        schedule.special.get(date) ?? weekly.filter((period) => period.weekday === weekday);
      return periods.flatMap(({ start, end }) =>
        wallRange(timeZone, date, minuteOfDay(start), minuteOfDay(end)),
      );
    }),
  );
}
