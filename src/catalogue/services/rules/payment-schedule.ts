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
  return split(10_000, shares.map(hundredths)).map((share) => share / 100);
}

/** What is due at each occasion. A price other than the one that fixed shares make is split in their proportion. */
export function instalmentsOf(
  { occasions, paymentSchedule }: { occasions: number; paymentSchedule: PaymentSchedule | null },
  price: number,
  currency: string,
): number[] {
  const { shares } = paymentSchedule ?? quickSchedule('firstOnly', occasions);
  const step = currency === 'huf' && price % 100 === 0 ? 100 : 1;
  return split(price / step, shares.map(hundredths)).map((amount) => amount * step);
}

export function sumOfShares(shares: readonly number[]): number {
  return shares.reduce((sum, share) => sum + hundredths(share), 0) / 100;
}

function hundredths(share: number): number {
  return Math.round(share * 100);
}

/** By largest remainder, so that the parts make the whole. */
function split(whole: number, weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + BigInt(weight), 0n);
  if (total === 0n) return weights.map(() => 0);
  const parts = weights.map((weight) => {
    const exact = BigInt(whole) * BigInt(weight);
    return { amount: Number(exact / total), remainder: Number(exact % total) };
  });
  const left = parts.reduce((rest, { amount }) => rest - amount, whole);
  const roundedUp = parts
    .toSorted((first, second) => second.remainder - first.remainder)
    .slice(0, left);
  return parts.map((part) => part.amount + Number(roundedUp.includes(part)));
}
