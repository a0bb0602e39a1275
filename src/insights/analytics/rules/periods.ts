import { addDays, datesBetween, dayNumber, monthStart } from '#core/time/dates.ts';
import type { DatePeriod } from '#core/time/periods.ts';
import type { Compared } from '../schemas.ts';

const mostDayColumns = 45;
const mostWeekColumns = 26;

/** As many whole months before whole months, and otherwise as many days. */
export function periodBefore(period: DatePeriod): DatePeriod {
  return { from: dateBefore(period, period.from), to: addDays(period.from, -1) };
}

/** The period in days, weeks or months, each with its place in the period before. */
export function cutPeriod(period: DatePeriod): Array<Compared<DatePeriod>> {
  const dates = datesBetween(period.from, period.to);
  const starts = dates.filter((date, index) => {
    if (index === 0 || dates.length <= mostDayColumns) return true;
    return dates.length <= mostWeekColumns * 7 ? index % 7 === 0 : date === monthStart(date);
  });
  // Months differ in length, so days and weeks are paired by their distance from the start.
  const shift = dayNumber(periodBefore(period).from) - dayNumber(period.from);
  const earlier = starts.map((date) =>
    dates.length > mostWeekColumns * 7 ? dateBefore(period, date) : addDays(date, shift),
  );
  const lastBefore = addDays(period.from, -1);
  return starts.map((from, index) => {
    const [next, nextEarlier] = [starts[index + 1], earlier[index + 1]];
    return {
      current: { from, to: next ? addDays(next, -1) : period.to },
      previous: {
        from: earlier[index] ?? from,
        to: nextEarlier && nextEarlier <= lastBefore ? addDays(nextEarlier, -1) : lastBefore,
      },
    };
  });
}

function dateBefore({ from, to }: DatePeriod, date: string): string {
  const after = addDays(to, 1);
  if (from !== monthStart(from) || after !== monthStart(after))
    return addDays(date, dayNumber(from) - dayNumber(after));
  const monthOf = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  return monthStart(date, monthOf(from) - monthOf(after));
}
