// What the grid draws, as plain data.
import { groupBy } from '#core/collections.ts';
import { datesBetween, minuteOfDay, minutesPerDay, wallTimeOf } from '#core/time/dates.ts';
import { merge, type Range, subtract } from '#core/time/ranges.ts';
import type { GridEvent } from '#kit/calendar/event-calendar.tsx';
import type { PeriodTime, WorkingDay } from '#scheduling/availability/schemas.ts';
import type { Entry } from './entries.ts';

/** An employee, or in the view by resource a resource. */
export type Column = { id: string; name: string; color: string; imageId?: string | null };

const mostInMonthCell = 3;
export const morePrefix = 'more ';

type Placement = { color: string; columnIds: string[]; isEditable: boolean };

export function cardEvent(entry: Entry, { color, columnIds, isEditable }: Placement): GridEvent {
  const { move, ...shown } = entry;
  const start = entry.start.slice(0, 16);
  const end = entry.end.slice(0, 16);
  return {
    id: entry.id,
    resourceIds: columnIds,
    start,
    // Across a repeated hour the wall clock can end before it starts.
    end: end > start ? end : `${start.slice(0, 14)}59`,
    startEditable: isEditable && move !== undefined,
    durationEditable: isEditable && move !== undefined,
    classNames: [`look-${entry.look}`],
    styles: [`--tint: ${color}`],
    // So that a change to anything that the card shows redraws it.
    extendedProps: { shown },
  };
}

/** A month cell shows its first few appointments, and a count of the rest. Blocks show only if they last days. */
export function monthEvents(
  entries: readonly Entry[],
  toEvent: (entry: Entry) => GridEvent,
): GridEvent[] {
  const notable = entries.filter(
    ({ look, start, end }) => look !== 'blocked' || start.slice(0, 10) !== end.slice(0, 10),
  );
  return Array.from(groupBy(notable, ({ start }) => start.slice(0, 10))).flatMap(
    ([date, dayEntries]) => {
      const shown = dayEntries
        .slice(0, mostInMonthCell)
        .map((entry) => ({ ...toEvent(entry), durationEditable: false }));
      const rest = dayEntries.length - shown.length;
      const more = {
        id: `${morePrefix}${date}`,
        start: `${date}T23:58`,
        end: `${date}T23:59`,
        startEditable: false,
        durationEditable: false,
        styles: ['--tint: transparent'],
        extendedProps: { rest },
      };
      return rest > 0 ? [...shown, more] : shown;
    },
  );
}

/** The time in which each column's employee does not work. */
export function shadeEvents(
  columns: ReadonlyArray<Pick<Column, 'id'>>,
  period: { from: string; to: string },
  days: readonly WorkingDay[],
): GridEvent[] {
  return datesBetween(period.from, period.to).flatMap((date) =>
    columns.flatMap((column) => {
      const working = merge(
        days.filter((day) => day.date === date && day.employeeId === column.id).flatMap(minutesOf),
      );
      return subtract([{ start: 0, end: minutesPerDay }], working).map(
        ({ start, end }): GridEvent => ({
          id: `shade ${column.id} ${date} ${start}`,
          resourceIds: [column.id],
          display: 'background',
          start: `${date}T${wallTimeOf(start)}`,
          end: `${date}T${end === minutesPerDay ? '23:59:59' : wallTimeOf(end)}`,
        }),
      );
    }),
  );
}

/** The time in which nobody works. */
export function teamShadeEvents(
  period: { from: string; to: string },
  days: readonly WorkingDay[],
): GridEvent[] {
  const id = 'team';
  return shadeEvents(
    [{ id }],
    period,
    days.map((day) => ({ ...day, employeeId: id })),
  );
}

/** Each booking period's time, behind the columns that it binds. */
export function periodEvents(
  columns: readonly Column[],
  times: readonly PeriodTime[],
): GridEvent[] {
  return times.flatMap(({ name, start, end, employeeIds }, index) =>
    columns
      .filter(({ id }) => employeeIds.length === 0 || employeeIds.includes(id))
      .map(({ id }): GridEvent => ({
        id: `period ${id} ${index}`,
        resourceIds: [id],
        display: 'background',
        start: start.slice(0, 16),
        end: end.slice(0, 16),
        classNames: ['booking-period'],
        extendedProps: { label: name },
      })),
  );
}

/** Whole hours that hold all work and all cards, with a margin. */
export function visibleHours(entries: readonly Entry[], days: readonly WorkingDay[]): Range {
  const booked = entries.flatMap(({ start, end, look }) => {
    if (start.slice(0, 10) === end.slice(0, 10))
      return [{ start: minuteOfDay(start.slice(11)), end: minuteOfDay(end.slice(11)) }];
    return look === 'blocked' ? [] : [{ start: 0, end: minutesPerDay }];
  });
  const used = [{ start: 9 * 60, end: 18 * 60 }, ...booked, ...days.flatMap(minutesOf)];
  return {
    start: Math.max(0, Math.floor(Math.min(...used.map(({ start }) => start)) / 60 - 1) * 60),
    end: Math.min(minutesPerDay, Math.ceil(Math.max(...used.map(({ end }) => end)) / 60 + 1) * 60),
  };
}

function minutesOf(day: WorkingDay): Range[] {
  return day.workPeriods.map(({ start, end }) => ({
    start: minuteOfDay(start),
    end: minuteOfDay(end),
  }));
}
