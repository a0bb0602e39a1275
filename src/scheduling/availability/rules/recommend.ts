import { groupBy } from '#core/collections.ts';
import { rangeAt, subtract } from '#core/time/ranges.ts';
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

  /** Judges one employee's part of a visit by the free minutes left before and after it. */
  function fitOf(employeeId: string, start: number, end: number): 'wasteful' | 'flush' | 'loose' {
    const ranges = free.get(employeeId) ?? [];
    const before = start - (rangeAt(ranges, start - 1)?.start ?? start);
    const after = (rangeAt(ranges, end)?.end ?? end) - end;
    const least = shortest.get(employeeId) ?? 0;
    if ((!isFlush(before) && before < least) || (!isFlush(after) && after < least))
      return 'wasteful';
    return isFlush(before) || isFlush(after) ? 'flush' : 'loose';
  }

  function isTidy(start: number, first: Choice): boolean {
    if (rest.length === 0) {
      const { bufferBeforeMinutes, durationMinutes, bufferAfterMinutes } = first.timing;
      const end = start + durationMinutes + bufferAfterMinutes;
      return fitOf(first.employeeId, start - bufferBeforeMinutes, end) === 'flush';
    }
    const plan = planVisit(start, [[first], ...rest], diaries) ?? [];
    const fits = Array.from(
      groupBy(spansOf(plan), (span) => span.employeeId),
      ([id, spans]) =>
        fitOf(
          id,
          Math.min(...spans.map((span) => span.start)),
          Math.max(...spans.map((span) => span.end)),
        ),
    );
    return fits.includes('flush') && !fits.includes('wasteful');
  }

  const choiceOf = new Map(firstChoices.map((choice) => [choice.employeeId, choice]));
  return slots
    .map(({ start, employeeIds }) => ({
      start,
      employeeIds: employeeIds.filter((id) => {
        const choice = choiceOf.get(id);
        return choice && isTidy(start, choice);
      }),
    }))
    .filter(({ employeeIds }) => employeeIds.length > 0);
}
