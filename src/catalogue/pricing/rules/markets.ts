import type { Market } from '../schemas.ts';

/** The local prices that hold in a market, the most exact first. */
export function pricesIn<Row extends Market>(rows: readonly Row[], market: Market): Row[] {
  const inCurrency = rows.filter(({ currency }) => currency === market.currency);
  return [
    ...inCurrency.filter(({ locationId }) => locationId && locationId === market.locationId),
    ...inCurrency.filter(({ locationId }) => locationId === null),
  ];
}
