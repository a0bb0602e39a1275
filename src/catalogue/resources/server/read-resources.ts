import type { SelectQueryBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import type { Tables } from '#platform/database/database.ts';
import {
  alphabetical,
  arrayFrom,
  isAnyOf,
  matchesSearch,
  paginate,
} from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { quantityTaken } from '../rules/quantities.ts';
import type { Resource, ResourceQuery } from '../schemas.ts';

/** Every screen that names resources. */
export const resourceReaders = [
  'resources.view',
  'services.view',
  'events.view',
  'employees.view',
  'calendar.view',
] as const;
export const resourceSubject: Subject = {
  name: 'resource',
  message: 'RESOURCES',
  audience: resourceReaders,
};

type ResourceRow = Omit<Resource, 'inStock'>;

export async function readResource(scope: Scope, { id }: { id: string }): Promise<Resource> {
  return withStock(
    await selectResources(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound),
  );
}

export async function listResources(scope: Scope, query: ResourceQuery): Promise<Page<Resource>> {
  const { sortBy, sortOrder, searchText } = query;
  const { data, totalCount } = await paginate(
    selectResources(scope)
      .where(matchesSearch('searchText', searchText))
      .orderBy(sortBy === 'name' ? alphabetical('name') : sortBy, sortOrder)
      .orderBy('id'),
    query,
  );
  return { data: data.map(withStock), totalCount };
}

/** All of them, or those named. */
export async function findResources(scope: Scope, ids?: readonly string[]): Promise<Resource[]> {
  const all = selectResources(scope).orderBy(alphabetical('name'));
  return (await (ids ? all.where(isAnyOf('id', ids)) : all).execute()).map(withStock);
}

/** How many of each active resource bookings can take at a location. One that is missing has none. */
export async function usableResources(
  scope: Scope,
  locationId: string,
): Promise<Map<string, number>> {
  const rows = await scope.db
    .selectFrom('resourceLocations')
    .innerJoin('resources', 'resources.id', 'resourceId')
    .select(['resourceId', 'quantity'])
    .where('locationId', '=', locationId)
    .where('active', '=', true)
    .where('archivedAt', 'is', null)
    .execute();
  return new Map(rows.map(({ resourceId, quantity }) => [resourceId, quantity]));
}

function selectResources(scope: Scope): SelectQueryBuilder<Tables, 'resources', ResourceRow> {
  return scope.db
    .selectFrom('resources')
    .select(['id', 'name', 'unit', 'totalQuantity', 'inRepair', 'active'])
    .select((eb) => [
      jsonArrayFrom(
        eb
          .selectFrom('resourceLocations')
          .innerJoin('locations', 'locations.id', 'locationId')
          .select(['locationId', 'quantity'])
          .whereRef('resourceId', '=', 'resources.id')
          .where('locations.archivedAt', 'is', null)
          .orderBy('locationId'),
      ).as('inUse'),
      arrayFrom(
        eb
          .selectFrom('resourceEmployees')
          .innerJoin('employees', 'employees.id', 'employeeId')
          .select('employeeId as value')
          .whereRef('resourceId', '=', 'resources.id')
          .where('employees.archivedAt', 'is', null)
          .orderBy('employeeId'),
      ).as('employeeIds'),
      arrayFrom(
        eb
          .selectFrom('resourceProducts')
          .innerJoin('products', 'products.id', 'productId')
          .select('productId as value')
          .whereRef('resourceId', '=', 'resources.id')
          .where('products.archivedAt', 'is', null)
          .orderBy('productId'),
      ).as('productIds'),
    ])
    .where('archivedAt', 'is', null);
}

function withStock(row: ResourceRow): Resource {
  return { ...row, inStock: row.totalQuantity - quantityTaken(row) };
}
