// What the grid draws, as plain data.
import { groupBy } from '#core/collections.ts';
import { datesBetween, minuteOfDay, minutesPerDay, wallTimeOf } from '#core/time/dates.ts';
import { merge, type Range, subtract } from '#core/time/ranges.ts';
import type { GridEvent } from '#kit/calendar/event-calendar.tsx';
import type { WorkingDay } from '#scheduling/availability/schemas.ts';
import type { Appointment, AppointmentItem } from '../schemas.ts';

export type Card = { appointment: Appointment; item: AppointmentItem; color: string };
export type Column = { id: string; name: string; color: string };

const mostInMonthCell = 3;
export const morePrefix = 'more ';

export function cardEvent({ appointment, item, color }: Card, isEditable: boolean): GridEvent {
  const canChange = isEditable && appointment.status === 'active';
  const start = item.start.slice(0, 16);
  const end = item.end.slice(0, 16);
  return {
    id: item.id,
    resourceIds: [item.employeeId],
    start,
    // Across a repeated hour the wall clock can end before it starts.
    end: end > start ? end : `${start.slice(0, 14)}59`,
    startEditable: canChange,
    durationEditable: canChange,
    styles: [`--tint: ${color}`],
    // Whatever the card shows must be here, so that a change to it redraws the card.
    extendedProps: {
      version: appointment.version,
      name: appointment.customerName,
      alert: appointment.customerAlert,
    },
  };
}

/** A month cell shows its first few cards, and a count of the rest. */
export function monthEvents(cards: readonly Card[], isEditable: boolean): GridEvent[] {
  return Array.from(groupBy(cards, ({ item }) => item.start.slice(0, 10))).flatMap(
    ([date, dayCards]) => {
      const shown = dayCards
        .slice(0, mostInMonthCell)
        .map((card) => ({ ...cardEvent(card, isEditable), durationEditable: false }));
      const rest = dayCards.length - shown.length;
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
  columns: readonly Column[],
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

/** Whole hours that hold all work and all cards, with a margin. */
export function visibleHours(cards: readonly Card[], days: readonly WorkingDay[]): Range {
  const booked = cards.map(({ item }) =>
    item.start.slice(0, 10) === item.end.slice(0, 10)
      ? { start: minuteOfDay(item.start.slice(11)), end: minuteOfDay(item.end.slice(11)) }
      : { start: 0, end: minutesPerDay },
  );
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
