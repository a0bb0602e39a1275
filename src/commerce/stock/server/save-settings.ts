import { isPiece } from '#catalogue/products/rules/units.ts';
import { requireSupplier } from '#commerce/suppliers/server/read-suppliers.ts';
import { withDefined } from '#core/collections.ts';
import { invalidField, unknownReference } from '#core/errors.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { ProductStock, Settings, SettingsChanges } from '../schemas.ts';
import { checkLocation, requireTracked } from './check-goods.ts';
import { stockSubject } from './post-movement.ts';
import { readProductStock } from './read-levels.ts';
import { enterStock } from './stock-mode.ts';

/** A product's limits and reordering at one location. */
export async function saveSettings(scope: Scope, changes: SettingsChanges): Promise<ProductStock> {
  const { id, locationId, expected, ...fields } = changes;
  const { unit } = await requireTracked(scope, id, 'id');
  await checkLocation(scope, locationId);
  if (fields.preferredSupplierId)
    await requireSupplier(scope, fields.preferredSupplierId, 'preferredSupplierId');
  await enterStock(scope);
  const { locations } = await readProductStock(scope, { id });
  const before = locations.find((location) => location.locationId === locationId)?.settings;
  if (!before) throw unknownReference('locationId');
  refuseStale(before, expected);

  const after = withDefined<Settings>(before, fields);
  if (after.maxQuantity !== null && after.maxQuantity <= (after.minQuantity ?? 0))
    throw invalidField('maxQuantity', 'aboveMinimum');
  if (isPiece(unit) && !Number.isInteger(after.reorderQuantity ?? 0))
    throw invalidField('reorderQuantity', 'wholeNumber');
  // Only what is being changed is demanded: a deleted supplier must not block a new minimum.
  for (const field of ['reorderPoint', 'reorderQuantity', 'preferredSupplierId'] as const)
    if (
      after.autoReorder &&
      after[field] === null &&
      (!before.autoReorder || before[field] !== null)
    )
      throw invalidField(field, 'required');

  await scope.db
    .insertInto('stockLevels')
    .values({ ...after, productId: id, locationId })
    .onConflict((conflict) =>
      conflict.columns(['companyId', 'productId', 'locationId']).doUpdateSet(after),
    )
    .execute();
  await recordChange(scope, stockSubject, { verb: 'configured', id, before, after });
  await runHook(scope, 'stock.changed', { productId: id, locationId });
  return readProductStock(scope, { id });
}
