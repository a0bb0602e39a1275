// Dates are `YYYY-MM-DD` and wall times `HH:mm`. Nothing here knows about zones.

export const minutesPerDay = 1440;
export const millisecondsPerMinute = 60_000;
const millisecondsPerDay = minutesPerDay * millisecondsPerMinute;

/** Days since 1970-01-01. */
export function dayNumber(date: string): number {
  return Date.parse(date) / millisecondsPerDay;
}

export function dateOfDay(day: number): string {
  return new Date(day * millisecondsPerDay).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return dateOfDay(dayNumber(date) + days);
}

/** The first day of the month that lies `months` after the date's. */
export function monthStart(date: string, months = 0): string {
  const start = new Date(`${date.slice(0, 7)}-01`);
  start.setUTCMonth(start.getUTCMonth() + months);
  return start.toISOString().slice(0, 10);
}

/** 1 is Monday and 7 is Sunday. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay() || 7;
}

export function weekStart(date: string, firstWeekday: number): string {
  return addDays(date, -((weekdayOf(date) - firstWeekday + 7) % 7));
}

/** Both ends included. */
export function datesBetween(from: string, to: string): string[] {
  const first = dayNumber(from);
  return Array.from({ length: dayNumber(to) - first + 1 }, (_, index) => dateOfDay(first + index));
}

export function minuteOfDay(wallTime: string): number {
  return Number(wallTime.slice(0, 2)) * 60 + Number(wallTime.slice(3, 5));
}

export function wallTimeOf(minute: number): string {
  return `${twoDigits(Math.floor(minute / 60))}:${twoDigits(minute % 60)}`;
}

/** Whole minutes since 1970 in UTC: the unit of all scheduling arithmetic. */
export function epochMinute(instant: Date | string): number {
  return Math.floor(new Date(instant).getTime() / millisecondsPerMinute);
}

export function instantOf(minute: number): string {
  return new Date(minute * millisecondsPerMinute).toISOString();
}

export function minutesAfter(instant: Date, minutes: number): string {
  return new Date(instant.getTime() + minutes * millisecondsPerMinute).toISOString();
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}
