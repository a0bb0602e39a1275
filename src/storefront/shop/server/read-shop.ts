import type { Order } from '#commerce/orders/schemas.ts';
import { findWares } from '#commerce/orders/server/price-cart.ts';
import { openStatuses, readOrder } from '#commerce/orders/server/read-orders.ts';
import { readShopTerms } from '#commerce/orders/server/settings.ts';
import { findOwnPayment } from '#commerce/payments/server/read-payments.ts';
import { addressOf } from '#core/address.ts';
import { AppError } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { openSignedId, signLink } from '#platform/operations/signed-link.ts';
import { guestAccess, refuseGuest } from '#storefront/booking/server/guest-access.ts';
import { toPlace } from '#storefront/booking/server/to-place.ts';
import type { OwnOrder, Shelf } from '../schemas.ts';

// It also keeps the real stock level private.
const mostShown = 10;

/** Whoever may book at a location may shop there. */
export async function enterShop(
  scope: Scope,
  locationId: string,
): Promise<Pick<Shelf, 'payments' | 'sellsGiftCards'>> {
  await requireLive(scope, 'locations', [locationId], 'locationId');
  const location = await readLocation(scope, { id: locationId });
  const access = await guestAccess(scope, await readCompany(scope), location);
  const terms = await readShopTerms(scope);
  if (!terms || !location.active) throw new AppError('ORDER_REFUSED', { reason: 'closed' });
  refuseGuest(access);
  return terms;
}

export async function readShelf(
  scope: Scope,
  { locationId }: { locationId: string },
): Promise<Shelf> {
  const terms = await enterShop(scope, locationId);
  const { currency, wares } = await findWares(scope, locationId);
  const products = wares.map((ware) => ({
    ...ware,
    most: Math.min(ware.available ?? mostShown, mostShown),
  }));
  return { ...terms, currency, products };
}

export function openOrder(scope: Scope, token: string): Promise<Order> {
  return readOrder(scope, { id: openSignedId(scope, 'order', token) });
}

export async function toOwnOrder(scope: Scope, order: Order): Promise<OwnOrder> {
  const { id, status, transactionId } = order;
  const place = await scope.db
    .selectFrom('locations')
    .select(['name', 'address', 'zip', 'city', 'country', 'phone'])
    .where('id', '=', order.locationId)
    .executeTakeFirstOrThrow();
  return {
    ...order,
    url: `${(await readCompany(scope)).bookingUrl}/order/${signLink(scope, 'order', id)}`,
    isPaid: transactionId !== null,
    cancellable: !transactionId && openStatuses.some((open) => open === status),
    location: toPlace({ ...place, address: addressOf(place) }),
    payment: await findOwnPayment(scope, { orderId: id }),
  };
}
