import { sql, type Updateable } from 'kysely';
import { checkLocation } from '#commerce/stock/server/check-goods.ts';
import { postMovement } from '#commerce/stock/server/post-movement.ts';
import { readShelf } from '#commerce/stock/server/shelf.ts';
import { enterStock, lockStock } from '#commerce/stock/server/stock-mode.ts';
import { AppError } from '#core/errors.ts';
import type { Tables } from '#platform/database/database.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import type { Inventory, InventorySummary, NewInventory } from '../schemas.ts';
import { readInventory, readLines, readSummary } from './read-inventories.ts';

export const inventorySubject: Subject = {
  name: 'inventory',
  message: 'INVENTORIES',
  audience: 'stock.view',
};

export async function createInventory(scope: Scope, input: NewInventory): Promise<Inventory> {
  await checkLocation(scope, input.locationId);
  await enterStock(scope);
  const { id } = await scope.db
    .insertInto('inventories')
    .values({ ...input, searchText: searchTextOf(input.name), ...createdNow(scope) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordChange(scope, inventorySubject, { verb: 'created', id, after: input });
  return readInventory(scope, { id });
}

/** Lists what is to be counted. Two counts at one location would correct the same loss twice. */
export async function startInventory(scope: Scope, { id }: { id: string }): Promise<Inventory> {
  const { locationId, includeZeroStock } = await lockInventory(scope, id, 'draft');
  const running = await scope.db
    .selectFrom('inventories')
    .select('name')
    .where('locationId', '=', locationId)
    .where('status', '=', 'in_progress')
    .executeTakeFirst();
  if (running) throw new AppError('INVENTORY_STATUS', { reason: 'another', name: running.name });

  const products = scope.db
    .selectFrom('products')
    .leftJoin('stockLevels', (join) =>
      join.onRef('productId', '=', 'products.id').on('locationId', '=', locationId),
    )
    .select([sql`${id}::uuid`.as('inventoryId'), 'products.id'])
    .where('stockable', '=', true)
    .where('archivedAt', 'is', null);
  await scope.db
    .insertInto('inventoryLines')
    .columns(['inventoryId', 'productId'])
    .expression(includeZeroStock ? products : products.where('quantity', '>', 0))
    .execute();
  return save(scope, id, 'started', { status: 'in_progress', startedAt: scope.now.toISOString() });
}

/**
 * A variance is measured against the stock at the moment of counting, and added to today's.
 * So whatever was sold in between is neither lost nor found. Uncounted products stay as they are.
 */
export async function completeInventory(
  scope: Scope,
  { id, applyAdjustments }: { id: string; applyAdjustments: boolean },
): Promise<Inventory> {
  const inventory = await lockInventory(scope, id, 'in_progress');
  const { locationId } = inventory;
  const lines = applyAdjustments ? await readLines(scope, inventory) : [];
  const doubtful = lines.filter(({ isDoubtful }) => isDoubtful).map(({ name }) => name);
  if (doubtful.length > 0)
    throw new AppError('INVENTORY_STATUS', { reason: 'doubtful', names: doubtful.join(', ') });
  for (const { productId, variance, notes } of lines) {
    if (!variance) continue;
    const { quantity: held } = await readShelf(scope, { productId, locationId });
    const quantity = variance > 0 ? variance : Math.min(held, -variance);
    if (quantity === 0) continue;
    await postMovement(scope, {
      type: 'inventory_adjustment',
      productId,
      quantity,
      locationId,
      ...(variance > 0 ? { toLocationId: locationId } : { fromLocationId: locationId }),
      reference: inventory.name,
      notes,
    });
  }
  return close(scope, inventory, 'completed', applyAdjustments);
}

export async function cancelInventory(scope: Scope, { id }: { id: string }): Promise<Inventory> {
  return close(scope, await lockInventory(scope, id, 'draft', 'in_progress'), 'cancelled');
}

export async function cancelInventoriesAt(
  scope: Scope,
  { locationId }: { locationId: string },
): Promise<void> {
  await lockStock(scope);
  const open = await scope.db
    .selectFrom('inventories')
    .select(['id', 'locationId'])
    .where('locationId', '=', locationId)
    .where('status', 'in', ['draft', 'in_progress'])
    .execute();
  for (const inventory of open) await close(scope, inventory, 'cancelled');
}

export async function lockInventory(
  scope: Scope,
  id: string,
  ...statuses: Array<Inventory['status']>
): Promise<InventorySummary> {
  await enterStock(scope);
  const inventory = await readSummary(scope, id);
  if (!statuses.includes(inventory.status))
    throw new AppError('INVENTORY_STATUS', { reason: inventory.status });
  return inventory;
}

async function close(
  scope: Scope,
  { id, locationId }: Pick<Inventory, 'id' | 'locationId'>,
  status: 'completed' | 'cancelled',
  adjustmentsApplied = false,
): Promise<Inventory> {
  // From here on it is a record, and no longer follows the shelf.
  await scope.db
    .updateTable('inventoryLines')
    .set({
      systemQuantity: sql`coalesce((select quantity from stock_levels
        where product_id = inventory_lines.product_id and location_id = ${locationId}), 0)`,
    })
    .where('inventoryId', '=', id)
    .where('systemQuantity', 'is', null)
    .execute();
  return save(scope, id, status, { status, adjustmentsApplied, closedAt: scope.now.toISOString() });
}

async function save(
  scope: Scope,
  id: string,
  verb: string,
  after: Updateable<Tables['inventories']>,
): Promise<Inventory> {
  await scope.db
    .updateTable('inventories')
    .set({ ...after, updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
  await recordChange(scope, inventorySubject, { verb, id, after });
  return readInventory(scope, { id });
}
