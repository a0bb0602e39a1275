import { groupBy } from '#core/collections.ts';
import { type Range, rangeAt, subtract } from '#core/time/ranges.ts';
import type { Slot } from './find-slots.ts';
import { type Choice, type Diaries, planVisit, spansOf } from './plan-visit.ts';

export type Selling = {
  slotMinutes: number;
  /** For each employee, the least time that a booking takes of her. A shorter gap cannot be sold. */
  shortest: ReadonlyMap<string, number>;
};

/**
 * The slots that leave no unsellable gap, each with those for whom that is so. Such a visit lies
 * against a booking or an end of the day, and what it leaves on its other side is nothing or can be sold.
 */
export function recommendSlots(
  slots: readonly Slot[],
  [firstChoices = [], ...rest]: ReadonlyArray<readonly Choice[]>,
  diaries: Diaries,
  { slotMinutes, shortest }: Selling,
): Slot[] {
  const free = new Map(
    Array.from(diaries, ([id, { working, busy }]) => [id, subtract(working, busy)]),
  );
  // The grid itself wastes less than one step, whichever time is taken.
  const isFlush = (gap: number): boolean => gap < slotMinutes;

  function isTidy(start: number, first: Choice): boolean {
    const plan = planVisit(start, [[first], ...rest], diaries) ?? [];
    const parts = Array.from(
      groupBy(spansOf(plan), (span) => span.employeeId),
      ([id, spans]) => ({
        gaps: gapsAround(free.get(id) ?? [], spans),
        least: shortest.get(id) ?? 0,
      }),
    );
    return (
      parts.some(({ gaps }) => gaps.some(isFlush)) &&
      parts.every(({ gaps, least }) => gaps.every((gap) => isFlush(gap) || gap >= least))
    );
  }

  return slots
    .map(({ start, employeeIds }) => ({
      start,
      employeeIds: firstChoices
        .filter((choice) => employeeIds.includes(choice.employeeId) && isTidy(start, choice))
        .map((choice) => choice.employeeId),
    }))
    .filter(({ employeeIds }) => employeeIds.length > 0);
}

/** The free minutes that are left before and after one employee's part of a visit. */
function gapsAround(free: readonly Range[], spans: readonly Range[]): number[] {
  const start = Math.min(...spans.map((span) => span.start));
  const end = Math.max(...spans.map((span) => span.end));
  return [
    start - (rangeAt(free, start - 1)?.start ?? start),
    (rangeAt(free, end)?.end ?? end) - end,
  ];
}
