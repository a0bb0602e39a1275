import { requireSupplier } from '#commerce/suppliers/server/read-suppliers.ts';
import { invalidField } from '#core/errors.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import {
  concernsQuality,
  directions,
  involvesSupplier,
  isFaulty,
} from '../rules/movement-types.ts';
import type { Movement, NewMovement } from '../schemas.ts';
import { checkQuantity, refuseIfBatched, requireTracked } from './check-goods.ts';
import { postMovement } from './post-movement.ts';
import { readMovement } from './read-movements.ts';
import { enterStock } from './stock-mode.ts';

/** A movement entered by hand. */
export async function recordMovement(scope: Scope, input: NewMovement): Promise<Movement> {
  const { type, productId, supplierId, toLocationId } = input;
  const locationId = checkDirection(input);
  for (const field of ['fromLocationId', 'toLocationId'] as const)
    if (input[field]) await requireLive(scope, 'locations', [input[field]], field);
  checkQuantity(await requireTracked(scope, productId, 'productId'), input.quantity, 'quantity');
  const supplier = supplierId ? await requireSupplier(scope, supplierId, 'supplierId') : null;
  const mode = await enterStock(scope, concernsQuality(type) ? 'advanced' : undefined);

  const isTrade = mode === 'advanced' && involvesSupplier(type);
  if (isTrade && !supplier) throw invalidField('supplierId', 'required');
  const documentationRequired = isTrade || (input.documentationRequired ?? false);
  const { reference, purchaseOrderNumber, deliveryNoteNumber, invoiceNumber } = input;
  if (
    documentationRequired &&
    !(reference || purchaseOrderNumber || deliveryNoteNumber || invoiceNumber)
  )
    throw invalidField(isTrade ? 'deliveryNoteNumber' : 'reference', 'documentRequired');
  if (type === 'quality_control' && !input.qualityGrade)
    throw invalidField('qualityGrade', 'required');
  if ((concernsQuality(type) || isFaulty(input.qualityGrade)) && !input.defectReason)
    throw invalidField('defectReason', 'required');
  if (mode === 'advanced' && directions[type] === 'in' && toLocationId && !input.batchNumber)
    await refuseIfBatched(scope, { productId, locationId: toLocationId }, 'batchNumber');

  const id = await postMovement(scope, {
    ...input,
    locationId,
    supplierName: supplier?.name,
    documentationRequired,
  });
  return readMovement(scope, { id });
}

/** Returns the location at which the movement begins. */
function checkDirection({ type, fromLocationId: from, toLocationId: to }: NewMovement): string {
  const direction = directions[type] === 'either' ? (from ? 'out' : 'in') : directions[type];
  const start = direction === 'in' ? to : from;
  if (!start)
    throw invalidField(direction === 'in' ? 'toLocationId' : 'fromLocationId', 'required');
  if (direction === 'in' && from) throw invalidField('fromLocationId', 'notForMovement');
  if (direction === 'out' && to) throw invalidField('toLocationId', 'notForMovement');
  if (direction === 'both' && !to) throw invalidField('toLocationId', 'required');
  if (from === to) throw invalidField('toLocationId', 'sameRecord');
  return start;
}
