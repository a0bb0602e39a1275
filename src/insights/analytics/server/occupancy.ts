import { type RawBuilder, sql } from 'kysely';
import { rateOf, sum } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import { addDays, datesBetween, instantOf } from '#core/time/dates.ts';
import type { DatePeriod } from '#core/time/periods.ts';
import { intersect, merge, type Range, subtract } from '#core/time/ranges.ts';
import { dateInZone, datesRange, offsetStretches, wallToMinute } from '#core/time/zones.ts';
import { allLocations } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { loadWorkingTime } from '#scheduling/availability/server/load-working-time.ts';
import { confinedTo } from '#scheduling/availability/server/own-calendar.ts';
import { touches } from '#scheduling/availability/server/spans.ts';
import type { AnalyticsQuery, FigureRow, Occupancy } from '../schemas.ts';
import { type Frame, loadFrame } from './frame.ts';

/** One employee's time at one location. */
type Diary = { id: string; name: string; timeZone: string; available: Range[]; booked: Range[] };
type Minutes = { availableMinutes: number; bookedMinutes: number };

export async function readOccupancy(scope: Scope, query: AnalyticsQuery): Promise<Occupancy> {
  const frame = await loadFrame(scope, query);
  const { current, previous } = frame;
  const diaries = await loadDiaries(scope, frame, { from: previous.from, to: current.to });
  const employees = Array.from(
    groupBy(diaries, ({ id }) => id),
    ([id, own]) => ({
      id,
      name: own[0]?.name ?? '',
      ...withRate(minutesIn(own, current)),
      previousRate: withRate(minutesIn(own, previous)).rate,
    }),
  );
  return {
    current: withRate(minutesIn(diaries, current)),
    previous: withRate(minutesIn(diaries, previous)),
    employees: employees
      .filter(({ rate }) => rate !== null)
      .toSorted((first, second) => (second.rate ?? 0) - (first.rate ?? 0)),
    heatMap: heatMapOf(diaries, current),
  };
}

/** Each employee's working days, the latest first. */
export async function occupancyRows(
  scope: Scope,
  frame: Frame,
  employeeId?: string,
): Promise<FigureRow[]> {
  const diaries = await loadDiaries(scope, frame, frame.current);
  const employees = [
    ...groupBy(
      diaries.filter(({ id }) => !employeeId || id === employeeId),
      ({ id }) => id,
    ),
  ];
  return datesBetween(frame.current.from, frame.current.to)
    .toReversed()
    .flatMap((date) =>
      employees.flatMap(([id, own]) => {
        const { availableMinutes, bookedMinutes } = minutesIn(own, { from: date, to: date });
        return availableMinutes > 0
          ? [
              {
                id,
                date,
                name: own[0]?.name ?? null,
                detail: null,
                amount: bookedMinutes,
                availableMinutes,
              },
            ]
          : [];
      }),
    );
}

/** Working time comes from the calendar's own rules, so the two agree on special hours and on daylight saving. */
async function loadDiaries(scope: Scope, frame: Frame, dates: DatePeriod): Promise<Diary[]> {
  const only = confinedTo(scope);
  const locations = (await allLocations(scope)).filter(({ id }) =>
    frame.locations.some((each) => each.id === id),
  );
  // A day more either way covers every zone.
  const range = datesRange('UTC', addDays(dates.from, -1), addDays(dates.to, 1));
  const held = await loadHeldTime(scope, range);
  const diaries: Diary[] = [];
  for (const location of locations) {
    const { timeZone } = location;
    for (const { id, name, working } of await loadWorkingTime(
      scope,
      location,
      { ...dates, withFormer: true },
      [...held.keys()].filter((id) => !only || id === only),
    )) {
      const own = held.get(id);
      if (!own) continue;
      const began = wallToMinute(timeZone, dateInZone(timeZone, own.since), '00:00');
      const away = [{ start: -Infinity, end: began }, ...own.blocks];
      if (own.until) {
        const dayAfter = addDays(dateInZone(timeZone, own.until), 1);
        away.push({ start: wallToMinute(timeZone, dayAfter, '00:00'), end: Infinity });
      }
      const available = subtract(working, merge(away));
      diaries.push({ id, name, timeZone, available, booked: intersect(available, own.busy) });
    }
  }
  return diaries;
}

/**
 * She had no hours before `since`: when she was added, or her first booking if that is earlier.
 * Someone who can no longer be booked had none after the day of `until`, her last booking.
 */
async function loadHeldTime(
  scope: Scope,
  range: Range,
): Promise<Map<string, { since: string; until: string | null; busy: Range[]; blocks: Range[] }>> {
  // One flat list of numbers: a year is too many rows to send.
  const minutesOf = (
    table: 'spans' | 'blocks',
    isNear: RawBuilder<boolean>,
  ): RawBuilder<string | null> =>
    sql`(select string_agg((date_part('epoch', starts_at) / 60)::int::text || ',' || (date_part('epoch', ends_at) / 60)::int::text, ',')
      from ${sql.table(table)} where employee_id = employees.id and ${isNear})`;
  const isBookable = sql<boolean>`(active and show_in_calendar and archived_at is null)`;
  const lastBooking = sql`(select max(starts_at) from spans where employee_id = employees.id and block_id is null)`;
  const rows = await scope.db
    .selectFrom('employees')
    .select([
      'id',
      sql<string>`least(created_at, (select min(starts_at) from spans where employee_id = employees.id))`.as(
        'since',
      ),
      sql<string | null>`case when not ${isBookable} then ${lastBooking} end`.as('until'),
      minutesOf('spans', touches(range)).as('busy'),
      minutesOf(
        'blocks',
        sql`starts_at < ${instantOf(range.end)} and ends_at > ${instantOf(range.start)}`,
      ).as('blocks'),
    ])
    .where(sql<boolean>`(${isBookable} or ${lastBooking} is not null)`)
    .execute();
  return new Map(
    rows.map(({ id, since, until, busy, blocks }) => [
      id,
      { since, until, busy: rangesIn(busy), blocks: rangesIn(blocks) },
    ]),
  );
}

function rangesIn(list: string | null): Range[] {
  const numbers = list?.split(',') ?? [];
  const ranges: Range[] = [];
  for (let index = 0; index < numbers.length; index += 2)
    ranges.push({ start: Number(numbers[index]), end: Number(numbers[index + 1]) });
  return merge(ranges);
}

function minutesIn(diaries: Diary[], { from, to }: DatePeriod): Minutes {
  const lengthOf = (kind: 'available' | 'booked'): number =>
    sum(
      diaries.map((diary) =>
        sum(
          intersect([datesRange(diary.timeZone, from, to)], diary[kind]).map(
            ({ start, end }) => end - start,
          ),
        ),
      ),
    );
  return { availableMinutes: lengthOf('available'), bookedMinutes: lengthOf('booked') };
}

function withRate(minutes: Minutes): Occupancy['current'] {
  return { ...minutes, rate: rateOf(minutes.bookedMinutes, minutes.availableMinutes) };
}

function heatMapOf(diaries: Diary[], { from, to }: DatePeriod): Occupancy['heatMap'] {
  const cells = Array.from({ length: 7 * 24 }, (_, index) => ({
    weekday: Math.floor(index / 24) + 1,
    hour: index % 24,
    availableMinutes: 0,
    bookedMinutes: 0,
  }));
  function add(kind: keyof Minutes, ranges: Range[], offset: number): void {
    for (const { start, end } of ranges) {
      for (let hour = Math.floor((start + offset) / 60); hour * 60 < end + offset; hour += 1) {
        // 1970 began on a Thursday, 72 hours into its week.
        const cell = cells[(hour + 72) % cells.length];
        if (cell)
          cell[kind] +=
            Math.min(end + offset, hour * 60 + 60) - Math.max(start + offset, hour * 60);
      }
    }
  }
  for (const [timeZone, own] of groupBy(diaries, (diary) => diary.timeZone)) {
    for (const stretch of offsetStretches(timeZone, datesRange(timeZone, from, to))) {
      for (const diary of own) {
        add('availableMinutes', intersect([stretch], diary.available), stretch.offset);
        add('bookedMinutes', intersect([stretch], diary.booked), stretch.offset);
      }
    }
  }
  return cells
    .filter(({ availableMinutes }) => availableMinutes > 0)
    .map((cell) => ({ ...cell, ...withRate(cell) }));
}
