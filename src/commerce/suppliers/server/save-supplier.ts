import { type Done, done } from '#core/schemas.ts';
import { phoneIn, readCompany } from '#organisation/company/server/read-company.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { NewSupplier, Supplier, SupplierChanges } from '../schemas.ts';
import { readSupplier } from './read-suppliers.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'supplier.deleting': { supplierId: string };
  }
}

const supplierSubject: Subject = { name: 'supplier', message: 'SUPPLIERS', audience: 'stock.view' };

export async function createSupplier(scope: Scope, input: NewSupplier): Promise<Supplier> {
  const company = await readCompany(scope);
  const { id } = await scope.db
    .insertInto('suppliers')
    .values({
      ...input,
      currency: input.currency ?? company.defaultCurrency,
      phone: phoneIn(input.country ?? company.country, input.phone),
      searchText: searchTextFor(input),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const after = await readSupplier(scope, { id });
  await recordChange(scope, supplierSubject, { verb: 'created', id, after });
  return after;
}

export async function updateSupplier(scope: Scope, changes: SupplierChanges): Promise<Supplier> {
  const { id, expected, ...fields } = changes;
  const before = await lockSupplier(scope, id);
  refuseStale(before, expected);
  const next = { ...before, ...fields };
  await scope.db
    .updateTable('suppliers')
    .set({
      ...fields,
      phone: phoneIn(next.country ?? (await readCompany(scope)).country, fields.phone),
      searchText: searchTextFor(next),
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute();
  const after = await readSupplier(scope, { id });
  await recordChange(scope, supplierSubject, { verb: 'updated', id, before, after });
  return after;
}

/** For good. Movements, orders and deliveries keep a copy of the name. */
export async function deleteSupplier(scope: Scope, { id }: { id: string }): Promise<Done> {
  const before = await lockSupplier(scope, id);
  await runHook(scope, 'supplier.deleting', { supplierId: id });
  await scope.db.deleteFrom('suppliers').where('id', '=', id).execute();
  await recordChange(scope, supplierSubject, { verb: 'deleted', id, before });
  return done;
}

async function lockSupplier(scope: Scope, id: string): Promise<Supplier> {
  await scope.db.selectFrom('suppliers').select('id').where('id', '=', id).forUpdate().execute();
  return readSupplier(scope, { id });
}

function searchTextFor({ name, contactPerson, email, city, taxNumber }: NewSupplier): string {
  return searchTextOf(name, contactPerson, email, city, taxNumber);
}
