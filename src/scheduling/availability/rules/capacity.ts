import { epochMinute } from '#core/time/dates.ts';
import { merge, type Range } from '#core/time/ranges.ts';

type Use = Range & { quantity: number };

/** When `wanted` more would not fit into `capacity` beside these uses. */
export function fullRanges(uses: readonly Use[], capacity: number, wanted: number): Range[] {
  if (wanted > capacity) return [{ start: -Infinity, end: Infinity }];
  const steps = uses
    .flatMap(({ start, end, quantity }) => [
      { minute: start, change: quantity },
      { minute: end, change: -quantity },
    ])
    .toSorted((first, second) => first.minute - second.minute);
  let used = 0;
  return merge(
    steps.flatMap(({ minute, change }, index) => {
      used += change;
      return used + wanted > capacity
        ? [{ start: minute, end: steps[index + 1]?.minute ?? minute }]
        : [];
    }),
  );
}

export function toUse(row: { startsAt: string; endsAt: string; quantity?: number | null }): Use {
  return {
    start: epochMinute(row.startsAt),
    end: epochMinute(row.endsAt),
    quantity: row.quantity ?? 1,
  };
}
