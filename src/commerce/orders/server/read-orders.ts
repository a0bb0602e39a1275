import type { SelectQueryBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import type { Tables } from '#platform/database/database.ts';
import { matchesSearch, paginate } from '#platform/database/queries.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Order, OrderQuery } from '../schemas.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'order.changed': { before?: Order; after: Order };
  }
}

export const orderSubject: Subject = { name: 'order', message: 'ORDERS', audience: 'orders.view' };
export const openStatuses = ['received', 'processing'] as const;

type Row = Order & { timeZone: string };

export async function readOrder(scope: Scope, { id }: { id: string }): Promise<Order> {
  return toOrder(
    await selectOrders(scope).where('orders.id', '=', id).executeTakeFirstOrThrow(notFound),
  );
}

export async function listOrders(scope: Scope, query: OrderQuery): Promise<Page<Order>> {
  const { status, searchText, sortBy, sortOrder } = query;
  const all = selectOrders(scope)
    .where(matchesSearch('orders.searchText', searchText))
    .orderBy(sortBy, sortOrder)
    .orderBy('number', 'desc');
  const { data, totalCount } = await paginate(
    status ? all.where('status', '=', status) : all,
    query,
  );
  return { data: data.map(toOrder), totalCount };
}

export async function recordOrder(scope: Scope, id: string, before?: Order): Promise<Order> {
  const after = await readOrder(scope, { id });
  const verb = before ? 'updated' : 'created';
  await recordChange(scope, orderSubject, {
    verb,
    id,
    before,
    after,
    customerId: after.customerId,
  });
  await runHook(scope, 'order.changed', { before, after });
  return after;
}

function selectOrders(scope: Scope): SelectQueryBuilder<Tables, 'orders' | 'locations', Row> {
  return scope.db
    .selectFrom('orders')
    .innerJoin('locations', 'locations.id', 'locationId')
    .select(['orders.id', 'number', 'status', 'isReady', 'payment', 'transactionId', 'notes'])
    .select(['locationId', 'locations.name as locationName', 'timeZone', 'orders.createdAt'])
    .select([
      'customerId',
      'customerName',
      'couponCode',
      'currency',
      'subtotal',
      'amount',
      'giftCardAmount',
    ])
    .select((eb) =>
      jsonArrayFrom(
        eb
          .selectFrom('orderItems')
          .select(['productId', 'orderItems.name', 'ownerName', 'quantity', 'unitPrice'])
          .whereRef('orderId', '=', 'orders.id')
          .orderBy('orderItems.position'),
      ).as('items'),
    );
}

function toOrder({ timeZone, createdAt, ...row }: Row): Order {
  return { ...row, createdAt: formatInZone(timeZone, epochMinute(createdAt)) };
}
