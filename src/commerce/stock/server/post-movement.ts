import type { Insertable } from 'kysely';
import { unique } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import type { Tables } from '#platform/database/database.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { sparesExpired } from '../rules/movement-types.ts';
import { inOrderOfUse, type Lot, noBatch, pickLots } from '../rules/pick-lots.ts';
import { sumOf, tidy } from '../rules/quantities.ts';
import { type Entry, putOn, readShelf, type Shelf, type ShelfKey, takeOff } from './shelf.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    /** The quantity or the settings of a product at a location have changed. */
    'stock.changed': ShelfKey;
  }
}

export const stockSubject: Subject = { name: 'stock', message: 'STOCK', audience: 'stock.view' };

export type Posting = Omit<
  Insertable<Tables['stockMovements']>,
  'unit' | 'shortage' | 'createdAt' | 'unitPrice'
> & {
  /** The net cost of one unit that comes in. What leaves goes at the average cost. */
  unitPrice?: number | null;
  /** Names the batch that goods join, or the only one that they may be taken from. */
  batchNumber?: string | null;
  expiryDate?: string | null;
  /** For goods that come back: the batches that they left. */
  lots?: Lot[];
  /** Takes what there is and records the rest as a shortage, in place of refusing. */
  allowShortage?: boolean;
};

/** The one writer of the ledger and of the quantities that follow from it. Call `lockStock` first. */
export async function postMovement(scope: Scope, posting: Posting): Promise<string> {
  const { batchNumber = null, expiryDate = null, lots: given, allowShortage, ...row } = posting;
  const { productId, fromLocationId, toLocationId } = row;
  const shelf = await readShelf(scope, { productId, locationId: fromLocationId ?? row.locationId });
  const lots = fromLocationId
    ? lotsToTake(shelf, posting)
    : (given ?? [{ ...noBatch, batchNumber, expiryDate, quantity: row.quantity }]);
  const quantity = sumOf(lots.map((lot) => lot.quantity));
  const shortage = tidy(row.quantity - quantity);
  if (shortage > 0 && !allowShortage)
    throw new AppError('INSUFFICIENT_STOCK', { productId, name: shelf.name, available: quantity });

  const unitPrice = fromLocationId ? shelf.unitCost : (row.unitPrice ?? shelf.unitCost);
  const entries: Entry[] = fromLocationId ? await takeOff(scope, shelf, lots) : [];
  if (toLocationId) {
    const target = fromLocationId
      ? await readShelf(scope, { productId, locationId: toLocationId })
      : shelf;
    entries.push(...(await putOn(scope, target, lots, unitPrice)));
  }

  const { id } = await scope.db
    .insertInto('stockMovements')
    .values({
      ...row,
      quantity,
      shortage,
      unitPrice,
      unit: shelf.unit,
      employeeId: scope.actor.kind === 'employee' ? scope.actor.id : null,
      searchText: searchTextOf(
        shelf.name,
        row.supplierName,
        row.reference,
        row.purchaseOrderNumber,
        row.deliveryNoteNumber,
        row.invoiceNumber,
        row.notes,
        ...lots.map((lot) => lot.batchNumber),
      ),
      createdAt: scope.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (entries.length > 0)
    await scope.db
      .insertInto('stockEntries')
      .values(entries.map((entry, position) => ({ ...entry, position, movementId: id })))
      .execute();

  const after = { type: row.type, productId, quantity, fromLocationId, toLocationId };
  await recordChange(scope, stockSubject, { verb: 'created', id, after });
  for (const locationId of unique([fromLocationId, toLocationId]))
    if (locationId) await runHook(scope, 'stock.changed', { productId, locationId });
  return id;
}

function lotsToTake(shelf: Shelf, { type, quantity, batchNumber, expiryDate }: Posting): Lot[] {
  const named = shelf.lots.filter(
    (lot) =>
      (!batchNumber || lot.batchNumber === batchNumber) &&
      (!expiryDate || lot.expiryDate === expiryDate),
  );
  return pickLots(inOrderOfUse(named, sparesExpired(type) ? shelf.today : undefined), quantity);
}
