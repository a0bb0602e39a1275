import { type Done, done } from '#core/schemas.ts';
import { archive, lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { customerSubject, readCustomer } from './read-customers.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'customer.deleting': { customerId: string };
  }
}

export async function deleteCustomer(scope: Scope, { id }: { id: string }): Promise<Done> {
  await lockRow(scope, 'customers', id);
  const before = await readCustomer(scope, { id });
  await runHook(scope, 'customer.deleting', { customerId: id });
  await archive(scope, 'customers', id);
  await recordChange(scope, customerSubject, { verb: 'deleted', id, before, customerId: id });
  return done;
}
