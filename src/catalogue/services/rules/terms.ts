import { pricesIn } from '#catalogue/pricing/rules/markets.ts';
import { type Prices, type PriceType, priceTypes, type Service, type Timing } from '../schemas.ts';

type Priced = Pick<Service, 'prices' | 'localPrices' | 'employeeTerms'>;
type Wish = { employeeId?: string | null; locationId?: string | null; priceType?: PriceType };

/** The types that have a price, basic first. */
export function priceTypesOf({ prices }: { prices: Partial<Prices> }): PriceType[] {
  return priceTypes.filter((type) => prices[type]);
}

/** The price of the first type on offer. */
export function firstPrice({ prices }: { prices: Partial<Prices> }): number {
  return prices.basic || prices.premium || prices.vip || 0;
}

/**
 * What a booking takes, in the default currency. The employee's own price comes before the
 * location's, and that before the service's. A type that is not on offer gives way to the first
 * that is, so compare `priceType` to refuse it.
 */
export function termsFor(
  service: Priced & Timing,
  { employeeId, locationId = null, priceType: wanted }: Wish = {},
): { timing: Timing; price: number; priceType: PriceType } {
  const offered = priceTypesOf(service);
  const priceType = offered.find((type) => type === wanted) ?? offered[0] ?? 'basic';
  const own = service.employeeTerms.find((terms) => terms.employeeId === employeeId);
  const [local] = pricesIn(service.localPrices, { locationId, currency: null });
  return {
    priceType,
    price: own?.prices[priceType] ?? local?.prices[priceType] ?? service.prices[priceType] ?? 0,
    timing: {
      durationMinutes: own?.durationMinutes ?? service.durationMinutes,
      bufferBeforeMinutes: service.bufferBeforeMinutes,
      bufferAfterMinutes: service.bufferAfterMinutes,
      processing: service.processing,
    },
  };
}

/** The price in a currency other than the default, if one is set. Nothing is converted. */
export function foreignPrice(
  service: Priced,
  currency: string,
  { locationId = null, priceType = priceTypesOf(service)[0] ?? 'basic' }: Wish = {},
): number | null {
  if (!service.prices[priceType]) return null;
  const rows = pricesIn(service.localPrices, { locationId, currency });
  return rows.find(({ prices }) => prices[priceType])?.prices[priceType] ?? null;
}
