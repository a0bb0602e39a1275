// Whether recommending times sells more hours, with simulated customers. docs/performance.md has the assumptions.
import { merge } from '#core/time/ranges.ts';
import { createChance } from '#lifecycle/demo/chance.ts';
import { findSlots } from '#scheduling/availability/rules/find-slots.ts';
import { recommendSlots } from '#scheduling/availability/rules/recommend.ts';

const days = 1000;
const employeeIds = ['a', 'b', 'c'];
const grid = { timeZone: 'UTC', slotMinutes: 15 };
const open = { start: 9 * 60, end: 17 * 60 };
const lengths = [30, 30, 45, 45, 60, 60, 60, 90, 120];
const leeways = [30, 60, 120];
const wishedStarts = Array.from({ length: 31 }, (_, step) => open.start + step * 15);
const selling = { ...grid, shortest: new Map(employeeIds.map((id) => [id, Math.min(...lengths)])) };

/** One seed gives the same customers, whatever they are shown. */
function hoursBooked(seed: number, customers: number, following: number): number {
  const chance = createChance(seed * 7919);
  const diaries = new Map(employeeIds.map((id) => [id, { working: [open], busy: merge([]) }]));
  let minutes = 0;
  for (let count = 0; count < customers; count += 1) {
    const durationMinutes = chance.pick(lengths);
    const [wish, leeway] = [chance.pick(wishedStarts), chance.pick(leeways)];
    const own = chance.pick(employeeIds);
    const wanted = chance.happens(0.5) ? [own] : employeeIds;
    const follows = chance.happens(following);

    const timing = {
      durationMinutes,
      bufferBeforeMinutes: 0,
      bufferAfterMinutes: 0,
      processing: null,
    };
    const steps = [wanted.map((employeeId) => ({ employeeId, timing }))];
    const window = { start: wish - leeway, end: wish + leeway + 1 };
    const free = findSlots(grid, ['1970-01-01'], window, steps, diaries);
    const recommended = follows ? recommendSlots(free, steps, diaries, selling) : [];
    const [slot] = (recommended.length > 0 ? recommended : free).toSorted(
      (first, second) => Math.abs(first.start - wish) - Math.abs(second.start - wish),
    );
    const [diary] = (slot?.employeeIds ?? [])
      .flatMap((id) => diaries.get(id) ?? [])
      .toSorted((first, second) => lengthOf(first.busy) - lengthOf(second.busy));
    if (!slot || !diary) continue;
    diary.busy = merge([...diary.busy, { start: slot.start, end: slot.start + durationMinutes }]);
    minutes += durationMinutes;
  }
  return minutes / 60;
}

function lengthOf(ranges: ReadonlyArray<typeof open>): number {
  return ranges.reduce((sum, { start, end }) => sum + end - start, 0);
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

console.log(`Hours booked of 24 a day, over ${days} days. ± is the 95% interval of the gain.
Assumed: 3 employees from 09:00 to 17:00, a 15-minute grid, and visits of ${lengths.join(', ')} minutes.
Each customer wishes for one start and accepts ${leeways.join(', ')} minutes either way, or leaves. Half want one employee.
Those who follow take a recommended time if they accept one. Nobody cancels.`);
const seeds = Array.from({ length: days }, (_, day) => day + 1);
console.table(
  [12, 24, 36].map((customers) => {
    const without = seeds.map((seed) => hoursBooked(seed, customers, 0));
    const withIt = (following: number): string => {
      const gains = seeds.map(
        (seed, day) => hoursBooked(seed, customers, following) - (without[day] ?? 0),
      );
      const gain = meanOf(gains);
      const margin = 1.96 * Math.sqrt(meanOf(gains.map((one) => (one - gain) ** 2)) / days);
      return `${(meanOf(without) + gain).toFixed(2)} (${gain < 0 ? '' : '+'}${gain.toFixed(2)} ± ${margin.toFixed(2)})`;
    };
    return {
      customers,
      without: meanOf(without).toFixed(2),
      'half follow': withIt(0.5),
      'all follow': withIt(1),
    };
  }),
);
