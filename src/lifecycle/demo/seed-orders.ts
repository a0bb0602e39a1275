import {
  completeOrder,
  cancelOrder,
  processOrder,
  refundOrder,
} from '#commerce/orders/server/move-order.ts';
import { placeOrder } from '#commerce/orders/server/place-order.ts';
import { findWares } from '#commerce/orders/server/price-cart.ts';
import { saveShopSettings } from '#commerce/orders/server/settings.ts';
import { minutesAfter } from '#core/time/dates.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { readCustomer } from '#relations/customers/server/read-customers.ts';
import type { DemoSalon } from './seed-people.ts';

const fates = ['refunded', 'completed', 'cancelled', 'ready', 'received', 'received'] as const;

const minutesApart = 47;

/** The demo has no Stripe account, so its orders are paid at pick-up. */
export async function seedOrders(
  scope: StaffScope,
  { locationIds, customers }: DemoSalon,
): Promise<void> {
  const locationId = locationIds.downtown;
  await saveShopSettings(scope, { sellsGiftCards: true });
  const wares = (await findWares(scope, locationId)).wares.filter(
    ({ available }) => (available ?? Infinity) > fates.length,
  );
  for (const [index, fate] of fates.entries()) {
    const [buyer, ware] = [customers[index * 3], wares[index % wares.length]];
    if (!buyer || !ware) continue;
    const { name, email } = await readCustomer(scope, buyer);
    const then = {
      ...scope,
      now: new Date(minutesAfter(scope.now, (index - fates.length) * minutesApart)),
    };
    const isLast = index === fates.length - 1;
    const { id, amount } = await placeOrder(then, {
      locationId,
      customerId: buyer.id,
      customerName: name,
      email: email ?? 'shopper@demo.test',
      language: 'en-US',
      payment: 'pickUp',
      products: [{ productId: ware.id, quantity: 1 }],
      giftCards: isLast ? [{ amount: 1_500_000, ownerName: 'Mum' }] : [],
      codes: isLast ? ['WELCOME10'] : [],
      notes: isLast ? 'Could you wrap it as a present?' : null,
    });
    if (fate === 'ready') await processOrder(then, { id, isReady: true });
    if (fate === 'cancelled') await cancelOrder(then, { id });
    if (fate === 'completed' || fate === 'refunded')
      await completeOrder(then, { id, payments: [{ method: 'card', amount }] });
    if (fate === 'refunded') await refundOrder(then, { id, reason: 'Returned unopened' });
  }
}
