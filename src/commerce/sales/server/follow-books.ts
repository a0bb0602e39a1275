import { sql } from 'kysely';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { depositHeld, isFor, owedOn, type Visit } from '#commerce/finance/server/balances.ts';
import { resolveTransaction } from '#commerce/finance/server/manual-transactions.ts';
import { findTransactions, readTransaction } from '#commerce/finance/server/read-transactions.ts';
import { followPayment } from '#commerce/invoices/server/follow-payment.ts';
import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { setPaymentStatus } from '#scheduling/appointments/server/payment-status.ts';
import { setPaidAmount } from '#scheduling/events/server/paid-amount.ts';
import { soldOf } from './read-bill.ts';

/**
 * Runs after every posting. It refuses one that leaves a balance or a deposit below zero or a visit
 * paid twice, which is what stops a storno or an undo that later payments have overtaken.
 */
export async function followBooks(
  scope: Scope,
  { transaction }: { transaction: Transaction },
): Promise<void> {
  const settlesId = transaction.lines[0]?.settlesId;
  const sale =
    settlesId || transaction.role !== 'original'
      ? await readTransaction(scope, { id: settlesId ?? transaction.saleId })
      : transaction;
  if (sale.owed < 0 && sale.purpose === 'sale')
    throw settlesId
      ? new AppError('OVERPAYMENT', { reason: 'balance' })
      : new AppError('CANNOT_REVERSE', { reason: 'settled' });
  if (transaction.status === 'completed' && sale !== transaction)
    await dropNeedlessTransfers(scope, sale);
  await followPayment(scope, sale.id);
  // Whoever may take the money may mark the visit, even in a colleague's calendar.
  const actor =
    scope.actor.kind === 'employee' ? { ...scope.actor, ownCalendarOnly: false } : scope.actor;
  if (sale.appointmentId || sale.participantId) await followVisit({ ...scope, actor }, sale);
}

/** A transfer that is awaited for more than is now owed will not come as it was announced. */
async function dropNeedlessTransfers(
  scope: Scope,
  { id: saleId, owed }: Transaction,
): Promise<void> {
  const needless = await findTransactions(
    scope,
    sql`status = 'pending' and gross > ${owed} and id in (select transaction_id from transaction_lines where settles_id = ${saleId})`,
  );
  for (const { id } of needless) await resolveTransaction(scope, { id, status: 'cancelled' });
}

async function followVisit(scope: Scope, visit: Visit): Promise<void> {
  const { appointmentId, participantId } = visit;
  const held = await depositHeld(scope, visit);
  if (held < 0) throw new AppError('CANNOT_REVERSE', { reason: 'depositUsed' });
  if (participantId)
    return setPaidAmount(scope, participantId, { sold: await soldOf(scope, participantId), held });
  if (!appointmentId) return;

  const [sale, second] = await scope.db
    .selectFrom('transactions')
    .select('id')
    .where(isFor(visit))
    .where((eb) =>
      eb.and({ purpose: 'sale', role: 'original', reversal: 'active', status: 'completed' }),
    )
    .execute();
  if (second) throw new AppError('ALREADY_PAID');
  if (!sale) return setPaymentStatus(scope, appointmentId, held > 0 ? 'deposit' : 'unpaid');
  return setPaymentStatus(
    scope,
    appointmentId,
    (await owedOn(scope, sale.id)) > 0 ? 'owed' : 'paid',
  );
}
