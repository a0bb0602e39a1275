import { type SelectQueryBuilder, sql } from 'kysely';
import { readProduct } from '#catalogue/products/server/read-products.ts';
import { stepOf, sum } from '#core/arithmetic.ts';
import { pickKeys } from '#core/collections.ts';
import type { Page } from '#core/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { allLocations } from '#organisation/locations/server/read-locations.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { labelOf, type StockLabel } from '../rules/quantities.ts';
import type { Level, LevelQuery, Overview, ProductStock, Settings } from '../schemas.ts';
import { checkLocation } from './check-goods.ts';

type LevelRow = Level & { searchText: string };

const noSettings: Settings = {
  minQuantity: null,
  maxQuantity: null,
  reorderPoint: null,
  reorderQuantity: null,
  leadTimeDays: null,
  preferredSupplierId: null,
  batchTracking: false,
  autoReorder: false,
};

export async function listLevels(scope: Scope, query: LevelQuery): Promise<Page<Level>> {
  await checkLocation(scope, query.locationId);
  const { label, sortBy, sortOrder } = query;
  const { defaultCurrency } = await readCompany(scope);
  return paginate(
    selectLevels(scope, defaultCurrency, query.locationId)
      .where(matchesSearch('searchText', query.searchText))
      .where((eb) => eb.and(label ? { label } : {}))
      .orderBy(sortBy === 'name' ? alphabetical('name') : sortBy, sortOrder)
      .orderBy('id'),
    query,
  );
}

export async function allLevels(
  scope: Scope,
  { locationId }: { locationId?: string },
): Promise<Level[]> {
  await checkLocation(scope, locationId);
  return selectLevels(scope, (await readCompany(scope)).defaultCurrency, locationId).execute();
}

export async function readOverview(
  scope: Scope,
  place: { locationId?: string },
): Promise<Overview> {
  const rows = await allLevels(scope, place);
  const count = (label: StockLabel): number => rows.filter((row) => row.label === label).length;
  return {
    value: sum(rows.map(({ value }) => value)),
    counts: {
      in_stock: count('in_stock'),
      low: count('low'),
      out: count('out'),
      not_tracked: count('not_tracked'),
    },
  };
}

/** Across locations, a product is low if it is low or out at one of those that keep it. */
function selectLevels(
  scope: Scope,
  currency: string,
  locationId?: string,
): SelectQueryBuilder<Tables & { level: LevelRow }, 'level', Level> {
  const step = stepOf(currency);
  const levels = sql<LevelRow>`(
    select products.id, products.name, unit, products.search_text,
      coalesce(sum(quantity), 0) as quantity,
      coalesce(sum(round(quantity * unit_cost / ${step}) * ${step}) filter (where stockable), 0) as value,
      case
        when not stockable then 'not_tracked'
        when coalesce(sum(quantity), 0) = 0 then 'out'
        when bool_or(quantity <= coalesce(min_quantity, 0)) then 'low'
        else 'in_stock'
      end as label,
      coalesce(json_agg(json_build_object(
        'locationId', location_id, 'quantity', quantity,
        'minQuantity', min_quantity, 'maxQuantity', max_quantity
      ) order by locations.created_at, location_id) filter (where location_id is not null), '[]') as in_stock
    from products
    left join (stock_levels join locations on locations.id = location_id and locations.archived_at is null)
      on product_id = products.id and location_id = coalesce(${locationId ?? null}, location_id)
    where products.archived_at is null
    group by products.company_id, products.id)`;
  return scope.db
    .selectFrom(levels.as('level'))
    .select(['id', 'name', 'unit', 'quantity', 'value', 'label', 'inStock']);
}

export async function readProductStock(
  scope: Scope,
  { id }: { id: string },
): Promise<ProductStock> {
  const { name, unit, stockable } = await readProduct(scope, { id });
  const levels = await scope.db
    .selectFrom('stockLevels')
    .selectAll()
    .where('productId', '=', id)
    .execute();
  const batches = await scope.db
    .selectFrom('stockBatches')
    .selectAll()
    .where('productId', '=', id)
    .where('quantity', '>', 0)
    .orderBy('expiryDate')
    .orderBy('batchNumber')
    .execute();
  const locations = (await allLocations(scope)).map((location) => {
    const { id: locationId } = location;
    const level = levels.find((row) => row.locationId === locationId);
    const { quantity = 0, unitCost = null } = level ?? {};
    const settings = { ...noSettings, ...(level && pickKeys(level, Object.keys(noSettings))) };
    return {
      locationId,
      name: location.name,
      quantity,
      unitCost,
      label: labelOf({ stockable, quantity, minQuantity: settings.minQuantity }),
      settings,
      batches: batches.filter((batch) => batch.locationId === locationId),
    };
  });
  return { id, name, unit, stockable, locations };
}
