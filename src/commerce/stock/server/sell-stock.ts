// What the till and the calendar call, inside their own transaction.
import { findProducts } from '#catalogue/products/server/read-products.ts';
import { groupBy } from '#core/collections.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type Lot, pickLots } from '../rules/pick-lots.ts';
import { inStockUnit, sumOf, tidy } from '../rules/quantities.ts';
import { type Posting, postMovement } from './post-movement.ts';
import { readShelf } from './shelf.ts';
import { lockStock, stockMode } from './stock-mode.ts';

type Line = { productId: string; quantity: number };
type Sale = { locationId: string; saleId: string; transactionId: string; lines: readonly Line[] };
type Usage = { locationId: string; serviceIds: readonly string[]; referenceId: string };

/**
 * Takes a sale's products off the shelf, or refuses with INSUFFICIENT_STOCK.
 * With `isUndo` it takes only what the storno returned, whatever the mode is by then.
 */
export async function takeStock(scope: Scope, sale: Sale & { isUndo?: boolean }): Promise<void> {
  if (sale.lines.length === 0) return;
  await lockStock(scope);
  const { locationId, saleId, transactionId, isUndo } = sale;
  const earlier = await scope.db
    .selectFrom('stockMovements')
    .select(['productId', 'type', 'quantity'])
    .where('saleId', '=', saleId)
    .orderBy('position')
    .execute();
  const lines = isUndo ? merge(sale.lines) : await tracked(scope, merge(sale.lines));

  for (const { productId, quantity: wanted } of lines) {
    const [, ...since] = earlier.filter((movement) => movement.productId === productId);
    const returned = sumOf(since.map((m) => (m.type === 'return' ? m.quantity : -m.quantity)));
    const quantity = isUndo ? Math.min(wanted, returned) : wanted;
    if (quantity > 0)
      await postMovement(scope, {
        type: 'sale',
        productId,
        quantity,
        locationId,
        fromLocationId: locationId,
        saleId,
        transactionId,
      });
  }
}

/** The products for which `takeStock` would refuse now. */
export async function findShortages(
  scope: Scope,
  locationId: string,
  lines: readonly Line[],
): Promise<Array<{ productId: string; available: number }>> {
  const shortages = [];
  for (const { productId, quantity } of lines.length > 0
    ? await tracked(scope, merge(lines))
    : []) {
    const { quantity: available } = await readShelf(scope, { productId, locationId });
    if (available < quantity) shortages.push({ productId, available });
  }
  return shortages;
}

/** For a storno or a refund. It returns no more than the sale still holds, to the batches it came from. */
export async function returnStock(scope: Scope, sale: Sale): Promise<void> {
  if (sale.lines.length === 0) return;
  await lockStock(scope);
  const { saleId, transactionId } = sale;
  const taken = await stillTaken(scope, 'saleId', saleId);
  for (const { productId, quantity } of merge(sale.lines))
    await giveBack(scope, pickLots(taken.get(productId) ?? [], quantity), {
      saleId,
      transactionId,
    });
}

/** Uses up what these services need, once for each reference. A shortage is recorded, never refused. */
export async function consumeProducts(scope: Scope, usage: Usage): Promise<void> {
  const { locationId, serviceIds, referenceId } = usage;
  const needs = await scope.db
    .selectFrom('serviceProducts')
    .innerJoin('services', 'services.id', 'serviceId')
    .select(['serviceId', 'productId', 'quantity', 'services.name'])
    .where(isAnyOf('serviceId', serviceIds))
    .execute();
  if (needs.length === 0) return;
  await lockStock(scope);
  if ((await stillTaken(scope, 'usageId', referenceId)).size > 0) return;

  const used = serviceIds.flatMap((id) => needs.filter(({ serviceId }) => serviceId === id));
  for (const { productId, quantity, product } of await tracked(scope, merge(used))) {
    const services = needs.filter((need) => need.productId === productId);
    await postMovement(scope, {
      type: 'service_consumption',
      productId,
      quantity: inStockUnit(quantity, product),
      locationId,
      fromLocationId: locationId,
      usageId: referenceId,
      reference: services.map(({ name }) => name).join(', '),
      allowShortage: true,
    });
  }
}

/** Undoes `consumeProducts`, for a visit that was completed by mistake. */
export async function putBackProducts(
  scope: Scope,
  { referenceId }: Pick<Usage, 'referenceId'>,
): Promise<void> {
  await lockStock(scope);
  for (const lots of (await stillTaken(scope, 'usageId', referenceId)).values())
    await giveBack(scope, lots, { usageId: referenceId });
}

function merge(lines: readonly Line[]): Line[] {
  return Array.from(
    groupBy(lines, (line) => line.productId),
    ([productId, same]) => ({ productId, quantity: sumOf(same.map((line) => line.quantity)) }),
  );
}

type TrackedLine = Line & { product: Awaited<ReturnType<typeof findProducts>>[number] };

async function tracked(scope: Scope, lines: Line[]): Promise<TrackedLine[]> {
  if ((await stockMode(scope)) === 'disabled') return [];
  const products = await findProducts(
    scope,
    lines.map((line) => line.productId),
  );
  return lines.flatMap((line) => {
    const product = products.find(({ id }) => id === line.productId);
    return product?.stockable ? [{ ...line, product }] : [];
  });
}

type TakenLot = Lot & { productId: string; locationId: string; unitPrice: number | null };

/** By product, what a sale or a visit has taken and not given back. */
async function stillTaken(
  scope: Scope,
  column: 'saleId' | 'usageId',
  id: string,
): Promise<Map<string, TakenLot[]>> {
  const entries = await scope.db
    .selectFrom('stockMovements as movement')
    .innerJoin('stockEntries as entry', 'entry.movementId', 'movement.id')
    .leftJoin('stockBatches as batch', 'batch.id', 'entry.batchId')
    .select(['movement.productId', 'entry.locationId', 'unitPrice', 'change'])
    .select(['batchId', 'batchNumber', 'expiryDate'])
    .where(column, '=', id)
    .orderBy('movement.position')
    .orderBy('entry.position')
    .execute();
  const lots = new Map<string, TakenLot>();
  for (const { change, ...entry } of entries) {
    const key = `${entry.productId} ${entry.batchId}`;
    lots.set(key, { ...entry, quantity: tidy((lots.get(key)?.quantity ?? 0) - change) });
  }
  return groupBy(
    [...lots.values()].filter((lot) => lot.quantity > 0),
    (lot) => lot.productId,
  );
}

async function giveBack(
  scope: Scope,
  lots: TakenLot[],
  source: Pick<Posting, 'saleId' | 'transactionId' | 'usageId'>,
): Promise<void> {
  if (!lots[0]) return;
  const { productId, locationId, unitPrice } = lots[0];
  await postMovement(scope, {
    ...source,
    type: 'return',
    productId,
    quantity: sumOf(lots.map((lot) => lot.quantity)),
    unitPrice,
    locationId,
    toLocationId: locationId,
    lots,
  });
}
