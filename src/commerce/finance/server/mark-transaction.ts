import type { Scope } from '#platform/operations/scope.ts';
import type { Transaction } from '../schemas.ts';
import { type PostedLine, recordTransaction } from './post-transaction.ts';

/** The only things about a settled transaction that a reversal changes. */
export async function markTransaction(
  scope: Scope,
  before: Transaction,
  verb: string,
  marks: Partial<Pick<Transaction, 'reversal' | 'undone'> & { status: 'refunded' }>,
): Promise<void> {
  await scope.db.updateTable('transactions').set(marks).where('id', '=', before.id).execute();
  await recordTransaction(scope, verb, { before, after: { ...before, ...marks } });
}

/** With their commission, which a transaction's readers do not see. */
export function postedLines(
  scope: Scope,
  transactionId: string,
): Promise<Array<Required<PostedLine> & { id: string }>> {
  return scope.db
    .selectFrom('transactionLines')
    .selectAll()
    .where('transactionId', '=', transactionId)
    .orderBy('position')
    .execute();
}
