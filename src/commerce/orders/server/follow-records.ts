import { AppError } from '#core/errors.ts';
import type { HookPayloads } from '#platform/operations/hooks.ts';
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

/** A correction to the record wins over the address that was typed with an order. */
export async function readdressOrders(
  { db }: Scope,
  { before, after: { email } }: HookPayloads['customer.edited'],
): Promise<void> {
  if (!email || email === before.email) return;
  await db.updateTable('orders').set({ email }).where('customerId', '=', before.id).execute();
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
