import { addDays, monthStart, weekStart } from '#core/time/dates.ts';

export const calendarViews = ['day', 'week', 'month', 'resources'] as const;
export type CalendarView = (typeof calendarViews)[number];

/** The dates that a view shows. A month is whole weeks. */
export function periodOf(
  view: CalendarView,
  date: string,
  firstWeekday: number,
): { from: string; to: string } {
  if (view === 'day' || view === 'resources') return { from: date, to: date };
  const first = view === 'week' ? date : monthStart(date);
  const last = view === 'week' ? date : addDays(monthStart(date, 1), -1);
  return { from: weekStart(first, firstWeekday), to: addDays(weekStart(last, firstWeekday), 6) };
}

export function stepPeriod(view: CalendarView, date: string, direction: 1 | -1): string {
  return view === 'month'
    ? monthStart(date, direction)
    : addDays(date, direction * (view === 'week' ? 7 : 1));
}
