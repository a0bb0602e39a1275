import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { openStatuses } from './read-orders.ts';

export async function moveCustomerOrders(
  { db }: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  await db
    .updateTable('orders')
    .set({ customerId: toId })
    .where('customerId', '=', fromId)
    .execute();
}

export async function refuseWhileShopping(
  { db }: Scope,
  target: { customerId: string } | { locationId: string },
): Promise<void> {
  const open = await db
    .selectFrom('orders')
    .select('number')
    .where((eb) =>
      'customerId' in target
        ? eb('customerId', '=', target.customerId)
        : eb('locationId', '=', target.locationId),
    )
    .where('status', 'in', openStatuses)
    .executeTakeFirst();
  if (open) throw new AppError('ORDER_REFUSED', { reason: 'open', number: open.number });
}
