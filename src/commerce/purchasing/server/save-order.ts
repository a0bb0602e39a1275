import type { Updateable } from 'kysely';
import { checkLocation } from '#commerce/stock/server/check-goods.ts';
import { postMovement } from '#commerce/stock/server/post-movement.ts';
import { enterStock } from '#commerce/stock/server/stock-mode.ts';
import type { Supplier } from '#commerce/suppliers/schemas.ts';
import { requireSupplier } from '#commerce/suppliers/server/read-suppliers.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { addDays } from '#core/time/dates.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { Tables } from '#platform/database/database.ts';
import { isAnyOf, searchTextOf } from '#platform/database/queries.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { netPrice } from '../rules/totals.ts';
import type { NewItem, NewOrder, Order, OrderChanges, Price } from '../schemas.ts';
import { nextNumber } from './numbers.ts';
import { priceItems } from './price-items.ts';
import { readOrder } from './read-orders.ts';

const orderSubject: Subject = {
  name: 'purchaseOrder',
  message: 'PURCHASE_ORDERS',
  audience: 'stock.view',
};

export async function createOrder(scope: Scope, input: NewOrder): Promise<Order> {
  await checkLocation(scope, input.locationId);
  const supplier = await activeSupplier(scope, input.supplierId);
  await enterStock(scope, 'advanced');
  const { items, currency = supplier.currency, priceType = 'net', ...columns } = input;
  const terms = { ...columns, currency, priceType };
  return insertOrder(scope, supplier, terms, await priceItems(scope, items, terms));
}

export async function insertOrder(
  scope: Scope,
  supplier: Pick<Supplier, 'id' | 'name'>,
  columns: Pick<Order, 'locationId' | 'currency'> & { automatic?: boolean },
  items: Array<NewItem & Price>,
): Promise<Order> {
  const number = await nextNumber(scope, 'purchaseOrders');
  const { id } = await scope.db
    .insertInto('purchaseOrders')
    .values({
      ...columns,
      number,
      supplierId: supplier.id,
      supplierName: supplier.name,
      searchText: searchTextOf(number, supplier.name),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await saveItems(scope, id, items);
  const after = await readOrder(scope, { id });
  await recordChange(scope, orderSubject, { verb: 'created', id, after });
  return after;
}

export async function updateOrder(scope: Scope, changes: OrderChanges): Promise<Order> {
  const { id, expected, items, ...columns } = changes;
  const before = await lockDraft(scope, id);
  refuseStale(before, expected);
  await checkLocation(scope, columns.locationId);
  const { name } = columns.supplierId
    ? await activeSupplier(scope, columns.supplierId)
    : { name: before.supplierName };
  if (items) await saveItems(scope, id, await priceItems(scope, items, { ...before, ...columns }));
  return saveOrder(scope, before, 'updated', {
    ...columns,
    supplierName: name,
    searchText: searchTextOf(before.number, name),
  });
}

/** From here on it is fixed, and shows in the ledger as goods on their way. */
export async function placeOrder(scope: Scope, { id }: { id: string }): Promise<Order> {
  const order = await lockDraft(scope, id);
  const { locationId, supplierId, supplierName, currency, priceType } = order;
  await priceItems(scope, order.items, order);
  const isHome = currency === (await readCompany(scope)).defaultCurrency;
  for (const item of order.items)
    await postMovement(scope, {
      type: 'purchase_order',
      productId: item.productId,
      quantity: item.quantity,
      unitPrice: isHome ? netPrice(item, priceType) : null,
      locationId,
      supplierId,
      supplierName,
      purchaseOrderNumber: order.number,
    });
  return saveOrder(scope, order, 'placed', {
    status: 'ordered',
    orderedAt: scope.now.toISOString(),
    expectedDate: order.expectedDate ?? (await dateByLeadTime(scope, order)),
  });
}

/** An order of which some has arrived is closed, and the rest no longer expected. */
export async function cancelOrder(scope: Scope, { id }: { id: string }): Promise<Order> {
  await enterStock(scope, 'advanced');
  const order = await readOrder(scope, { id });
  if (order.status !== 'draft') requireAwaited(order);
  return closeOrder(scope, order);
}

export function closeOrder(scope: Scope, order: Order): Promise<Order> {
  const status = order.status === 'partial' ? 'closed' : 'cancelled';
  return saveOrder(scope, order, status, { status });
}

export function requireAwaited({ status }: Order): void {
  if (status !== 'ordered' && status !== 'partial')
    throw new AppError('PURCHASE_ORDER_STATUS', { reason: status });
}

export async function saveOrder(
  scope: Scope,
  before: Order,
  verb: string,
  columns: Updateable<Tables['purchaseOrders']> = {},
): Promise<Order> {
  const { id } = before;
  await scope.db
    .updateTable('purchaseOrders')
    .set({ ...columns, updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
  const after = await readOrder(scope, { id });
  await recordChange(scope, orderSubject, { verb, id, before, after });
  return after;
}

export function saveItems(
  scope: Scope,
  orderId: string,
  items: Array<NewItem & Price>,
): Promise<void> {
  const rows = items.map(({ productId, quantity, unitPrice, vatRate }, position) => {
    return { orderId, position, productId, quantity, unitPrice, vatRate };
  });
  return replaceRows(scope, rows, {
    remove: scope.db.deleteFrom('purchaseOrderItems').where('orderId', '=', orderId),
    insert: (some) => scope.db.insertInto('purchaseOrderItems').values(some),
  });
}

async function lockDraft(scope: Scope, id: string): Promise<Order> {
  await enterStock(scope, 'advanced');
  const order = await readOrder(scope, { id });
  if (order.status !== 'draft')
    throw new AppError('PURCHASE_ORDER_STATUS', order.orderedAt ? { reason: 'placed' } : {});
  return order;
}

async function activeSupplier(scope: Scope, id: string): Promise<Supplier> {
  const supplier = await requireSupplier(scope, id, 'supplierId');
  if (!supplier.active) throw invalidField('supplierId', 'inactiveSupplier');
  return supplier;
}

async function dateByLeadTime(scope: Scope, { locationId, items }: Order): Promise<string | null> {
  const productIds = items.map((item) => item.productId);
  const { days } = await scope.db
    .selectFrom('stockLevels')
    .select((eb) => eb.fn.max<number | null>('leadTimeDays').as('days'))
    .where('locationId', '=', locationId)
    .where(isAnyOf('productId', productIds))
    .executeTakeFirstOrThrow();
  return days === null ? null : addDays(await todayAt(scope, locationId), days);
}
