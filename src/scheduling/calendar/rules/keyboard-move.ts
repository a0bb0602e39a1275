import { minutesPerDay } from '#core/time/dates.ts';

export type KeyMove = { movedMinutes: number; grownMinutes: number; employeeId?: string };
type Grid = { view: string; columnIds: readonly string[]; employeeId: string; minutes: number };

const step = 15;
const directions: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowRight: 1,
};

/** A move after one more arrow key, or nothing for any other key. Sideways is the next column, whatever that is. */
export function afterKey(
  move: KeyMove,
  { key, shiftKey }: { key: string; shiftKey: boolean },
  grid: Grid,
): KeyMove | undefined {
  const direction = directions[key];
  if (!direction) return undefined;
  const later = (minutes: number): KeyMove => ({
    ...move,
    movedMinutes: move.movedMinutes + direction * minutes,
  });

  if (key === 'ArrowLeft' || key === 'ArrowRight') {
    if (grid.view !== 'day') return later(minutesPerDay);
    const from = move.employeeId ?? grid.employeeId;
    return {
      ...move,
      employeeId: grid.columnIds[grid.columnIds.indexOf(from) + direction] ?? from,
    };
  }
  if (grid.view === 'month') return later(7 * minutesPerDay);
  if (!shiftKey) return later(step);
  const grownMinutes = move.grownMinutes + direction * step;
  return grid.minutes + grownMinutes > 0 ? { ...move, grownMinutes } : move;
}
