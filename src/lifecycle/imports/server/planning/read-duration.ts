import { timeUnitInHeader } from '../../rules/header-units.ts';
import { readDuration } from '../../rules/read-numbers.ts';
import type { Cells, Entry } from './cells.ts';
import type { Plan } from './plan.ts';

const bare = /^\d+([.,]\d+)?$/;
const fewestLikelyMinutes = 5;
const mostLikelyHours = 12;

/** A bare number is minutes, unless its header says hours or it is so small that it may be. */
export function readMinutes(plan: Plan, cells: Cells): number | undefined {
  return cells.read('duration', 'duration', (entry) =>
    readDuration(bare.test(entry.text) && isHours(plan, entry) ? `${entry.text}h` : entry.cell),
  );
}

function isHours(plan: Plan, { header, text }: Entry): boolean {
  const unit = timeUnitInHeader(header);
  if (unit) return unit === 'hours';
  if (!mayBeHours(plan, numberOf(text))) return false;
  const answer = plan.ask('durationUnit', () => ({
    required: true,
    text: plan.t('questions.durationUnit', { value: text, column: header }),
    options: [
      { value: 'hours', label: plan.t('hours', { hours: text }) },
      { value: 'minutes', label: plan.t('minutes', { minutes: text }) },
    ],
  }));
  return answer === 'hours';
}

/** A 6 may be hours beside a 1.5, and is minutes beside a 45. */
function mayBeHours(plan: Plan, value: number): boolean {
  if (value < fewestLikelyMinutes || value > mostLikelyHours)
    return value > 0 && value < fewestLikelyMinutes;
  const numbers = [...plan.textsOf('duration')].filter((text) => bare.test(text)).map(numberOf);
  return (
    numbers.some((other) => other < fewestLikelyMinutes) &&
    numbers.every((other) => other <= mostLikelyHours)
  );
}

function numberOf(text: string): number {
  return Number(text.replace(',', '.'));
}
