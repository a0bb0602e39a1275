import type { Transaction } from '#commerce/finance/schemas.ts';
import { percentOf, scale, stepOf, sum } from '#core/arithmetic.ts';

type Terms = { depositAmount: number | null; depositPercent: number | null };

/** An amount comes before a percentage, and neither exceeds the price. */
function depositOf(price: number, terms: Terms, currency: string): number {
  const step = stepOf(currency);
  return Math.min(
    price,
    scale(terms.depositAmount ?? 0, 1, 1, step) ||
      percentOf(price, terms.depositPercent ?? 0, step),
  );
}

/** A service without a deposit of its own asks for its location's. */
export function serviceDeposit(
  price: number,
  service: Terms | undefined,
  location: Terms,
  currency: string,
): number {
  return depositOf(
    price,
    service?.depositAmount || service?.depositPercent ? service : location,
    currency,
  );
}

/** Online, the company's default applies to the services that ask for nothing of their own. */
export function onlineDeposit(
  parts: ReadonlyArray<{ price: number; deposit: number }>,
  company: Terms,
  currency: string,
): number {
  const rest = sum(parts.filter(({ deposit }) => deposit === 0).map(({ price }) => price));
  return sum(parts.map(({ deposit }) => deposit)) + depositOf(rest, company, currency);
}

export function isInvoicedDeposit({ purpose, role, invoiceStatus }: Transaction): boolean {
  return (
    purpose === 'deposit' &&
    role === 'original' &&
    (invoiceStatus === 'paid' || invoiceStatus === 'pending')
  );
}
