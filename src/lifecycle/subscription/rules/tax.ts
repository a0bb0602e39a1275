import { categoryFor, type VatCategory } from '#core/vat.ts';
import { vatCountryOf } from '#organisation/company/rules/tax-numbers.ts';
import type { Billing } from '#organisation/company/schemas.ts';

/** A service to a business abroad is taxed where that business is. The price stays the same. */
export function taxFor(
  seller: { country: string; vatRate: number },
  buyer: Pick<Billing, 'country' | 'vatNumber'>,
): { vatRate: number; vatCategory: VatCategory } {
  const own = { vatRate: seller.vatRate, vatCategory: categoryFor(seller.vatRate, 'S') };
  if (buyer.country === seller.country) return own;
  if (!vatCountryOf(seller.country) || !vatCountryOf(buyer.country))
    return { vatRate: 0, vatCategory: 'O' };
  return buyer.vatNumber ? { vatRate: 0, vatCategory: 'AE' } : own;
}
