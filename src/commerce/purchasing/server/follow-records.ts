import { lockStock } from '#commerce/stock/server/stock-mode.ts';
import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { openStatuses } from '../schemas.ts';
import { readOrder } from './read-orders.ts';
import { closeOrder } from './save-order.ts';

type Party = { supplierId?: string; locationId?: string; productId?: string };

export async function refuseOpenOrders(scope: Scope, party: Party): Promise<void> {
  const numbers = (await openOrders(scope, party)).map(({ number }) => number).join(', ');
  if (numbers) throw new AppError('HAS_OPEN_ORDERS', { numbers });
}

export async function refuseWhileOrdered(
  scope: Scope,
  party: { productId: string },
): Promise<void> {
  if ((await openOrders(scope, party)).length > 0)
    throw new AppError('PRODUCT_UNIT_IN_USE', { reason: 'stock' });
}

/** Nothing can be delivered to a location that is deleted. */
export async function closeOrdersAt(scope: Scope, party: { locationId: string }): Promise<void> {
  for (const order of await openOrders(scope, party))
    await closeOrder(scope, await readOrder(scope, order));
}

async function openOrders(
  scope: Scope,
  party: Party,
): Promise<Array<{ id: string; number: string }>> {
  await lockStock(scope);
  return scope.db
    .selectFrom('purchaseOrders')
    .innerJoin('purchaseOrderItems', 'orderId', 'id')
    .select(['id', 'number'])
    .distinct()
    .where((eb) => eb.and(party))
    .where('status', 'in', openStatuses)
    .orderBy('number')
    .execute();
}
