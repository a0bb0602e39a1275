import { type Expression, sql, type SqlBool } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { addDays, epochMinute, instantOf } from '#core/time/dates.ts';
import { formatInZone, wallToMinute } from '#core/time/zones.ts';
import { allLocations } from '#organisation/locations/server/read-locations.ts';
import { matchesSearch, paginate } from '#platform/database/queries.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Movement, MovementQuery } from '../schemas.ts';
import { checkLocation } from './check-goods.ts';

export async function readMovement(scope: Scope, { id }: { id: string }): Promise<Movement> {
  const first = { page: 1, rowsPerPage: 2, sortOrder: 'asc' } as const;
  const [movement] = (await findMovements(scope, [sql`movement.id = ${id}`], first)).data;
  if (!movement) throw notFound();
  return movement;
}

export async function listMovements(scope: Scope, query: MovementQuery): Promise<Page<Movement>> {
  const { locationId, productId, type, from, to } = query;
  await checkLocation(scope, locationId);
  await requireLive(scope, 'products', productId ? [productId] : [], 'productId');
  // Across locations, days are those of the first.
  const place = (await allLocations(scope)).find(({ id }) => id === (locationId ?? id));
  const midnight = (date: string): string =>
    instantOf(wallToMinute(place?.timeZone ?? 'UTC', date, '00:00'));

  const tests = [matchesSearch('movement.searchText', query.searchText)];
  if (locationId) tests.push(sql`${locationId} in (movement.location_id, movement.to_location_id)`);
  if (productId) tests.push(sql`movement.product_id = ${productId}`);
  if (type) tests.push(sql`movement.type = ${type}`);
  if (from) tests.push(sql`movement.created_at >= ${midnight(from)}`);
  if (to) tests.push(sql`movement.created_at < ${midnight(addDays(to, 1))}`);
  return findMovements(scope, tests, query);
}

async function findMovements(
  scope: Scope,
  tests: Array<Expression<SqlBool>>,
  paging: Pick<MovementQuery, 'page' | 'rowsPerPage' | 'sortOrder'>,
): Promise<Page<Movement>> {
  const query = scope.db
    .selectFrom('stockMovements as movement')
    .innerJoin('products', 'products.id', 'movement.productId')
    .innerJoin('locations as place', 'place.id', 'movement.locationId')
    .leftJoin('locations as target', 'target.id', 'movement.toLocationId')
    .leftJoin('employees', 'employees.id', 'movement.employeeId')
    .selectAll('movement')
    .select(['products.name as productName', 'place.name as locationName', 'place.timeZone'])
    .select(['target.name as toLocationName', 'employees.name as employeeName'])
    .select((eb) =>
      jsonArrayFrom(
        eb
          .selectFrom('stockEntries as entry')
          .innerJoin('stockBatches as batch', 'batch.id', 'entry.batchId')
          .select(['batchNumber', 'expiryDate', sql<number>`abs(entry.change)`.as('quantity')])
          .whereRef('entry.movementId', '=', 'movement.id')
          .whereRef('entry.locationId', '=', 'movement.locationId')
          .orderBy('entry.position'),
      ).as('batches'),
    )
    .where((eb) => eb.and(tests))
    .orderBy('movement.createdAt', paging.sortOrder)
    .orderBy('movement.position', paging.sortOrder);
  const { data, totalCount } = await paginate(query, paging);
  return {
    totalCount,
    data: data.map(({ timeZone, createdAt, ...row }) => ({
      ...row,
      createdAt: formatInZone(timeZone, epochMinute(createdAt)),
    })),
  };
}
