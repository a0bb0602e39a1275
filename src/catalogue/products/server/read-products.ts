import type { SelectQueryBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, isAnyOf, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Unit } from '../rules/units.ts';
import type { Product, ProductQuery } from '../schemas.ts';

/** Services, resources and stock name products, so their screens need the names too. */
export const productReaders = [
  'products.view',
  'services.view',
  'resources.view',
  'vouchers.view',
  'stock.view',
] as const;
export const productSubject: Subject = {
  name: 'product',
  message: 'PRODUCTS',
  audience: productReaders,
};

type ProductRow = Omit<Product, 'content'> & {
  contentQuantity: number | null;
  contentUnit: Unit | null;
};

export async function readProduct(scope: Scope, { id }: { id: string }): Promise<Product> {
  return toProduct(
    await selectProducts(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound),
  );
}

export async function listProducts(scope: Scope, query: ProductQuery): Promise<Page<Product>> {
  const { data, totalCount } = await paginate(
    selectProducts(scope)
      .where(matchesSearch('searchText', query.searchText))
      .orderBy(query.sortBy === 'name' ? alphabetical('name') : 'price', query.sortOrder)
      .orderBy('id'),
    query,
  );
  return { data: data.map(toProduct), totalCount };
}

/** All of them, or those among `ids`. */
export async function findProducts(scope: Scope, ids?: readonly string[]): Promise<Product[]> {
  const query = selectProducts(scope).orderBy(alphabetical('name'));
  return (await (ids ? query.where(isAnyOf('id', ids)) : query).execute()).map(toProduct);
}

function selectProducts(scope: Scope): SelectQueryBuilder<Tables, 'products', ProductRow> {
  return scope.db
    .selectFrom('products')
    .select(['id', 'name', 'description', 'barcode', 'unit', 'contentQuantity', 'contentUnit'])
    .select(['price', 'vatRate', 'vatCategory', 'vatExemptionReason'])
    .select(['stockable', 'webshop', 'active'])
    .select((eb) =>
      jsonArrayFrom(
        eb
          .selectFrom('productPrices')
          .leftJoin('locations', 'locations.id', 'locationId')
          .select(['locationId', 'currency', 'productPrices.price'])
          .whereRef('productId', '=', 'products.id')
          .where('locations.archivedAt', 'is', null)
          .orderBy('position'),
      ).as('localPrices'),
    )
    .where('archivedAt', 'is', null);
}

function toProduct({ contentQuantity: quantity, contentUnit: unit, ...row }: ProductRow): Product {
  return { ...row, content: quantity && unit ? { quantity, unit } : null };
}
