import { sql } from 'kysely';
import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { openBalanceOf } from './balances.ts';

type Merge = { fromId: string; toId: string };

export async function moveCustomerTransactions(
  scope: Scope,
  { fromId, toId }: Merge,
): Promise<void> {
  await scope.db
    .updateTable('transactions')
    .set({ customerId: toId })
    .where('customerId', '=', fromId)
    .execute();
}

export async function moveParticipantTransactions(
  scope: Scope,
  { fromId, toId }: Merge,
): Promise<void> {
  await scope.db
    .updateTable('transactions')
    .set({ participantId: toId })
    .where('participantId', '=', fromId)
    .execute();
}

export async function refuseWhileOwing(
  scope: Scope,
  { customerId }: { customerId: string },
): Promise<void> {
  const owing = await scope.db
    .selectFrom('transactions')
    .select('id')
    .where('customerId', '=', customerId)
    .where(openBalanceOf(sql.ref('transactions.id')), '>', 0)
    .executeTakeFirst();
  if (owing) throw new AppError('CUSTOMER_OWES');
}
