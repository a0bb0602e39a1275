import type { Order } from '#commerce/orders/schemas.ts';
import { translator } from '#commerce/orders/server/price-cart.ts';
import { formatMoney } from '#core/money.ts';
import { formatPhone } from '#core/phone.ts';
import { sendToCustomer } from '#messaging/notifications/server/send-to-customer.ts';
import { employeesWith } from '#organisation/permissions/server/rights-of.ts';
import type { HookPayloads } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { notify } from '#relations/notices/server/notify.ts';
import { toOwnOrder } from './read-shop.ts';

type Stage = Order['status'] | 'ready';

/** The buyer hears of each step, and the desk of each new order. */
export async function tellOfOrder(
  scope: Scope,
  { before, after }: HookPayloads['order.changed'],
): Promise<void> {
  const [was, stage] = [before && stageOf(before), stageOf(after)];
  if (!stage || stage === was || scope.isSilent) return;
  const { id, number, amount, currency, customerId, customerName: name } = after;
  const { url, location } = await toOwnOrder(scope, after);
  const typed = await scope.db
    .selectFrom('orders')
    .select(['email', 'language'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  await sendToCustomer(scope, 'orderStatus', {
    customerId,
    booker: { ...typed, name },
    values: (language) => ({
      orderNumber: String(number),
      orderStatus: translator(language)(`statuses.${stage}`),
      orderTotal: formatMoney(amount, currency, language),
      orderLink: url,
      locationName: location.name,
      locationAddress: location.address,
      locationPhone: formatPhone(location.phone ?? ''),
    }),
  });
  const isWithdrawn = stage === 'cancelled' && scope.actor.kind === 'customer';
  for (const employeeId of !was || isWithdrawn ? await employeesWith(scope, 'orders.edit') : [])
    await notify(scope, employeeId, {
      message: was ? 'orders:notices.cancelled' : 'orders:notices.placed',
      values: { name, number: String(number) },
      link: `/orders?open=${id}`,
    });
}

/** One that is to be paid online is no order until it has been. */
function stageOf({ payment, transactionId, status, isReady }: Order): Stage | undefined {
  if (payment === 'online' && !transactionId) return undefined;
  return status === 'processing' && isReady ? 'ready' : status;
}
