import type { Line, Transaction } from '#commerce/finance/schemas.ts';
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
    lines: productsOf(lines),
  };
}

/** Each service as many times as it was sold. */
export function servicesOf(lines: readonly Line[]): string[] {
  return lines.flatMap(({ serviceId, quantity }) =>
    serviceId ? Array.from({ length: Math.min(Math.abs(quantity), 1000) }, () => serviceId) : [],
  );
}

export function productsOf(lines: readonly Line[]): Array<{ productId: string; quantity: number }> {
  return lines.flatMap(({ productId, quantity }) =>
    productId ? [{ productId, quantity: Math.abs(quantity) }] : [],
  );
}
