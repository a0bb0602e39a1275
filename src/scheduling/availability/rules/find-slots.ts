import { addDays, epochMinute, minutesPerDay } from '#core/time/dates.ts';
import { intersect, merge, type Range } from '#core/time/ranges.ts';
import { dateInZone, offsetAt, wallRange, wallToMinute } from '#core/time/zones.ts';
import { type Choice, type Diaries, fitsAlone, planVisit } from './plan-visit.ts';

export type Grid = { timeZone: string; slotMinutes: number };
export type Slot = { start: number; employeeIds: string[] };

/** Every grid time within `window` at which the visit fits, with those who can begin it. */
export function findSlots(
  grid: Grid,
  dates: readonly string[],
  window: Range,
  steps: ReadonlyArray<readonly Choice[]>,
  diaries: Diaries,
): Slot[] {
  const [firstChoices = [], ...rest] = steps;
  const canBegin = (choice: Choice, start: number): boolean =>
    rest.length === 0
      ? fitsAlone(choice, start, diaries)
      : planVisit(start, [[choice], ...rest], diaries) !== null;
  const staffed = intersect(
    [window],
    merge(firstChoices.flatMap(({ employeeId }) => diaries.get(employeeId)?.working ?? [])),
  );
  // Cut at midnight and at clock changes, where the grid starts anew.
  const stretches = dates
    .flatMap((date) => wallRange(grid.timeZone, date, 0, minutesPerDay))
    .toSorted((first, second) => first.start - second.start);

  const slots: Slot[] = [];
  for (const range of intersect(stretches, staffed)) {
    for (
      let start = range.start + minutesToGrid(grid, range.start);
      start < range.end;
      start += grid.slotMinutes
    ) {
      const employeeIds = firstChoices
        .filter((choice) => canBegin(choice, start))
        .map((choice) => choice.employeeId);
      if (employeeIds.length > 0) slots.push({ start, employeeIds });
    }
  }
  return slots;
}

/** 0 on the grid, which steps from local midnight. */
export function minutesToGrid({ timeZone, slotMinutes }: Grid, minute: number): number {
  const sinceMidnight =
    (((minute + offsetAt(timeZone, minute)) % minutesPerDay) + minutesPerDay) % minutesPerDay;
  return (slotMinutes - (sinceMidnight % slotMinutes)) % slotMinutes;
}

type BookingLimits = { timeZone: string; minNoticeMinutes: number; bookingWindowDays: number };

export function lastBookableDate(limits: BookingLimits, now: Date): string {
  return addDays(dateInZone(limits.timeZone, now), limits.bookingWindowDays);
}

/** When a customer's booking may start. */
export function customerWindow(limits: BookingLimits, now: Date): Range {
  const nextWholeMinute = epochMinute(new Date(now.getTime() - 1)) + 1;
  return {
    start: nextWholeMinute + limits.minNoticeMinutes,
    end: wallToMinute(limits.timeZone, addDays(lastBookableDate(limits, now), 1), '00:00'),
  };
}
