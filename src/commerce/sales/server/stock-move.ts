import type { Line, Transaction } from '#commerce/finance/schemas.ts';
import { consumeProducts, type takeStock } from '#commerce/stock/server/sell-stock.ts';
import type { Scope } from '#platform/operations/scope.ts';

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

/** Completing an appointment uses up the products of what was booked. A sale uses those of its other services. */
export async function consumeForUnbooked(
  scope: Scope,
  { saleId, locationId, appointmentId, lines }: Transaction,
): Promise<void> {
  const serviceIds = lines.flatMap(({ serviceId, quantity }) =>
    serviceId ? Array.from({ length: Math.min(quantity, 1000) }, () => serviceId) : [],
  );
  const booked = await scope.db
    .selectFrom('appointmentItems')
    .select('serviceId')
    .where('appointmentId', '=', appointmentId)
    .execute();
  for (const { serviceId } of booked) {
    const at = serviceIds.indexOf(serviceId);
    if (at >= 0) serviceIds.splice(at, 1);
  }
  await consumeProducts(scope, { locationId, serviceIds, referenceId: saleId });
}

export function productsOf(lines: readonly Line[]): Array<{ productId: string; quantity: number }> {
  return lines.flatMap(({ productId, quantity }) =>
    productId ? [{ productId, quantity: Math.abs(quantity) }] : [],
  );
}
