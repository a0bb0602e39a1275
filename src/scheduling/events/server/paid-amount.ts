import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { recordParticipant } from './read-participants.ts';

/** The books say how much of a participant's price has been sold, and what deposit is held. */
export async function setPaidAmount(
  scope: Scope,
  id: string,
  { sold, held }: { sold: number; held: number },
): Promise<void> {
  const { db } = scope;
  const { price, runId, customerId, ...before } = await db
    .selectFrom('participants')
    .select(['price', 'runId', 'customerId', 'paidAmount'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const paidAmount = sold + held;
  // Merged duplicates may have paid twice, and that must stay reversible.
  if (sold > price && paidAmount > before.paidAmount) throw new AppError('ALREADY_PAID');
  await db
    .updateTable('participants')
    .set({ paidAmount, updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
  const dates = await db
    .selectFrom('occurrences')
    .select('employeeId')
    .where('runId', '=', runId)
    .execute();
  await recordParticipant(scope, dates, {
    verb: 'paymentChanged',
    id,
    customerId,
    before,
    after: { paidAmount },
  });
}
