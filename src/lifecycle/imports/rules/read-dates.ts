import { languages } from '#core/languages.ts';
import { fold } from '#core/text.ts';
import { dateOfDay, minuteOfDay, minutesPerDay, wallTimeOf } from '#core/time/dates.ts';
import { parseWallTime } from '#core/time/parse-wall-time.ts';
import type { Readings } from './readings.ts';
import type { Cell } from './table.ts';

export const dateOrders = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof dateOrders)[number];

/** `offset` is in minutes, and only there if the cell names its zone. */
export type Moment = Readings<DateOrder, string> & { time?: string; offset?: number };

const serialOf1970 = 25_569;
const timeAtEnd =
  /(?:^|[\st,])(\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.? ?m\.?)?|\d{1,2}(?:\.\d\d)? ?[ap]m|\d{1,2}h\d\d) ?(?:uhr|(z|utc|gmt)? ?(?:([+-])(\d\d):?(\d\d)?)?)$/;

/** A year of two digits is the latest such year up to `latestYear`. */
export function readMoment(cell: Cell, latestYear: number): Moment | null {
  const text = fold(String(cell).slice(0, 80));
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    const minutes = Math.round((Number(text.replace(',', '.')) - serialOf1970) * minutesPerDay);
    const day = Math.floor(minutes / minutesPerDay);
    const minute = minutes - day * minutesPerDay;
    return { ...always(dateOfDay(day)), time: minute > 0 ? wallTimeOf(minute) : undefined };
  }
  const [ending = '', clock, utc, sign, hours, minutes = '0'] = timeAtEnd.exec(text) ?? [];
  const time = clock === undefined ? undefined : readClock(clock);
  const readings = readDate(text.slice(0, text.length - ending.length), latestYear);
  if (!readings || time === null) return null;
  const offset = sign
    ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes))
    : utc
      ? 0
      : undefined;
  return { ...readings, time, offset };
}

/** A birthday such as `--03-07` or `7 March`. Apple writes 1604 for a year that is not known. */
export function isYearless(cell: Cell): boolean {
  return /^(--|0000-|1604-|x{4}-)\d\d-?\d\d$|^\d\d?[./]\d\d?\.?$|^\p{L}{3,}\.? \d\d?\.?$|^\d\d?\.? \p{L}{3,}\.?$/iu.test(
    String(cell),
  );
}

/** A time of day, or two with a dash between them. A date before it is passed over. */
export function readTimes(cell: Cell): { start: string; end?: string } | null {
  const text = fold(String(cell).slice(0, 80));
  if (/^0[.,](5|75|\d{3,})$/.test(text) || (typeof cell === 'number' && cell < 1 && cell >= 0))
    return { start: wallTimeOf(Math.round(Number(text.replace(',', '.')) * minutesPerDay)) };
  const [start, end, more] = text.split(/ ?[-–—] ?| to /).map(readClock);
  if (start && end !== null && more === undefined) {
    // In `1:00-2:00pm` the half of the day counts for both.
    const later = minuteOfDay(start) + 720;
    const sharesHalf = end !== undefined && /^[^ap]*pm$/.test(text) && later < minuteOfDay(end);
    return { start: sharesHalf ? wallTimeOf(later) : start, end };
  }
  const time = readMoment(cell, 2100)?.time;
  return time === undefined ? null : { start: time };
}

function readClock(text: string): string | null {
  return parseWallTime(
    text
      .replace(/(:\d\d):\d\d([.,]\d+)?/, '$1')
      .replace(/ ?uhr$|h$/, '')
      .replace(/([ap])\. m/, '$1.m'),
  );
}

function readDate(text: string, latestYear: number): Readings<DateOrder, string> | null {
  const compact = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1);
  const numbers: string[] = compact ?? text.match(/\d+/g) ?? [];
  const month = text
    .match(/\p{L}{3,}/gu)
    ?.map((word) => monthNumbers().get(word))
    .findLast(Boolean);
  const date = (year = '', monthText = '', day = ''): string | undefined =>
    toDate(year, Number(monthText), Number(day), latestYear);
  const [first = '', second = '', third = ''] = numbers;

  if (month && numbers.length === 2) {
    const [year, day] = Number(first) > 31 ? [first, second] : [second, first];
    const only = date(year, String(month), day);
    return only ? always(only) : null;
  }
  if (month || numbers.length !== 3) return null;
  const ymd = date(first, second, third);
  if (first.length === 4) return ymd ? always(ymd) : null;
  const isDotted = text.includes('.');
  const all = {
    dmy: date(third, second, first),
    // Nobody writes the month first with dots and a short year, or a short year first with slashes.
    mdy: isDotted && third.length < 4 ? undefined : date(third, first, second),
    ymd: text.includes('/') && Number(first) <= 31 ? undefined : ymd,
  };
  const values = Object.fromEntries(Object.entries(all).filter(([, value]) => value));
  if (Object.keys(values).length === 0) return null;
  return { values, usual: isDotted && third.length === 4 ? 'dmy' : undefined };
}

function toDate(
  yearText: string,
  month: number,
  day: number,
  latestYear: number,
): string | undefined {
  const written = Number(yearText);
  const year = yearText.length === 2 ? latestYear - ((latestYear - written) % 100) : written;
  if (year < 1900 || year >= 2200) return undefined;
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? date.toISOString().slice(0, 10)
    : undefined;
}

function always(date: string): Readings<DateOrder, string> {
  return { values: { dmy: date, mdy: date, ymd: date } };
}

const months = new Map<string, number>();

/** Every beginning of a month's name, in our languages. One that fits two months has 0. */
function monthNumbers(): Map<string, number> {
  if (months.size > 0) return months;
  for (const language of languages) {
    // With a day, Slovak declines the month.
    for (const day of [undefined, 'numeric'] as const) {
      const format = new Intl.DateTimeFormat(language, { month: 'long', day, timeZone: 'UTC' });
      for (let month = 1; month <= 12; month += 1) {
        const parts = format.formatToParts(Date.UTC(2000, month - 1, 1));
        const name = fold(parts.find(({ type }) => type === 'month')?.value ?? '');
        for (let length = 3; length <= name.length; length += 1) {
          const start = name.slice(0, length);
          months.set(start, (months.get(start) ?? month) === month ? month : 0);
        }
      }
    }
  }
  return months.set('mrz', 3);
}
