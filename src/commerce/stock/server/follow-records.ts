import { AppError } from '#core/errors.ts';
import { alphabetical } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { lockStock, stockMode } from './stock-mode.ts';

/** Twelve bottles must not silently become twelve litres. */
export async function refuseWhileHeld(
  scope: Scope,
  { productId }: { productId: string },
): Promise<void> {
  if (await isHeld(scope, productId))
    throw new AppError('PRODUCT_UNIT_IN_USE', { reason: 'stock' });
  // The cost of the old unit says nothing about the new one.
  await scope.db
    .updateTable('stockLevels')
    .set({ unitCost: null })
    .where('productId', '=', productId)
    .execute();
}

export async function refuseWhileStocked(
  scope: Scope,
  { locationId }: { locationId: string },
): Promise<void> {
  if ((await stockMode(scope)) === 'disabled') return;
  await lockStock(scope);
  const products = await scope.db
    .selectFrom('stockLevels')
    .innerJoin('products', 'products.id', 'productId')
    .select('name')
    .where('locationId', '=', locationId)
    .where('quantity', '>', 0)
    .where('stockable', '=', true)
    .where('archivedAt', 'is', null)
    .orderBy(alphabetical('name'))
    .limit(10)
    .execute();
  if (products.length > 0)
    throw new AppError('LOCATION_HAS_STOCK', {
      names: products.map(({ name }) => name).join(', '),
    });
}

/** Its value would leave the stock with no write-off. */
export async function refuseWhileInStock(
  scope: Scope,
  { productId }: { productId: string },
): Promise<void> {
  if ((await stockMode(scope)) !== 'disabled' && (await isHeld(scope, productId)))
    throw new AppError('PRODUCT_HAS_STOCK');
}

async function isHeld(scope: Scope, productId: string): Promise<boolean> {
  await lockStock(scope);
  const held = await scope.db
    .selectFrom('stockLevels')
    .select('locationId')
    .where('productId', '=', productId)
    .where('quantity', '>', 0)
    .executeTakeFirst();
  return held !== undefined;
}
