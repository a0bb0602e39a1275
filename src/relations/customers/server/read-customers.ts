import type { SelectQueryBuilder } from 'kysely';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { searchWords } from '../rules/search.ts';
import type { Customer, CustomerOption, CustomerQuery } from '../schemas.ts';

export const customerSubject: Subject = {
  name: 'customer',
  message: 'CUSTOMERS',
  audience: ['customers.view', 'calendar.view'],
};

const mostOptions = 8;

export function readCustomer(scope: Scope, { id }: { id: string }): Promise<Customer> {
  return selectCustomers(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

export function listCustomers(scope: Scope, query: CustomerQuery): Promise<Page<Customer>> {
  const order = query.sortBy === 'createdAt' ? query.sortBy : alphabetical(query.sortBy);
  return paginate(
    searchCustomers(scope, query.searchText).orderBy(order, query.sortOrder).orderBy('id'),
    query,
  );
}

export function customerOptions(scope: Scope, searchText: string): Promise<CustomerOption[]> {
  return searchCustomers(scope, searchText)
    .orderBy(alphabetical('name'))
    .orderBy('id')
    .limit(mostOptions)
    .execute();
}

export function selectCustomers(scope: Scope): SelectQueryBuilder<Tables, 'customers', Customer> {
  return scope.db
    .selectFrom('customers')
    .select(['id', 'name', 'email', 'phone', 'dateOfBirth', 'status', 'notes', 'createdAt'])
    .where('archivedAt', 'is', null);
}

function searchCustomers(
  scope: Scope,
  searchText: string,
): SelectQueryBuilder<Tables, 'customers', Customer> {
  return selectCustomers(scope).where(matchesSearch('searchText', searchWords(searchText)));
}
