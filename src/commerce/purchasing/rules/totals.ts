import { tidy } from '#commerce/stock/rules/quantities.ts';
import { percentOf, stepOf, sum, timesQuantity, vatInGross } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import { minorDigits } from '#core/money.ts';

export const priceTypes = ['net', 'gross'] as const;
export type Pricing = { priceType: (typeof priceTypes)[number]; currency: string };

export type PricedItem = {
  quantity: number;
  rejectedQuantity?: number;
  unitPrice: number;
  vatRate: number;
};
export type Totals = { net: number; vat: number; gross: number };

/** Refused goods are neither shelved nor paid for. */
export function acceptedOf({ quantity, rejectedQuantity = 0 }: PricedItem): number {
  return tidy(quantity - rejectedQuantity);
}

export function lineTotal(item: PricedItem, currency: string): number {
  return timesQuantity(item.unitPrice, acceptedOf(item), stepOf(currency));
}

/** VAT is worked out once for each rate, on the sum of its lines. */
export function totalsOf(items: readonly PricedItem[], { priceType, currency }: Pricing): Totals {
  const vatOf = priceType === 'net' ? percentOf : vatInGross;
  const rates = Array.from(
    groupBy(items, (item) => item.vatRate),
    ([rate, same]) => ({ rate, total: sum(same.map((item) => lineTotal(item, currency))) }),
  );
  const total = sum(rates.map((rate) => rate.total));
  const vat = sum(rates.map((rate) => vatOf(rate.total, rate.rate, stepOf(currency))));
  return priceType === 'net'
    ? { net: total, vat, gross: total + vat }
    : { net: total - vat, vat, gross: total };
}

export function netPrice(
  { unitPrice, vatRate }: Pick<PricedItem, 'unitPrice' | 'vatRate'>,
  priceType: Pricing['priceType'],
): number {
  return priceType === 'net' ? unitPrice : (unitPrice * 100) / (100 + vatRate);
}

/** The net cost of one unit in the company's currency. It feeds an average, so it keeps decimals. */
export function unitCostOf(
  item: PricedItem,
  terms: Pricing & { homeCurrency: string; exchangeRate: number },
): number {
  const shift = 10 ** (minorDigits(terms.homeCurrency) - minorDigits(terms.currency));
  return Number((netPrice(item, terms.priceType) * terms.exchangeRate * shift).toFixed(6));
}
