import type { PaymentType } from '#commerce/finance/schemas.ts';
import { readTransaction } from '#commerce/finance/server/read-transactions.ts';
import { remainingLines } from '#commerce/sales/rules/remaining.ts';
import { refundLines } from '#commerce/sales/server/refund.ts';
import { refundsOf } from '#commerce/sales/server/storno.ts';
import { spread, stepOf, sum } from '#core/arithmetic.ts';
import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** Refunds all that is left of a transaction. A part can be given only for a deposit, which has no goods to choose from. */
export async function refundInBooks(
  scope: Scope,
  id: string,
  reason: string,
  { amount, method }: { amount?: number; method?: PaymentType } = {},
): Promise<void> {
  const { lines, purpose, currency, status, reversal } = await readTransaction(scope, { id });
  const isGone = status !== 'completed' || reversal !== 'active';
  if (isGone && amount === undefined) return;
  const remaining = remainingLines(lines, await refundsOf(scope, id)).filter(
    ({ quantity }) => quantity > 0,
  );
  const grosses = remaining.map(({ gross }) => gross);
  const wanted = amount ?? sum(grosses);
  const step = stepOf(currency);
  if (wanted !== sum(grosses) && (purpose !== 'deposit' || wanted > sum(grosses) || wanted % step))
    throw new AppError('CANNOT_REVERSE', { reason: 'line' });
  const parts = purpose === 'deposit' ? spread(wanted, grosses, step) : [];
  await refundLines(scope, {
    id,
    reason,
    method,
    lines: remaining
      .map((line, index) => ({ lineId: line.id, amount: parts[index] }))
      .filter((line) => line.amount !== 0),
  });
}
