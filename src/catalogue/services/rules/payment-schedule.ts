import { spread, stepOf } from '#core/arithmetic.ts';
import { invalidField } from '#core/errors.ts';
import type { PaymentSchedule } from '../schemas.ts';

export const quickSetups = ['firstOnly', 'halves', 'equal'] as const;

/** Halves are due at the first occasion and the last. */
export function quickSchedule(
  setup: (typeof quickSetups)[number],
  occasions: number,
): PaymentSchedule {
  const weights = Array.from({ length: occasions }, (_, index) =>
    Number(setup === 'equal' || index === 0 || (setup === 'halves' && index === occasions - 1)),
  );
  return { type: 'percentage', shares: percentagesOf(weights) };
}

/** Percentages in the same proportion that make exactly 100. */
export function percentagesOf(shares: readonly number[]): number[] {
  return spread(10_000, shares.map(hundredths)).map((share) => share / 100);
}

/** What is due at each occasion. A price other than the one that fixed shares make is split in their proportion. */
export function instalmentsOf(
  { occasions, paymentSchedule }: { occasions: number; paymentSchedule: PaymentSchedule | null },
  price: number,
  currency: string,
): number[] {
  const { shares } = paymentSchedule ?? quickSchedule('firstOnly', occasions);
  const step = price % stepOf(currency) === 0 ? stepOf(currency) : 1;
  return spread(price / step, shares.map(hundredths)).map((amount) => amount * step);
}

/** Refuses a schedule that does not give each occasion a share, or whose shares do not make the whole. */
export function checkSchedule(
  field: string,
  schedule: PaymentSchedule | null | undefined,
  occasions: number,
  price: number,
): void {
  if (!schedule) return;
  const { type, shares } = schedule;
  const isFixed = type === 'fixed';
  if (shares.length !== occasions) throw invalidField(field, 'sharePerOccasion');
  const odd = shares.findIndex((share) => Number(share.toFixed(isFixed ? 0 : 2)) !== share);
  if (odd >= 0) throw invalidField(`${field}.shares.${odd}`, isFixed ? 'amount' : 'twoDecimals');
  if (sumOfShares(shares) !== (isFixed ? price : 100))
    throw invalidField(field, isFixed ? 'sharesMakePrice' : 'sharesMakeHundred');
}

export function sumOfShares(shares: readonly number[]): number {
  return shares.reduce((sum, share) => sum + hundredths(share), 0) / 100;
}

function hundredths(share: number): number {
  return Math.round(share * 100);
}
