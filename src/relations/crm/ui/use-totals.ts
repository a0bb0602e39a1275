import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Total } from '../schemas/opportunities.ts';

/** Prints one amount for each currency: they are never added together. */
export function useTotals(): (totals: Total[], key?: 'value' | 'weightedValue') => string {
  const format = useFormat();
  const { defaultCurrency } = useSession().company;
  return (totals, key = 'value') =>
    totals.map((total) => format.money(total[key], total.currency)).join(' + ') ||
    format.money(0, defaultCurrency);
}
