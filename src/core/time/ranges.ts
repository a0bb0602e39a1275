/** Whole minutes from `start` up to, and not including, `end`. */
export type Range = { readonly start: number; readonly end: number };

/** Sorts, drops empty ranges and joins those that touch. The other functions expect this form. */
export function merge(ranges: readonly Range[]): Range[] {
  const merged: Range[] = [];
  for (const range of ranges.toSorted((first, second) => first.start - second.start)) {
    if (range.end <= range.start) continue;
    const last = merged.at(-1);
    if (!last || range.start > last.end) merged.push(range);
    else if (range.end > last.end)
      merged[merged.length - 1] = { start: last.start, end: range.end };
  }
  return merged;
}

export function intersect(first: readonly Range[], second: readonly Range[]): Range[] {
  const common: Range[] = [];
  for (const range of first) {
    for (let index = firstEndingAfter(second, range.start); ; index += 1) {
      const other = second[index];
      if (!other || other.start >= range.end) break;
      common.push({
        start: Math.max(range.start, other.start),
        end: Math.min(range.end, other.end),
      });
    }
  }
  return common;
}

export function subtract(ranges: readonly Range[], removed: readonly Range[]): Range[] {
  const gaps = [...removed, null].map((range, index) => ({
    start: removed[index - 1]?.end ?? -Infinity,
    end: range?.start ?? Infinity,
  }));
  return intersect(ranges, gaps);
}

export function covers(ranges: readonly Range[], start: number, end: number): boolean {
  const range = ranges[firstEndingAfter(ranges, start)];
  return range !== undefined && range.start <= start && range.end >= end;
}

export function overlaps(ranges: readonly Range[], start: number, end: number): boolean {
  const range = ranges[firstEndingAfter(ranges, start)];
  return start < end && range !== undefined && range.start < end;
}

/** The range that holds this minute. */
export function rangeAt(ranges: readonly Range[], minute: number): Range | undefined {
  const range = ranges[firstEndingAfter(ranges, minute)];
  return range && range.start <= minute ? range : undefined;
}

function firstEndingAfter(ranges: readonly Range[], minute: number): number {
  let low = 0;
  let high = ranges.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ranges[middle]?.end ?? Infinity) > minute) high = middle;
    else low = middle + 1;
  }
  return low;
}
