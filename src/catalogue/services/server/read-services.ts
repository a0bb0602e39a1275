import { type OrderByDirection, sql } from 'kysely';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { alphabetical, isAnyOf, matchesSearch, paginate } from '#platform/database/queries.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Service, ServiceQuery } from '../schemas.ts';
import { selectServices, type ServiceSelection, toService } from './select-services.ts';

export const serviceSubject: Subject = {
  name: 'service',
  message: 'SERVICES',
  audience: ['services.view', 'calendar.view'],
};

export async function readService(scope: Scope, { id }: { id: string }): Promise<Service> {
  return toService(
    await selectServices(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound),
  );
}

export async function listServices(scope: Scope, query: ServiceQuery): Promise<Page<Service>> {
  const { sortBy, sortOrder, categoryId } = query;
  const order = {
    name: alphabetical('name'),
    durationMinutes: 'durationMinutes',
    price: sql`coalesce(basic_price, premium_price, vip_price)`,
  } as const;
  let services = selectServices(scope).where(matchesSearch('searchText', query.searchText));
  if (categoryId) {
    await requireLive(scope, 'serviceCategories', [categoryId], 'categoryId');
    services = services.where('categoryId', '=', categoryId);
  }
  services =
    sortBy === 'category'
      ? asArranged(services, sortOrder)
      : services.orderBy(order[sortBy], sortOrder);
  const page = await paginate(services.orderBy('id'), query);
  return { ...page, data: page.data.map(toService) };
}

/** All of them, or those among `ids`, as arranged. Those with no category come last. */
export async function findServices(scope: Scope, ids?: readonly string[]): Promise<Service[]> {
  const query = asArranged(selectServices(scope), 'asc');
  return (await (ids ? query.where(isAnyOf('id', ids)) : query).execute()).map(toService);
}

function asArranged(services: ServiceSelection, direction: OrderByDirection): ServiceSelection {
  return services
    .orderBy(
      (eb) =>
        eb
          .selectFrom('serviceCategories as category')
          .select('category.sortOrder')
          .whereRef('category.id', '=', 'services.categoryId'),
      direction,
    )
    .orderBy('categoryId', direction)
    .orderBy('sortOrder', direction)
    .orderBy(alphabetical('name'), direction);
}
