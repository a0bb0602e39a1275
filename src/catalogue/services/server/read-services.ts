import type { SelectQueryBuilder } from 'kysely';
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
import { type ProcessingColumns, withProcessing } from '../rules/processing.ts';
import type { Service, ServiceQuery } from '../schemas.ts';

export const serviceSubject: Subject = {
  name: 'service',
  message: 'SERVICES',
  audience: ['services.view', 'calendar.view'],
};

type ServiceRow = Omit<Service, 'prices' | 'processing'> &
  ProcessingColumns & { basicPrice: number };

export async function readService(scope: Scope, { id }: { id: string }): Promise<Service> {
  return toService(
    await selectServices(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound),
  );
}

export async function listServices(scope: Scope, query: ServiceQuery): Promise<Page<Service>> {
  const order = {
    name: alphabetical('name'),
    durationMinutes: 'durationMinutes',
    price: 'basicPrice',
  } as const;
  const page = await paginate(
    selectServices(scope)
      .where(matchesSearch('searchText', query.searchText))
      .orderBy(order[query.sortBy], query.sortOrder)
      .orderBy('id'),
    query,
  );
  return { ...page, data: page.data.map(toService) };
}

/** All of them, or those among `ids`. */
export async function findServices(scope: Scope, ids?: readonly string[]): Promise<Service[]> {
  const query = selectServices(scope).orderBy('sortOrder').orderBy(alphabetical('name'));
  return (await (ids ? query.where(isAnyOf('id', ids)) : query).execute()).map(toService);
}

function selectServices(scope: Scope): SelectQueryBuilder<Tables, 'services', ServiceRow> {
  return scope.db
    .selectFrom('services')
    .select(['id', 'name', 'basicPrice', 'vatRate', 'active', 'bookable', 'durationMinutes'])
    .select([
      'bufferBeforeMinutes',
      'bufferAfterMinutes',
      'processingStartsAfterMinutes',
      'processingMinutes',
    ])
    .select((eb) => [
      arrayFrom(
        eb
          .selectFrom('serviceLocations')
          .innerJoin('locations', 'locations.id', 'locationId')
          .select('locationId as value')
          .whereRef('serviceId', '=', 'services.id')
          .where('locations.archivedAt', 'is', null)
          .orderBy('locationId'),
      ).as('locationIds'),
      arrayFrom(
        eb
          .selectFrom('serviceEmployees')
          .innerJoin('employees', 'employees.id', 'employeeId')
          .select('employeeId as value')
          .whereRef('serviceId', '=', 'services.id')
          .where('employees.archivedAt', 'is', null)
          .orderBy('employeeId'),
      ).as('employeeIds'),
    ])
    .where('archivedAt', 'is', null);
}

function toService({ basicPrice, ...row }: ServiceRow): Service {
  return { ...withProcessing(row), prices: { basic: basicPrice } };
}
