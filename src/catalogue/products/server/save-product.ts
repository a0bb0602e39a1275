import { checkMarkets } from '#catalogue/pricing/server/check-markets.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { checkVat } from '#core/vat.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import { alphabetical, brokenConstraint, searchTextOf } from '#platform/database/queries.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { archive, lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { usageUnit } from '../rules/units.ts';
import type { NewProduct, Product, ProductChanges } from '../schemas.ts';
import { productSubject, readProduct } from './read-products.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'product.unitChanging': { productId: string };
    'product.deleting': { productId: string };
    /** It was switched on or off, for sale or for stock, or deleted. */
    'product.switched': { productId: string };
  }
}

export async function createProduct(scope: Scope, input: NewProduct): Promise<Product> {
  const { content, localPrices, ...columns } = input;
  const vatRate = input.vatRate ?? (await readCompany(scope)).baseVat;
  checkVat({ ...input, vatRate });
  const { id } = await scope.db
    .insertInto('products')
    .values({
      ...columns,
      description: cleanRichText(columns.description),
      vatRate,
      contentQuantity: content?.quantity,
      contentUnit: content?.unit,
      searchText: searchTextOf(input.name, input.barcode),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainBarcode);
  await saveLocalPrices(scope, id, localPrices);

  const after = await readProduct(scope, { id });
  await recordChange(scope, productSubject, { verb: 'created', id, after });
  return after;
}

export async function updateProduct(scope: Scope, changes: ProductChanges): Promise<Product> {
  await lockRow(scope, 'products', changes.id);
  const before = await readProduct(scope, changes);
  const { id, expected, content = before.content, localPrices, ...columns } = changes;
  refuseStale(before, expected);
  const next = { ...before, ...columns, content };
  checkVat(next);
  if (usageUnit(next) !== usageUnit(before)) await refuseWhileMeasured(scope, id);
  if (next.unit !== before.unit) await runHook(scope, 'product.unitChanging', { productId: id });

  await scope.db
    .updateTable('products')
    .set({
      ...columns,
      description: cleanRichText(columns.description),
      contentQuantity: content?.quantity ?? null,
      contentUnit: content?.unit ?? null,
      searchText: searchTextOf(next.name, next.barcode),
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute()
    .catch(explainBarcode);
  await saveLocalPrices(scope, id, localPrices);

  const after = await readProduct(scope, { id });
  await recordChange(scope, productSubject, { verb: 'updated', id, before, after });
  if (after.active !== before.active || after.stockable !== before.stockable)
    await runHook(scope, 'product.switched', { productId: id });
  return after;
}

export async function deleteProduct(scope: Scope, { id }: { id: string }): Promise<Done> {
  await lockRow(scope, 'products', id);
  const before = await readProduct(scope, { id });
  await runHook(scope, 'product.deleting', { productId: id });
  await archive(scope, 'products', id);
  await recordChange(scope, productSubject, { verb: 'deleted', id, before });
  await runHook(scope, 'product.switched', { productId: id });
  return done;
}

async function saveLocalPrices(
  scope: Scope,
  productId: string,
  localPrices: NewProduct['localPrices'],
): Promise<void> {
  await replaceRows(scope, await checkMarkets(scope, localPrices), {
    remove: scope.db.deleteFrom('productPrices').where('productId', '=', productId),
    insert: (rows) =>
      scope.db.insertInto('productPrices').values(rows.map((row) => ({ ...row, productId }))),
  });
}

/** A service's 30 ml must not silently become 30 bottles. */
async function refuseWhileMeasured(scope: Scope, productId: string): Promise<void> {
  const services = await scope.db
    .selectFrom('serviceProducts')
    .innerJoin('services', 'services.id', 'serviceId')
    .select('name')
    .where('productId', '=', productId)
    .where('archivedAt', 'is', null)
    .orderBy(alphabetical('name'))
    .execute();
  if (services.length > 0)
    throw new AppError('PRODUCT_UNIT_IN_USE', {
      names: services.map(({ name }) => name).join(', '),
    });
}

function explainBarcode(error: unknown): never {
  throw brokenConstraint(error) === 'products_barcode'
    ? invalidField('barcode', 'barcodeInUse')
    : error;
}
