import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { checkLocation } from '#commerce/stock/server/check-goods.ts';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { totalsOf } from '../rules/totals.ts';
import { type Order, type OrderQuery, orderQuerySchema } from '../schemas.ts';

export async function readOrder(scope: Scope, { id }: { id: string }): Promise<Order> {
  const [order] = (await listOrders(scope, { ...orderQuerySchema.parse({}), id })).data;
  if (!order) throw notFound();
  return order;
}

export async function listOrders(
  scope: Scope,
  { id, locationId, status, ...query }: OrderQuery & { id?: string },
): Promise<Page<Order>> {
  await checkLocation(scope, locationId);
  const { data, totalCount } = await paginate(
    scope.db
      .selectFrom('purchaseOrders as order')
      .innerJoin('locations', 'locations.id', 'locationId')
      .select(['order.id', 'number', 'status', 'automatic', 'supplierId', 'supplierName'])
      .select(['locationId', 'locations.name as locationName', 'order.currency', 'priceType'])
      .select(['expectedDate', 'notes', 'orderedAt', 'order.createdAt', 'sentTo', 'sentAt'])
      .select((eb) =>
        eb
          .selectFrom('suppliers')
          .select('email')
          .whereRef('suppliers.id', '=', 'order.supplierId')
          .as('supplierEmail'),
      )
      .select((eb) =>
        jsonArrayFrom(
          eb
            .selectFrom('purchaseOrderItems as item')
            .innerJoin('products', 'products.id', 'productId')
            .select(['productId', 'products.name', 'unit', 'barcode', 'quantity'])
            .select(['receivedQuantity', 'unitPrice', 'item.vatRate'])
            .whereRef('orderId', '=', 'order.id')
            .orderBy('position'),
        ).as('items'),
      )
      .where(matchesSearch('order.searchText', query.searchText))
      .where((eb) => eb.and({ 'order.id': id, locationId, status }))
      .orderBy('order.createdAt', query.sortOrder)
      .orderBy('number', query.sortOrder),
    query,
  );
  return { data: data.map((row) => ({ ...row, totals: totalsOf(row.items, row) })), totalCount };
}
