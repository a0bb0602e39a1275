import { sql } from 'kysely';
import { tidy } from '#commerce/stock/rules/quantities.ts';
import type { ShelfKey } from '#commerce/stock/server/shelf.ts';
import { lockStock, stockMode } from '#commerce/stock/server/stock-mode.ts';
import type { Supplier } from '#commerce/suppliers/schemas.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { openStatuses } from '../schemas.ts';
import { isTooBig, lastPrice } from './price-items.ts';
import { readOrder } from './read-orders.ts';
import { insertOrder, saveItems, saveOrder } from './save-order.ts';

/** Drafts an order for whatever has reached its reorder point, counting what is already on order. */
export async function draftReorders(scope: Scope, part: Partial<ShelfKey>): Promise<void> {
  if ((await stockMode(scope)) !== 'advanced') return;
  await lockStock(scope);
  const onOrder = sql<number>`(
    select coalesce(sum(greatest(item.quantity - received_quantity, 0)), 0)
    from purchase_order_items as item join purchase_orders on purchase_orders.id = order_id
    where item.product_id = level.product_id and purchase_orders.location_id = level.location_id
      and status = any(${openStatuses}))`;
  const levels = await scope.db
    .selectFrom('stockLevels as level')
    .innerJoin('suppliers', 'suppliers.id', 'preferredSupplierId')
    .innerJoin('products', 'products.id', 'productId')
    .innerJoin('locations', 'locations.id', 'locationId')
    .select(['productId', 'locationId', 'quantity', 'reorderPoint', 'reorderQuantity'])
    .select(['suppliers.id', 'suppliers.name', 'suppliers.currency', onOrder.as('onOrder')])
    .where((eb) => eb.and({ ...part, autoReorder: true, stockable: true }))
    .where((eb) => eb.and({ 'products.active': true, 'suppliers.active': true }))
    .where('products.archivedAt', 'is', null)
    .where('locations.archivedAt', 'is', null)
    .execute();

  for (const { reorderPoint, reorderQuantity, productId, locationId, ...row } of levels) {
    if (reorderPoint === null || reorderQuantity === null) continue;
    const missing = tidy(reorderPoint - row.quantity - row.onOrder);
    if (missing < 0) continue;
    // Enough lots to rise above the point, or the next sale would order again.
    const lots = Math.floor(Math.round(missing * 1000) / Math.round(reorderQuantity * 1000)) + 1;
    await addToDraft(scope, row, { productId, locationId }, tidy(lots * reorderQuantity));
  }
}

/** A supplier has one automatic draft for each location, which gathers lines until it is placed. */
async function addToDraft(
  scope: Scope,
  supplier: Pick<Supplier, 'id' | 'name' | 'currency'>,
  { productId, locationId }: ShelfKey,
  quantity: number,
): Promise<void> {
  const { id: supplierId, currency } = supplier;
  const found = await scope.db
    .selectFrom('purchaseOrders')
    .select('id')
    .where((eb) => eb.and({ supplierId, locationId, status: 'draft', automatic: true }))
    .executeTakeFirst();
  const draft = found && (await readOrder(scope, found));
  const terms = draft ?? { supplierId, currency, priceType: 'net' as const };
  const listed = draft?.items.find((item) => item.productId === productId);
  const price = listed ?? (await lastPrice(scope, { ...terms, productId }));
  const line = { ...price, productId, quantity: tidy(quantity + (listed?.quantity ?? 0)) };
  const items = [...(draft?.items.filter((item) => item !== listed) ?? []), line];
  // An absurd price must not stop the sale that led here.
  if (isTooBig(items)) line.unitPrice = 0;

  if (draft) {
    await saveItems(scope, draft.id, items);
    await saveOrder(scope, draft, 'updated');
  } else {
    await insertOrder(scope, supplier, { locationId, currency, automatic: true }, items);
  }
}
