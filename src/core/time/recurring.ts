import { z } from 'zod';
import { invalidField } from '#core/errors.ts';
import { dateSchema } from '#core/schemas.ts';
import { datesBetween, minuteOfDay, weekdayOf } from './dates.ts';
import { periodList, weeklyPeriodSchema } from './hours.ts';
import { merge, type Range } from './ranges.ts';
import { wallRange } from './zones.ts';

/** Times of the week, between two optional dates. */
export const recurringSchema = z.object({
  times: periodList(weeklyPeriodSchema, ({ weekday }) => weekday).describe(
    'Wall-clock times at the location. None means whole days.',
  ),
  fromDate: dateSchema.nullable(),
  toDate: dateSchema.nullable().describe('The last day, itself included.'),
});
export type Recurring = z.infer<typeof recurringSchema>;

export function refuseReversedDates({ fromDate, toDate }: Partial<Recurring>): void {
  if (fromDate && toDate && toDate < fromDate) throw invalidField('toDate', 'endAfterStart');
}

/** The instants that it covers on the dates from `from` to `to`. */
export function recurringRanges(
  { times, fromDate, toDate }: Recurring,
  timeZone: string,
  { from, to }: { from: string; to: string },
): Range[] {
  return merge(
    datesBetween(from, to)
      .filter((date) => date >= (fromDate ?? date) && date <= (toDate ?? date))
      .flatMap((date) =>
        (times.length === 0
          ? [{ start: '00:00', end: '24:00' }]
          : times.filter(({ weekday }) => weekday === weekdayOf(date))
        ).flatMap(({ start, end }) =>
          wallRange(timeZone, date, minuteOfDay(start), minuteOfDay(end)),
        ),
      ),
  );
}
