import { readPaymentSettings } from '#commerce/payments/server/settings.ts';
import { lock } from '#platform/database/locks.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Order, ShopSettings } from '../schemas.ts';
import { orderSubject } from './read-orders.ts';

export async function readShopSettings({ db }: Scope): Promise<ShopSettings> {
  const stored = db.selectFrom('shopSettings').select(['isOpen', 'sellsGiftCards', 'payAtPickUp']);
  return (
    (await stored.executeTakeFirst()) ?? { isOpen: true, sellsGiftCards: false, payAtPickUp: true }
  );
}

export async function saveShopSettings(
  scope: Scope,
  changes: Partial<ShopSettings>,
): Promise<ShopSettings> {
  await lock(scope, 'shop settings');
  const before = await readShopSettings(scope);
  const after = { ...before, ...changes };
  await scope.db
    .insertInto('shopSettings')
    .values(after)
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet(after))
    .execute();
  const subject = { ...orderSubject, name: 'shopSettings' };
  await recordChange(scope, subject, { verb: 'updated', id: scope.companyId, before, after });
  return after;
}

/** Nothing while the shop is closed, has nothing to sell, or cannot be paid. */
export async function readShopTerms(
  scope: Scope,
): Promise<{ sellsGiftCards: boolean; payments: Array<Order['payment']> } | undefined> {
  const { isOpen, sellsGiftCards, payAtPickUp } = await readShopSettings(scope);
  const product = await scope.db
    .selectFrom('products')
    .select('id')
    .where((eb) => eb.and({ webshop: true, active: true }))
    .where('archivedAt', 'is', null)
    .limit(1)
    .executeTakeFirst();
  if (!isOpen || !(product ?? sellsGiftCards)) return undefined;
  const payments: Array<Order['payment']> = [];
  if ((await readPaymentSettings(scope)).status === 'active') payments.push('online');
  if (payAtPickUp) payments.push('pickUp');
  return payments.length > 0 ? { sellsGiftCards, payments } : undefined;
}
