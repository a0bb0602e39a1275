import type { SelectQueryBuilder } from 'kysely';
import { notFound, unknownReference } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Supplier, SupplierQuery } from '../schemas.ts';

export function readSupplier(scope: Scope, { id }: { id: string }): Promise<Supplier> {
  return selectSuppliers(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

/** The supplier that a field names. It cannot be deleted until the transaction ends. */
export function requireSupplier(scope: Scope, id: string, field: string): Promise<Supplier> {
  return selectSuppliers(scope)
    .where('id', '=', id)
    .forKeyShare()
    .executeTakeFirstOrThrow(() => unknownReference(field));
}

export function listSuppliers(scope: Scope, query: SupplierQuery): Promise<Page<Supplier>> {
  return paginate(
    selectSuppliers(scope)
      .where(matchesSearch('searchText', query.searchText))
      .orderBy(query.sortBy === 'name' ? alphabetical('name') : 'rating', (order) =>
        order[query.sortOrder]().nullsLast(),
      )
      .orderBy('id'),
    query,
  );
}

export function allSuppliers(scope: Scope): Promise<Supplier[]> {
  return selectSuppliers(scope).orderBy(alphabetical('name')).execute();
}

function selectSuppliers(scope: Scope): SelectQueryBuilder<Tables, 'suppliers', Supplier> {
  return scope.db
    .selectFrom('suppliers')
    .select(['id', 'name', 'contactPerson', 'email', 'phone', 'address', 'city', 'country', 'zip'])
    .select(['taxNumber', 'bankAccount', 'paymentTerms', 'currency', 'rating', 'notes', 'active']);
}
