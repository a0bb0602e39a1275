import type { Updateable } from 'kysely';
import { tidy } from '#commerce/stock/rules/quantities.ts';
import { checkQuantity, requireTracked } from '#commerce/stock/server/check-goods.ts';
import { readShelf } from '#commerce/stock/server/shelf.ts';
import { invalidField, notFound } from '#core/errors.ts';
import type { Tables } from '#platform/database/database.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Count, InventoryLine, InventorySummary } from '../schemas.ts';
import { readLines } from './read-inventories.ts';
import { inventorySubject, lockInventory } from './run-inventory.ts';

type Columns = Updateable<Tables['inventoryLines']>;

/** A product that is not on the list joins it. */
export async function countProduct(scope: Scope, count: Count): Promise<InventoryLine> {
  const { productId, countedQuantity, notes } = count;
  const inventory = await lockInventory(scope, count.id, 'in_progress');
  const product = await requireTracked(scope, productId, 'productId');
  // A note that is sent along with the count that already stands is no new count.
  const [line] = await readLines(scope, inventory, productId);
  const isOnlyNote = notes !== undefined && countedQuantity === line?.countedQuantity;
  const measured =
    typeof countedQuantity === 'number' && !isOnlyNote
      ? await measure(scope, inventory, productId)
      : undefined;
  // Services can leave part of a piece.
  if (Number.isInteger(measured?.systemQuantity))
    checkQuantity(product, countedQuantity ?? 0, 'countedQuantity');
  return saveLine(scope, inventory, productId, {
    ...(countedQuantity === null && { systemQuantity: null, unitCost: null, isDoubtful: false }),
    ...measured,
    countedQuantity,
    notes,
  });
}

/** Adds one. The first scan is the moment of counting, and a scan after stock has moved puts the count in doubt. */
export async function scanProduct(
  scope: Scope,
  { id, barcode }: { id: string; barcode: string },
): Promise<InventoryLine> {
  const inventory = await lockInventory(scope, id, 'in_progress');
  const { id: productId } = await scope.db
    .selectFrom('products')
    .select('id')
    .where('barcode', '=', barcode)
    .where('archivedAt', 'is', null)
    .executeTakeFirstOrThrow(() => invalidField('barcode', 'unknownBarcode'));
  await requireTracked(scope, productId, 'barcode');
  const [line] = await readLines(scope, inventory, productId);
  const counted = line?.countedQuantity ?? null;
  const measured = await measure(scope, inventory, productId);
  return saveLine(scope, inventory, productId, {
    ...(counted === null
      ? measured
      : measured.systemQuantity !== line?.systemQuantity && { isDoubtful: true }),
    countedQuantity: tidy((counted ?? 0) + 1),
  });
}

async function measure(
  scope: Scope,
  { locationId }: InventorySummary,
  productId: string,
): Promise<Columns> {
  const { quantity, unitCost } = await readShelf(scope, { productId, locationId });
  return { systemQuantity: quantity, unitCost, isDoubtful: false };
}

async function saveLine(
  scope: Scope,
  inventory: InventorySummary,
  productId: string,
  columns: Columns,
): Promise<InventoryLine> {
  const { id } = inventory;
  const after = { ...columns, productId };
  await scope.db
    .insertInto('inventoryLines')
    .values({ inventoryId: id, productId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await scope.db
    .updateTable('inventoryLines')
    .set(after)
    .where('inventoryId', '=', id)
    .where('productId', '=', productId)
    .execute();
  await recordChange(scope, inventorySubject, { verb: 'counted', id, after });
  const [line] = await readLines(scope, inventory, productId);
  if (!line) throw notFound();
  return line;
}
