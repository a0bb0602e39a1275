import { datesBetween } from '#core/time/dates.ts';
import { intersect } from '#core/time/ranges.ts';
import { type Recurring, recurringRanges } from '#core/time/recurring.ts';
import { formatInZone } from '#core/time/zones.ts';
import { findSlots, type Grid } from '#scheduling/availability/rules/find-slots.ts';
import type { Choice, Diaries } from '#scheduling/availability/rules/plan-visit.ts';
import type { Fit } from '../schemas.ts';

export type Search = {
  grid: Grid;
  from: string;
  to: string;
  earliest: number;
  diaries: Diaries;
  most: number;
};

/** The first times at which the whole service lies within what the customer accepts. No two overlap. */
export function firstFits(accepts: Recurring, choices: readonly Choice[], search: Search): Fit[] {
  const { grid, from, to, most } = search;
  const accepted = recurringRanges(accepts, grid.timeZone, search);
  const diaries = new Map(
    Array.from(search.diaries, ([id, { working, busy }]) => [
      id,
      { working: intersect(working, accepted), busy },
    ]),
  );
  const fits: Fit[] = [];
  let { earliest } = search;
  for (const date of datesBetween(from, to)) {
    const window = { start: earliest, end: Infinity };
    for (const { start, employeeIds } of findSlots(grid, [date], window, [choices], diaries)) {
      const choice = choices.find(({ employeeId }) => employeeId === employeeIds[0]);
      if (!choice || start < earliest) continue;
      fits.push({ start: formatInZone(grid.timeZone, start), employeeId: choice.employeeId });
      if (fits.length === most) return fits;
      earliest = start + choice.timing.durationMinutes;
    }
  }
  return fits;
}
