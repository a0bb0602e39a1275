// The one place where wall-clock time meets instants. PostgreSQL never converts.
import {
  dateOfDay,
  dayNumber,
  epochMinute,
  millisecondsPerMinute,
  minuteOfDay,
  minutesPerDay,
  wallTimeOf,
} from './dates.ts';
import type { Range } from './ranges.ts';

/** A stretch in which a zone's offset, in minutes, stays the same. */
type Stretch = Range & { offset: number };

// Intl is too slow to ask for every slot, so each day is asked for once.
const knownDays = new Map<string, Map<number, Stretch[]>>();
const mostKnownDays = 50_000;
// Times come in runs of one day.
let lastDay = { day: 0, date: '1970-01-01' };
const offsetFormats = new Map<string, Intl.DateTimeFormat>();
let knownCount = 0;

export function offsetAt(timeZone: string, minute: number): number {
  const stretches = stretchesOfDay(timeZone, Math.floor(minute / minutesPerDay));
  return stretches.find((stretch) => minute < stretch.end)?.offset ?? 0;
}

/**
 * The instants at which the wall clock shows `start` to `end` minutes into a date.
 * A skipped hour gives none, and a repeated hour gives both.
 */
export function wallRange(timeZone: string, date: string, start: number, end: number): Range[] {
  const day = dayNumber(date);
  const midnight = day * minutesPerDay;
  const ranges: Range[] = [];
  // Plain loops: a year's occupancy comes through here for every shift.
  for (let nearby = day - 1; nearby <= day + 1; nearby += 1) {
    for (const stretch of stretchesOfDay(timeZone, nearby)) {
      const from = Math.max(stretch.start, midnight + start - stretch.offset);
      const until = Math.min(stretch.end, midnight + end - stretch.offset);
      if (from < until) ranges.push({ start: from, end: until });
    }
  }
  return ranges;
}

/** A repeated time means its first occurrence, and a skipped one moves on with the clock. */
export function wallToMinute(timeZone: string, date: string, wallTime: string): number {
  const minute = minuteOfDay(wallTime);
  const wall = dayNumber(date) * minutesPerDay + minute;
  const [exact] = wallRange(timeZone, date, minute, minute + 1);
  return exact?.start ?? wall - offsetAt(timeZone, wall - minutesPerDay);
}

/** From the start of `from` to the end of `to`. */
export function datesRange(timeZone: string, from: string, to: string): Range {
  return {
    start: wallToMinute(timeZone, from, '00:00'),
    end: wallToMinute(timeZone, dateOfDay(dayNumber(to) + 1), '00:00'),
  };
}

/** ISO 8601 at the zone's offset, so that the text shows the wall clock. */
export function formatInZone(timeZone: string, minute: number): string {
  const offset = offsetAt(timeZone, minute);
  const day = Math.floor((minute + offset) / minutesPerDay);
  if (day !== lastDay.day) lastDay = { day, date: dateOfDay(day) };
  const time = wallTimeOf(minute + offset - day * minutesPerDay);
  return `${lastDay.date}T${time}:00${offset < 0 ? '-' : '+'}${wallTimeOf(Math.abs(offset))}`;
}

export function dateInZone(timeZone: string, instant: Date | string): string {
  return formatInZone(timeZone, epochMinute(instant)).slice(0, 10);
}

/** A range, cut wherever the zone's offset changes. */
export function offsetStretches(timeZone: string, { start, end }: Range): Stretch[] {
  const stretches: Stretch[] = [];
  for (let day = Math.floor(start / minutesPerDay); day * minutesPerDay < end; day += 1) {
    for (const stretch of stretchesOfDay(timeZone, day)) {
      const joined = stretches.at(-1)?.offset === stretch.offset ? stretches.pop() : undefined;
      stretches.push({
        offset: stretch.offset,
        start: joined?.start ?? Math.max(start, stretch.start),
        end: Math.min(end, stretch.end),
      });
    }
  }
  return stretches.filter((stretch) => stretch.start < stretch.end);
}

function stretchesOfDay(timeZone: string, day: number): Stretch[] {
  const known = knownDays.get(timeZone)?.get(day);
  if (known) return known;
  knownCount = (knownCount + 1) % mostKnownDays;
  if (knownCount === 0) knownDays.clear();

  const start = day * minutesPerDay;
  const end = start + minutesPerDay;
  const first = exactOffset(timeZone, start);
  const last = exactOffset(timeZone, end - 1);
  const change = first === last ? end : findChange(timeZone, start, end - 1);
  const stretches = [
    { start, end: change, offset: first },
    { start: change, end, offset: last },
  ].filter((stretch) => stretch.start < stretch.end);
  knownDays.set(
    timeZone,
    (knownDays.get(timeZone) ?? new Map<number, Stretch[]>()).set(day, stretches),
  );
  return stretches;
}

function findChange(timeZone: string, before: number, after: number): number {
  if (after - before === 1) return after;
  const middle = Math.floor((before + after) / 2);
  return exactOffset(timeZone, middle) === exactOffset(timeZone, before)
    ? findChange(timeZone, middle, after)
    : findChange(timeZone, before, middle);
}

function exactOffset(timeZone: string, minute: number): number {
  const format =
    offsetFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(timeZone, format);
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+−-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(minute * millisecondsPerMinute)) ?? [];
  const offset = Math.round(Number(hours) * 60 + Number(minutes) + Number(seconds) / 60);
  return sign === '+' || offset === 0 ? offset : -offset;
}
