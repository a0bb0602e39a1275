import type { Unit } from '#catalogue/products/rules/units.ts';
import { notFound } from '#core/errors.ts';
import { dateInZone } from '#core/time/zones.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type Lot, noBatch } from '../rules/pick-lots.ts';
import { averageCost, sumOf, tidy } from '../rules/quantities.ts';

export type ShelfKey = { productId: string; locationId: string };

/** One product at one location, as it stands. Read and change it under `lockStock`. */
export type Shelf = ShelfKey & {
  name: string;
  unit: Unit;
  today: string;
  quantity: number;
  unitCost: number | null;
  batchTracking: boolean;
  lots: Lot[];
};

export type Entry = { locationId: string; batchId: string | null; change: number };

export async function readShelf(scope: Scope, { productId, locationId }: ShelfKey): Promise<Shelf> {
  const { timeZone, quantity, batchTracking, ...row } = await scope.db
    .selectFrom('products')
    .innerJoin('locations', (join) => join.on('locations.id', '=', locationId))
    .leftJoin('stockLevels', (join) =>
      join.onRef('productId', '=', 'products.id').on('locationId', '=', locationId),
    )
    .select(['products.name', 'unit', 'timeZone', 'quantity', 'unitCost', 'batchTracking'])
    .where('products.id', '=', productId)
    .executeTakeFirstOrThrow(notFound);
  const batches = await scope.db
    .selectFrom('stockBatches')
    .select(['id as batchId', 'batchNumber', 'expiryDate', 'quantity'])
    .where('productId', '=', productId)
    .where('locationId', '=', locationId)
    .where('quantity', '>', 0)
    .orderBy('createdAt')
    .orderBy('batchNumber')
    .execute();
  const loose = sumOf([quantity ?? 0, ...batches.map((batch) => -batch.quantity)]);
  return {
    ...row,
    productId,
    locationId,
    today: dateInZone(timeZone, scope.now),
    quantity: quantity ?? 0,
    batchTracking: batchTracking ?? false,
    lots: [{ ...noBatch, quantity: loose }, ...batches],
  };
}

export async function takeOff(scope: Scope, shelf: Shelf, lots: Lot[]): Promise<Entry[]> {
  const taken = sumOf(lots.map(({ quantity }) => quantity));
  await saveLevel(scope, shelf, tidy(shelf.quantity - taken), shelf.unitCost);
  for (const { batchId, quantity } of lots) {
    if (batchId)
      await scope.db
        .updateTable('stockBatches')
        .set((eb) => ({ quantity: eb('quantity', '-', quantity) }))
        .where('id', '=', batchId)
        .execute();
  }
  const { locationId } = shelf;
  return lots.map(({ batchId, quantity }) => ({ locationId, batchId, change: -quantity }));
}

/** Each lot joins the batch there that has its number and expiry. */
export async function putOn(
  scope: Scope,
  shelf: Shelf,
  lots: Lot[],
  unitCost: number | null,
): Promise<Entry[]> {
  const { productId, locationId } = shelf;
  const added = { quantity: sumOf(lots.map(({ quantity }) => quantity)), unitCost };
  await saveLevel(scope, shelf, tidy(shelf.quantity + added.quantity), averageCost(shelf, added));
  const entries: Entry[] = [];
  for (const { batchNumber, expiryDate, quantity } of lots) {
    const batch =
      (batchNumber ?? expiryDate) === null
        ? null
        : await scope.db
            .insertInto('stockBatches')
            .values({
              productId,
              locationId,
              batchNumber,
              expiryDate,
              quantity,
              createdAt: scope.now.toISOString(),
            })
            .onConflict((conflict) =>
              conflict
                .columns(['companyId', 'productId', 'locationId', 'batchNumber', 'expiryDate'])
                .doUpdateSet((eb) => ({ quantity: eb('stockBatches.quantity', '+', quantity) })),
            )
            .returning('id')
            .executeTakeFirstOrThrow();
    entries.push({ locationId, batchId: batch?.id ?? null, change: quantity });
  }
  return entries;
}

async function saveLevel(
  scope: Scope,
  { productId, locationId }: ShelfKey,
  quantity: number,
  unitCost: number | null,
): Promise<void> {
  await scope.db
    .insertInto('stockLevels')
    .values({ productId, locationId, quantity, unitCost })
    .onConflict((conflict) =>
      conflict
        .columns(['companyId', 'productId', 'locationId'])
        .doUpdateSet({ quantity, unitCost }),
    )
    .execute();
}
