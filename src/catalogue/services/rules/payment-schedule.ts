import { spread, stepOf } from '#core/arithmetic.ts';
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

export function sumOfShares(shares: readonly number[]): number {
  return shares.reduce((sum, share) => sum + hundredths(share), 0) / 100;
}

function hundredths(share: number): number {
  return Math.round(share * 100);
}
