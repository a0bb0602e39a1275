import { addDays, monthStart } from './dates.ts';

export type DatePeriod = { from: string; to: string };

export const periodNames = [
  'today',
  'last7',
  'last30',
  'last90',
  'thisMonth',
  'lastMonth',
  'thisYear',
  'lastYear',
] as const;
export type PeriodName = (typeof periodNames)[number];

/** This month and this year end today, so that days which have not come do not lower a comparison. */
export function namedPeriod(name: PeriodName, today: string): DatePeriod {
  const newYear = `${today.slice(0, 4)}-01-01`;
  return {
    today: { from: today, to: today },
    last7: { from: addDays(today, -6), to: today },
    last30: { from: addDays(today, -29), to: today },
    last90: { from: addDays(today, -89), to: today },
    thisMonth: { from: monthStart(today), to: today },
    lastMonth: { from: monthStart(today, -1), to: addDays(monthStart(today), -1) },
    thisYear: { from: newYear, to: today },
    lastYear: { from: monthStart(newYear, -12), to: addDays(newYear, -1) },
  }[name];
}
