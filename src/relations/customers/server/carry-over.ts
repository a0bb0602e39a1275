// Customers from another product, hundreds at a time. The caller has checked them and looked for duplicates.
import { withDefined } from '#core/collections.ts';
import { insertMany } from '#platform/database/insert-many.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { blankChanges, recordChanges } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { blankCustomer } from '../rules/blank.ts';
import type { CustomerFields } from '../schemas.ts';
import { customerSubject } from './read-customers.ts';
import { toColumns } from './save-customer.ts';

type Carried = { id: string; fields: Partial<CustomerFields>; createdAt?: string };

export async function carryOverCustomers(scope: Scope, carried: readonly Carried[]): Promise<void> {
  const now = scope.now.toISOString();
  const rows = carried.map(({ id, fields, createdAt = now }) => ({
    id,
    ...toColumns(scope, {
      ...withDefined(blankCustomer, fields),
      emailConsentAt: fields.emailConsent ? now : null,
      smsConsentAt: fields.smsConsent ? now : null,
      registeredAt: null,
      createdAt,
    }),
  }));
  await insertMany(scope.db, 'customers', rows);
  await recordChanges(
    scope,
    customerSubject,
    'created',
    carried.map(({ id, fields }) => ({
      id,
      after: { name: fields.name, source: 'import' },
      customerId: id,
    })),
  );
}

/** For customers that nothing refers to. Unlike a deletion, it keeps no name. */
export async function takeBackCustomers(scope: Scope, ids: readonly string[]): Promise<void> {
  const removed = await scope.db
    .deleteFrom('customers')
    .where(isAnyOf('id', ids))
    .returning('id')
    .execute();
  await blankChanges(scope, ids);
  await recordChanges(scope, customerSubject, 'deleted', removed);
}
