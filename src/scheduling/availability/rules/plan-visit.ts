// Offering a time and saving a booking both come here, so they cannot disagree.
import type { Timing } from '#catalogue/services/schemas.ts';
import { covers, overlaps, type Range } from '#core/time/ranges.ts';

/** One employee's time: when she works at this location, and what holds her at any. */
export type Diary = { working: readonly Range[]; busy: readonly Range[] };
export type Diaries = ReadonlyMap<string, Diary>;

/** One way to give one service of a visit. */
export type Choice = {
  employeeId: string;
  timing: Timing;
  resources?: ReadonlyArray<{ resourceId: string; quantity: number }>;
  limits?: readonly Limit[];
};
/** Times that a service may not touch, whoever is free. */
export type Limit = {
  reason: 'resource' | 'unassigned' | 'places' | 'period' | 'notOnline';
  name?: string;
  ranges: readonly Range[];
};
export type Placed<Item extends Choice> = { item: Item; start: number; end: number };
export type Span = Range & { employeeId: string };

/** Picks one choice for each service in a row, such that all fit. Earlier choices are preferred. */
export function planVisit<Item extends Choice>(
  start: number,
  steps: ReadonlyArray<readonly Item[]>,
  diaries: Diaries,
): Array<Placed<Item>> | null {
  const only = steps.length === 1 ? steps[0] : undefined;
  if (only) {
    const item = only.find((choice) => fitsAlone(choice, start, diaries));
    return item ? [{ item, start, end: start + item.timing.durationMinutes }] : null;
  }
  // Without it, a long visit that cannot end would be tried with every mix of employees.
  if (!couldFit(start, steps, diaries)) return null;
  return extend([], start, steps, diaries, { left: mostTries });
}

/** `planVisit` for one service by one employee, which a month's free times ask tens of thousands of times. */
export function fitsAlone(choice: Choice, start: number, diaries: Diaries): boolean {
  const { employeeId, timing } = choice;
  const end = start + timing.durationMinutes;
  return (
    canWork(choice, start, diaries) &&
    isFree(diaries, employeeId, start - timing.bufferBeforeMinutes, start) &&
    isFree(diaries, employeeId, end, end + timing.bufferAfterMinutes)
  );
}

/** What a planned visit holds. An employee's buffers stand only around her part as a whole. */
export function spansOf(plan: ReadonlyArray<Placed<Choice>>): Span[] {
  const spans: Span[] = [];
  for (const placed of plan) {
    const { employeeId, timing } = placed.item;
    const isHers = (other: Placed<Choice>): boolean => other.item.employeeId === employeeId;
    const from = placed.start - (plan.find(isHers) === placed ? timing.bufferBeforeMinutes : 0);
    const to = placed.end + (plan.findLast(isHers) === placed ? timing.bufferAfterMinutes : 0);
    const gapStart = timing.processing ? placed.start + timing.processing.startsAfterMinutes : to;
    const gapEnd = gapStart + (timing.processing?.minutes ?? 0);
    if (from < gapStart) spans.push({ employeeId, start: from, end: gapStart });
    if (gapEnd < to) spans.push({ employeeId, start: gapEnd, end: to });
  }
  return spans;
}

/** The first choice of each service, one after another, whether or not they fit. */
export function forcePlan<Item extends Choice>(
  start: number,
  steps: ReadonlyArray<readonly Item[]>,
): Array<Placed<Item>> {
  let end = start;
  return steps
    .flatMap((choices) => choices.slice(0, 1))
    .map((item) => ({ item, start: end, end: (end += item.timing.durationMinutes) }));
}

export function withoutHours(diaries: Diaries): Diaries {
  return new Map(
    Array.from(diaries, ([id, { busy }]) => [
      id,
      { busy, working: [{ start: -Infinity, end: Infinity }] },
    ]),
  );
}

/** For the message: the first of hours, other bookings and limits that stands in the way. */
export function whyNot(
  start: number,
  steps: ReadonlyArray<readonly Choice[]>,
  diaries: Diaries,
): { reason: 'outsideHours' | 'taken' | Limit['reason']; name?: string } {
  const unlimited = steps.map((choices) =>
    choices.map((choice) => ({ ...choice, limits: [], original: choice })),
  );
  const empty = new Map(Array.from(diaries, ([id, diary]) => [id, { ...diary, busy: [] }]));
  if (!planVisit(start, unlimited, empty)) return { reason: 'outsideHours' };
  const limit = planVisit(start, unlimited, diaries)
    ?.flatMap(
      (placed) =>
        placed.item.original.limits?.filter(({ ranges }) =>
          overlaps(ranges, placed.start, placed.end),
        ) ?? [],
    )
    .at(0);
  return limit ? { reason: limit.reason, name: limit.name } : { reason: 'taken' };
}

// A bound on the search for one start, which only a contrived visit reaches.
const mostTries = 2000;

function extend<Item extends Choice>(
  plan: Array<Placed<Item>>,
  start: number,
  steps: ReadonlyArray<readonly Item[]>,
  diaries: Diaries,
  tries: { left: number },
): Array<Placed<Item>> | null {
  const choices = steps[plan.length];
  if (!choices)
    return spansOf(plan).every((span) => isFree(diaries, span.employeeId, span.start, span.end))
      ? plan
      : null;

  // Staying with one person is what a customer expects.
  const previous = plan.at(-1)?.item.employeeId;
  const ordered = previous
    ? choices.toSorted(
        (first, second) =>
          Number(second.employeeId === previous) - Number(first.employeeId === previous),
      )
    : choices;
  for (const item of ordered) {
    if (!canWork(item, start, diaries)) continue;
    const isHerFirst = plan.every((placed) => placed.item.employeeId !== item.employeeId);
    if (
      isHerFirst &&
      !isFree(diaries, item.employeeId, start - item.timing.bufferBeforeMinutes, start)
    )
      continue;
    if ((tries.left -= 1) < 0) return null;
    const end = start + item.timing.durationMinutes;
    const whole = extend([...plan, { item, start, end }], end, steps, diaries, tries);
    if (whole) return whole;
  }
  return null;
}

/** Whether each service, taken alone, has someone at a time at which it could start. */
function couldFit(
  start: number,
  steps: ReadonlyArray<readonly Choice[]>,
  diaries: Diaries,
): boolean {
  let starts = new Set([start]);
  for (const [index, choices] of steps.entries()) {
    const ends = new Set<number>();
    for (const from of starts) {
      for (const choice of choices) {
        const end = from + choice.timing.durationMinutes;
        const after = index === steps.length - 1 ? choice.timing.bufferAfterMinutes : 0;
        if (canWork(choice, from, diaries) && isFree(diaries, choice.employeeId, end, end + after))
          ends.add(end);
      }
    }
    starts = ends;
  }
  return starts.size > 0;
}

/** The service lies within her hours, and she is free for it apart from its processing gap. */
function canWork({ employeeId, timing, limits }: Choice, start: number, diaries: Diaries): boolean {
  const diary = diaries.get(employeeId);
  const end = start + timing.durationMinutes;
  if (!diary || !covers(diary.working, start, end)) return false;
  if (limits?.some((limit) => overlaps(limit.ranges, start, end))) return false;
  if (!timing.processing) return !overlaps(diary.busy, start, end);
  const gapStart = start + timing.processing.startsAfterMinutes;
  return (
    !overlaps(diary.busy, start, gapStart) &&
    !overlaps(diary.busy, gapStart + timing.processing.minutes, end)
  );
}

function isFree(diaries: Diaries, employeeId: string, start: number, end: number): boolean {
  return start === end || !overlaps(diaries.get(employeeId)?.busy ?? [], start, end);
}
