// Exact arithmetic on minor units. Products pass through BigInt, so nothing is lost to floating point.
import { minorDigits } from './money.ts';

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** The smallest amount that a line, a discount or VAT is written in: forints are whole. */
export function stepOf(currency: string): number {
  return currency === 'huf' ? 100 : 1;
}

/** `amount × numerator ÷ denominator`, rounded half away from zero to a multiple of `step`. All are integers. */
export function scale(amount: number, numerator: number, denominator: number, step = 1): number {
  const top = BigInt(amount) * BigInt(numerator) * (denominator < 0 ? -1n : 1n);
  const bottom = BigInt(Math.abs(denominator)) * BigInt(step);
  const steps = (2n * (top < 0n ? -top : top) + bottom) / (2n * bottom);
  return Number(top < 0n ? -steps : steps) * step;
}

/** Percentages have two decimals at most. */
export function percentOf(amount: number, percent: number, step = 1): number {
  return scale(amount, Math.round(percent * 100), 10_000, step);
}

/** A share as a percentage with one decimal, and nothing when there is nothing to divide by. */
export function rateOf(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((part * 1000) / whole) / 10;
}

/** The VAT inside a gross amount. */
export function vatInGross(gross: number, vatRate: number, step = 1): number {
  const rate = Math.round(vatRate * 100);
  return scale(gross, rate, 10_000 + rate, step);
}

/** Quantities have three decimals at most. */
export function timesQuantity(unitPrice: number, quantity: number, step = 1): number {
  return scale(unitPrice, Math.round(quantity * 1000), 1000, step);
}

/**
 * Splits `total` in proportion to `weights`, by largest remainder, so that the parts add up exactly.
 * Earlier parts win a tie. If `total` is at most the sum of the weights, no part exceeds its weight.
 */
export function spread(total: number, weights: readonly number[], step = 1): number[] {
  if (total < 0) return spread(-total, weights, step).map((part) => 0 - part);
  const sizes = weights.map((weight) => Math.abs(weight));
  const whole = BigInt(sum(sizes));
  if (whole === 0n) return sizes.map((_, index) => (index === 0 ? total : 0));
  const unit = [total, ...sizes].every((amount) => amount % step === 0) ? step : 1;
  const shares = sizes.map((size) => BigInt(total / unit) * BigInt(size));
  const parts = shares.map((share) => Number(share / whole));
  const roundedUp = new Set(
    shares
      .map((share, index) => ({ index, rest: share % whole }))
      .toSorted((first, second) => Number(second.rest - first.rest))
      .slice(0, total / unit - sum(parts))
      .map(({ index }) => index),
  );
  return parts.map((part, index) => (part + Number(roundedUp.has(index))) * unit);
}

/** One unit of `from` costs `rate` units of `to`. Rates have six decimals at most. */
export function exchange(amount: number, from: string, to: string, rate: number): number {
  const shift = minorDigits(to) - minorDigits(from);
  return scale(
    amount,
    Math.round(rate * 1e6) * 10 ** Math.max(shift, 0),
    1e6 * 10 ** Math.max(-shift, 0),
    stepOf(to),
  );
}
