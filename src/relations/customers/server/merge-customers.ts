import { invalidField } from '#core/errors.ts';
import { archive, lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { mergeFields } from '../rules/merge.ts';
import type { Customer, Merge } from '../schemas.ts';
import { addComment } from './comments.ts';
import { customerSubject, readCustomer } from './read-customers.ts';
import { storeCustomer } from './save-customer.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    /** Every area that refers to customers moves its rows. A test finds any that are left. */
    'customer.merging': { fromId: string; toId: string };
  }
}

export async function mergeCustomers(
  scope: StaffScope,
  { id, duplicateId }: Merge,
): Promise<Customer> {
  if (id === duplicateId) throw invalidField('duplicateId', 'sameRecord');
  for (const each of [id, duplicateId].toSorted()) await lockRow(scope, 'customers', each);
  const kept = await readCustomer(scope, { id });
  const duplicate = await readCustomer(scope, { id: duplicateId });

  for (const table of ['customerComments', 'customerRatings'] as const) {
    await scope.db
      .updateTable(table)
      .set({ customerId: id })
      .where('customerId', '=', duplicateId)
      .execute();
  }
  await runHook(scope, 'customer.merging', { fromId: duplicateId, toId: id });
  await scope.db
    .updateTable('customers')
    .set({ mergedIntoId: id })
    .where((eb) => eb('id', '=', duplicateId).or('mergedIntoId', '=', duplicateId))
    .execute();
  await archive(scope, 'customers', duplicateId);
  await recordChange(scope, customerSubject, {
    verb: 'deleted',
    id: duplicateId,
    before: duplicate,
    after: { mergedIntoId: id },
    customerId: duplicateId,
  });
  const merged = mergeFields(kept, duplicate);
  const spare = [duplicate.phone, duplicate.email].filter(
    (contact) => contact && contact !== merged.phone && contact !== merged.email,
  );
  if (spare.length > 0)
    await addComment(scope, { id, private: true, text: [duplicate.name, ...spare].join(' · ') });
  return storeCustomer(scope, kept, merged, 'merged');
}
