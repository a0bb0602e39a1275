import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { newestFirstQuerySchema } from '#commerce/stock/schemas.ts';
import { checkLocation } from '#commerce/stock/server/check-goods.ts';
import { exchange } from '#core/arithmetic.ts';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { totalsOf } from '../rules/totals.ts';
import type { Delivery, DeliveryQuery } from '../schemas.ts';

export async function readDelivery(scope: Scope, { id }: { id: string }): Promise<Delivery> {
  const { data } = await listDeliveries(scope, { ...newestFirstQuerySchema.parse({}), id });
  if (!data[0]) throw notFound();
  return data[0];
}

export async function listDeliveries(
  scope: Scope,
  { id, locationId, ...query }: DeliveryQuery & { id?: string },
): Promise<Page<Delivery>> {
  await checkLocation(scope, locationId);
  const { data, totalCount } = await paginate(
    scope.db
      .selectFrom('deliveries as delivery')
      .innerJoin('locations', 'locations.id', 'delivery.locationId')
      .leftJoin('purchaseOrders', 'purchaseOrders.id', 'delivery.orderId')
      .selectAll('delivery')
      .select(['locations.name as locationName', 'purchaseOrders.number as orderNumber'])
      .select((eb) =>
        jsonArrayFrom(
          eb
            .selectFrom('deliveryItems as item')
            .innerJoin('products', 'products.id', 'productId')
            .selectAll('item')
            .select(['products.name', 'unit'])
            .whereRef('deliveryId', '=', 'delivery.id')
            .orderBy('position'),
        ).as('items'),
      )
      .where(matchesSearch('delivery.searchText', query.searchText))
      .where((eb) => eb.and({ 'delivery.id': id, 'delivery.locationId': locationId }))
      .orderBy('deliveryDate', query.sortOrder)
      .orderBy('delivery.number', query.sortOrder),
    query,
  );
  return {
    totalCount,
    data: data.map((row) => {
      const totals = totalsOf(row.items, row);
      const home = (amount: number): number =>
        exchange(amount, row.currency, row.homeCurrency, row.exchangeRate);
      const [net, vat] = [home(totals.net), home(totals.vat)];
      return { ...row, totals, homeTotals: { net, vat, gross: net + vat } };
    }),
  };
}
