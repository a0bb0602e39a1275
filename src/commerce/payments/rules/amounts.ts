const smallest: Record<string, number> = {
  huf: 17_500,
  gbp: 30,
  ron: 200,
  pln: 200,
  czk: 1500,
};

/** Stripe refuses to charge less. */
export function isChargeable(amount: number, currency: string): boolean {
  return amount >= (smallest[currency] ?? 50);
}

/** Stripe counts in ISO minor units, except for two currencies that have lost theirs. */
export function stripeFactor(currency: string): number {
  return currency === 'isk' || currency === 'ugx' ? 100 : 1;
}
