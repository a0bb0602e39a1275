import type { Product } from '#catalogue/products/schemas.ts';
import { readProduct } from '#catalogue/products/server/read-products.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { takesFractions } from '../rules/quantities.ts';
import { readShelf, type ShelfKey } from './shelf.ts';

export async function requireTracked(scope: Scope, id: string, field: string): Promise<Product> {
  await requireLive(scope, 'products', [id], field);
  const product = await readProduct(scope, { id });
  if (!product.stockable) throw new AppError('STOCK_NOT_TRACKED', { name: product.name });
  return product;
}

export function checkQuantity(product: Product, quantity: number, field: string): void {
  if (!Number.isInteger(quantity) && !takesFractions(product))
    throw invalidField(field, 'wholeNumber');
}

/** For goods that arrive without a batch number. */
export async function refuseIfBatched(scope: Scope, key: ShelfKey, field: string): Promise<void> {
  if ((await readShelf(scope, key)).batchTracking) throw invalidField(field, 'batchRequired');
}

/** For a list's optional filter. */
export function checkLocation(scope: Scope, id: string | null | undefined): Promise<void> {
  return requireLive(scope, 'locations', id ? [id] : [], 'locationId');
}
