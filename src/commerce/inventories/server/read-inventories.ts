import { type SelectQueryBuilder, sql } from 'kysely';
import { tidy, valueOf } from '#commerce/stock/rules/quantities.ts';
import { checkLocation } from '#commerce/stock/server/check-goods.ts';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Inventory, InventoryLine, InventoryQuery, InventorySummary } from '../schemas.ts';

export async function listInventories(
  scope: Scope,
  { locationId, status, ...query }: InventoryQuery,
): Promise<Page<InventorySummary>> {
  await checkLocation(scope, locationId);
  return paginate(
    selectInventories(scope)
      .where(matchesSearch('inventories.searchText', query.searchText))
      .where((eb) => eb.and({ locationId, status }))
      .orderBy('inventories.createdAt', query.sortOrder)
      .orderBy('inventories.id'),
    query,
  );
}

export function readSummary(scope: Scope, id: string): Promise<InventorySummary> {
  return selectInventories(scope)
    .where('inventories.id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}

export async function readInventory(scope: Scope, { id }: { id: string }): Promise<Inventory> {
  const inventory = await readSummary(scope, id);
  return { ...inventory, lines: await readLines(scope, inventory) };
}

export async function readLines(
  scope: Scope,
  { id, locationId }: InventorySummary,
  productId?: string,
): Promise<InventoryLine[]> {
  const { defaultCurrency } = await readCompany(scope);
  const rows = await scope.db
    .selectFrom('inventoryLines as line')
    .innerJoin('products', 'products.id', 'line.productId')
    .leftJoin('stockLevels as level', (join) =>
      join.onRef('level.productId', '=', 'line.productId').on('level.locationId', '=', locationId),
    )
    .select(['line.productId', 'name', 'barcode', 'unit', 'countedQuantity', 'notes'])
    .select(['isDoubtful', 'systemQuantity', 'line.unitCost', 'level.quantity'])
    .where((eb) => eb.and({ inventoryId: id, 'line.productId': productId }))
    .orderBy(alphabetical('name'))
    .orderBy('line.productId')
    .execute();
  return rows.map(({ quantity, unitCost, ...line }) => {
    const systemQuantity = line.systemQuantity ?? quantity ?? 0;
    const variance =
      line.countedQuantity === null ? null : tidy(line.countedQuantity - systemQuantity);
    const varianceValue = valueOf(variance ?? 0, unitCost, defaultCurrency);
    return { ...line, systemQuantity, variance, varianceValue };
  });
}

function selectInventories(
  scope: Scope,
): SelectQueryBuilder<Tables, 'inventories' | 'locations', InventorySummary> {
  const lines = sql`from inventory_lines where inventory_id = inventories.id`;
  return scope.db
    .selectFrom('inventories')
    .innerJoin('locations', 'locations.id', 'locationId')
    .select(['inventories.id', 'inventories.name', 'locationId', 'locations.name as locationName'])
    .select(['notes', 'includeZeroStock', 'status', 'adjustmentsApplied'])
    .select(['inventories.createdAt', 'startedAt', 'closedAt'])
    .select(sql<number>`(select count(*) ${lines})`.as('lineCount'))
    .select(sql<number>`(select count(counted_quantity) ${lines})`.as('countedCount'));
}
