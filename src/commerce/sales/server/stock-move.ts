import type { Transaction } from '#commerce/finance/schemas.ts';
import type { takeStock } from '#commerce/stock/server/sell-stock.ts';

/** A transaction's products, as stock takes them out or puts them back. */
export function stockMoveOf({
  id,
  saleId,
  locationId,
  lines,
}: Transaction): Parameters<typeof takeStock>[1] {
  return {
    locationId,
    saleId,
    transactionId: id,
    lines: lines.flatMap(({ productId, quantity }) =>
      productId ? [{ productId, quantity: Math.abs(quantity) }] : [],
    ),
  };
}
