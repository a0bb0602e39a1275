import { wallTimeOf } from '#core/time/dates.ts';
import type { WeeklyPeriod } from '#core/time/hours.ts';
import { merge } from '#core/time/ranges.ts';

export const dayParts = ['morning', 'afternoon', 'evening'] as const;
export type DayPart = (typeof dayParts)[number];

const hours = {
  morning: { start: 0, end: 12 },
  afternoon: { start: 12, end: 17 },
  evening: { start: 17, end: 24 },
};
const everyDay = [1, 2, 3, 4, 5, 6, 7];

/** Choosing no day means every day, and no part all of it. Neighbouring parts join. */
export function weeklyTimes(
  weekdays: readonly number[],
  parts: readonly DayPart[],
): WeeklyPeriod[] {
  if (weekdays.length === 0 && parts.length === 0) return [];
  const ranges = merge((parts.length > 0 ? parts : dayParts).map((part) => hours[part]));
  return everyDay
    .filter((weekday) => weekdays.length === 0 || weekdays.includes(weekday))
    .flatMap((weekday) =>
      ranges.map(({ start, end }) => ({
        weekday,
        start: wallTimeOf(start * 60),
        end: wallTimeOf(end * 60),
      })),
    );
}
