// The range arithmetic against a naive model that asks about one minute at a time.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, epochMinute, wallTimeOf } from '#core/time/dates.ts';
import { intersect, merge, subtract } from '#core/time/ranges.ts';
import { findSlots } from './find-slots.ts';
import { planVisit, spansOf } from './plan-visit.ts';
import { scheduleRanges } from './working-time.ts';

const minutes = (start, end) =>
  Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);
const minuteSet = (ranges) => new Set(ranges.flatMap(({ start, end }) => minutes(start, end)));

/** Two days around a clock change, or none, with the wall clock of each minute straight from `Intl`. */
const worlds = [
  ['Europe/Budapest', '2027-03-27'],
  ['Europe/Budapest', '2027-10-30'],
  ['America/Santiago', '2027-04-03'],
  ['America/Santiago', '2027-09-04'],
  ['Australia/Lord_Howe', '2027-10-02'],
  ['Asia/Kathmandu', '2027-06-01'],
].map(([timeZone, date]) => {
  const dates = [date, addDays(date, 1)];
  const format = new Intl.DateTimeFormat('sv-SE', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const clock = minutes(epochMinute(date) - 900, epochMinute(date) + 3800)
    .map((minute) => {
      const [day, time] = format.format(minute * 60_000).split(' ');
      return { minute, day, time, weekday: new Date(day).getUTCDay() || 7 };
    })
    .filter(({ day }) => dates.includes(day));
  return { timeZone, dates, clock, toString: () => `${timeZone} ${date}` };
});

const fives = (min, max) => fc.integer({ min: min / 5, max: max / 5 }).map((value) => value * 5);
const period = fc
  .oneof(fc.constant([0, 1440]), fc.tuple(fives(0, 1200), fives(30, 900)))
  .map(([start, length]) => ({
    start: wallTimeOf(start),
    end: wallTimeOf(Math.min(1440, start + length)),
  }));
const periods = fc.array(period, { maxLength: 3 });
const hours = fc.record({
  byWeekday: fc.array(fc.array(period, { minLength: 1, maxLength: 2 }), {
    minLength: 7,
    maxLength: 7,
  }),
  special: fc.tuple(fc.option(periods, { freq: 2 }), fc.option(periods, { freq: 2 })),
});
const timing = fc
  .record({
    lead: fives(5, 45),
    gap: fc.constantFrom(0, 0, 20, 30),
    tail: fives(0, 30),
    bufferBeforeMinutes: fc.constantFrom(0, 10, 45),
    bufferAfterMinutes: fc.constantFrom(0, 7, 40),
  })
  .map(({ lead, gap, tail, ...buffers }) => ({
    ...buffers,
    durationMinutes: lead + gap + tail,
    processing: gap ? { startsAfterMinutes: lead, minutes: gap } : null,
  }));
const business = fc.record({
  world: fc.constantFrom(...worlds),
  slotMinutes: fc.constantFrom(15, 25, 60),
  opening: hours,
  staff: fc.array(
    fc.record({
      hours,
      booked: fc.array(fc.tuple(fives(0, 2880), fives(5, 120)), { maxLength: 12 }),
    }),
    { minLength: 3, maxLength: 3 },
  ),
  services: fc.array(fc.record({ timing, who: fc.subarray([0, 1, 2], { minLength: 1 }) }), {
    minLength: 1,
    maxLength: 3,
  }),
});

function naiveMinutes({ dates, clock }, { byWeekday, special }) {
  const isOn = ({ day, time, weekday }) =>
    (special[dates.indexOf(day)] ?? byWeekday[weekday - 1]).some(
      ({ start, end }) => start <= time && time < end,
    );
  return new Set(clock.filter(isOn).map(({ minute }) => minute));
}

/** For one pick of employees: the minutes at which each must be at work, and those at which she is held. */
function naiveNeeds(start, picks) {
  let from = start;
  return picks.map(
    (
      {
        employeeId,
        timing: { durationMinutes, processing, bufferBeforeMinutes, bufferAfterMinutes },
      },
      index,
    ) => {
      const present = minutes(from, from + durationMinutes);
      const held = present.filter(
        (_, offset) =>
          !processing ||
          offset < processing.startsAfterMinutes ||
          offset >= processing.startsAfterMinutes + processing.minutes,
      );
      if (!picks.slice(0, index).some((pick) => pick.employeeId === employeeId))
        held.push(...minutes(from - bufferBeforeMinutes, from));
      from += durationMinutes;
      if (!picks.slice(index + 1).some((pick) => pick.employeeId === employeeId))
        held.push(...minutes(from, from + bufferAfterMinutes));
      return { employeeId, present, held };
    },
  );
}

function rangesOf({ timeZone, dates }, { byWeekday, special }) {
  const weekly = byWeekday.flatMap((list, index) =>
    list.map((entry) => ({ ...entry, weekday: index + 1 })),
  );
  return scheduleRanges(
    {
      weekly,
      special: new Map(
        dates.flatMap((date, index) => (special[index] ? [[date, special[index]]] : [])),
      ),
    },
    timeZone,
    dates,
  );
}

test('the slots offered, and the time that a plan holds, are those of the naive model', () => {
  let offered = 0;
  fc.assert(
    fc.property(business, ({ world, slotMinutes, opening, staff, services }) => {
      const busy = staff.map(({ booked }) =>
        booked.map(([offset, length]) => ({
          start: world.clock[0].minute + offset,
          end: world.clock[0].minute + offset + length,
        })),
      );
      const steps = services.map((service) =>
        service.who.map((employeeId) => ({ employeeId, timing: service.timing })),
      );

      const open = naiveMinutes(world, opening);
      const works = staff.map((employee) => naiveMinutes(world, employee.hours));
      const taken = busy.map(minuteSet);
      const fits = (start, picks) =>
        naiveNeeds(start, picks).every(
          ({ employeeId, present, held }) =>
            present.every((minute) => open.has(minute) && works[employeeId].has(minute)) &&
            held.every((minute) => !taken[employeeId].has(minute)),
        );
      const allPicks = steps.reduce(
        (sofar, choices) => sofar.flatMap((picks) => choices.map((choice) => [...picks, choice])),
        [[]],
      );
      const expected = world.clock
        .filter(
          ({ time }) => (Number(time.slice(0, 2)) * 60 + Number(time.slice(3))) % slotMinutes === 0,
        )
        .map(({ minute }) => ({
          start: minute,
          employeeIds: [
            ...new Set(
              allPicks.filter((picks) => fits(minute, picks)).map((picks) => picks[0].employeeId),
            ),
          ],
        }))
        .filter(({ employeeIds }) => employeeIds.length > 0);

      const diaries = new Map(
        staff.map((employee, id) => [
          id,
          {
            working: intersect(rangesOf(world, employee.hours), rangesOf(world, opening)),
            busy: merge(busy[id]),
          },
        ]),
      );
      expect(
        findSlots(
          { timeZone: world.timeZone, slotMinutes },
          world.dates,
          { start: -Infinity, end: Infinity },
          steps,
          diaries,
        ),
      ).toEqual(expected);

      for (const { start } of expected.slice(0, 3)) {
        const plan = planVisit(start, steps, diaries);
        const picks = plan.map(({ item }) => item);
        const held = spansOf(plan).flatMap((span) =>
          minutes(span.start, span.end).map((minute) => `${span.employeeId} ${minute}`),
        );
        expect(fits(start, picks)).toBe(true);
        expect(new Set(held).size).toBe(held.length);
        expect(new Set(held)).toEqual(
          new Set(
            naiveNeeds(start, picks).flatMap((need) =>
              need.held.map((minute) => `${need.employeeId} ${minute}`),
            ),
          ),
        );
      }
      offered += expected.length;
    }),
    { numRuns: 300, seed: 2027 },
  );
  expect(offered).toBeGreaterThan(3000);
});

test('intersect and subtract agree with sets of minutes', () => {
  const ranges = fc.array(fc.record({ start: fc.nat(60), end: fc.nat(60) }), { maxLength: 6 });
  fc.assert(
    fc.property(ranges, ranges, (first, second) => {
      const [ours, theirs] = [[...minuteSet(first)], minuteSet(second)];
      expect(minuteSet(intersect(merge(first), merge(second)))).toEqual(
        new Set(ours.filter((minute) => theirs.has(minute))),
      );
      expect(minuteSet(subtract(merge(first), merge(second)))).toEqual(
        new Set(ours.filter((minute) => !theirs.has(minute))),
      );
    }),
  );
});
