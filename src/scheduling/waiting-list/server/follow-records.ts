// Keeps the list right when what an entry names is deleted or merged.
import type { Scope } from '#platform/operations/scope.ts';
import { recordEntry } from './record-entry.ts';

export async function leaveWaitingList(
  scope: Scope,
  deleted: { locationId: string } | { customerId: string } | { serviceId: string },
): Promise<void> {
  const rows = await scope.db
    .deleteFrom('waitingEntries')
    .where((eb) => eb.and(deleted))
    .returning(['id', 'customerId', 'serviceId', 'employeeId'])
    .execute();
  for (const { id, ...before } of rows) await recordEntry(scope, 'deleted', id, { before });
}

/** Those who waited for her keep their place, and wait for anyone. */
export function waitForAnyone(scope: Scope, { employeeId }: { employeeId: string }): Promise<void> {
  return rewrite(scope, { employeeId }, { employeeId: null });
}

export function moveCustomerEntries(
  scope: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  return rewrite(scope, { customerId: fromId }, { customerId: toId });
}

async function rewrite(
  scope: Scope,
  before: { customerId?: string; employeeId?: string },
  after: { customerId?: string; employeeId?: null },
): Promise<void> {
  const rows = await scope.db
    .updateTable('waitingEntries')
    .set(after)
    .where((eb) => eb.and(before))
    .returning('id')
    .execute();
  for (const { id } of rows) await recordEntry(scope, 'updated', id, { before, after });
}
