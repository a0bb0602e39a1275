// SMS money is counted in ten-thousandths of a euro.

const unitsPerEuro = 10_000;
export const smallestTopUp = 10 * unitsPerEuro;

/** From text such as `0.0725`. */
export function parseEuros(text: string): number | null {
  return /^\d{1,6}(\.\d{1,4})?$/.test(text) ? Math.round(Number(text) * unitsPerEuro) : null;
}

export function creditOfCents(cents: number): number {
  return cents * (unitsPerEuro / 100);
}

export function formatCredit(amount: number, language: string): string {
  return (amount / unitsPerEuro).toLocaleString(language, {
    style: 'currency',
    currency: 'eur',
    minimumFractionDigits: 4,
  });
}

/** Rounds half up, in whole numbers so that floating point cannot tip it. */
export function withMarkup(price: number, percent: number): number {
  return Math.round((price * (10_000 + Math.round(percent * 100))) / 10_000);
}
