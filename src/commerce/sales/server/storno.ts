import { sql } from 'kysely';
import { requireOwnLocation } from '#commerce/cash-register/server/till.ts';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { markTransaction, postedLines } from '#commerce/finance/server/mark-transaction.ts';
import { postTransaction } from '#commerce/finance/server/post-transaction.ts';
import { findTransactions, readTransaction } from '#commerce/finance/server/read-transactions.ts';
import { liveInvoiceOf } from '#commerce/invoices/server/issue-invoice.ts';
import { issueStornoInvoice, reissueAfterUndo } from '#commerce/invoices/server/reverse-invoice.ts';
import { putBackProducts, returnStock, takeStock } from '#commerce/stock/server/sell-stock.ts';
import { addEntries, findEntries } from '#commerce/vouchers/server/ledger.ts';
import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Storno } from '../schemas.ts';
import { lockTill } from './make-sale.ts';
import { consumeForUnbooked, stockMoveOf } from './stock-move.ts';

/** Reverses a whole transaction with its mirror image, dated today. */
export async function stornoTransaction(
  scope: Scope,
  { id, reason, stornoInvoice }: Storno,
): Promise<Transaction> {
  const original = await lockReversible(scope, id);
  if ((await refundsOf(scope, id)).length > 0)
    throw new AppError('CANNOT_REVERSE', { reason: 'refunded' });
  const invoice = await liveInvoiceOf(scope, id);
  if (invoice && !stornoInvoice) throw new AppError('TRANSACTION_HAS_INVOICE');

  await markTransaction(scope, original, 'reversed', { reversal: 'reversed' });
  const storno = await postMirror(scope, original, 'storno', reason);
  await returnStock(scope, stockMoveOf(storno));
  await putBackProducts(scope, { referenceId: id });
  if (invoice)
    await issueStornoInvoice(scope, { invoiceId: invoice.id, transactionId: storno.id, reason });
  return readTransaction(scope, storno);
}

/** Takes the storno or its original, and returns the original. All three stay in the books. */
export async function undoStorno(scope: Scope, { id }: { id: string }): Promise<Transaction> {
  await lockTill(scope);
  const { saleId } = await readTransaction(scope, { id });
  const [storno] = await findTransactions(
    scope,
    sql`sale_id = ${saleId} and role = 'storno' and not undone`,
  );
  if (!storno || (id !== saleId && id !== storno.id)) throw new AppError('CANNOT_UNDO_STORNO');
  const movesDeposit =
    storno.purpose === 'deposit' || storno.payments.some(({ method }) => method === 'deposit');
  // Its appointment has been deleted since.
  if (movesDeposit && !storno.appointmentId && !storno.participantId)
    throw new AppError('CANNOT_UNDO_STORNO');
  await requireOwnLocation(scope, storno.locationId);

  await markTransaction(scope, storno, 'undone', { undone: true });
  await markTransaction(scope, await readTransaction(scope, { id: saleId }), 'reinstated', {
    reversal: 'active',
  });
  const undo = await postMirror(scope, storno, 'undo', null);
  await takeStock(scope, { ...stockMoveOf(undo), isUndo: true });
  await consumeForUnbooked(scope, undo);
  await reissueAfterUndo(scope, saleId);
  return readTransaction(scope, { id: saleId });
}

export async function lockReversible(scope: Scope, id: string): Promise<Transaction> {
  await lockTill(scope);
  const original = await readTransaction(scope, { id });
  if (original.reversal === 'reversed' || original.status === 'refunded')
    throw new AppError('ALREADY_REVERSED');
  if (original.role !== 'original' || original.status !== 'completed')
    throw new AppError('CANNOT_REVERSE');
  await requireOwnLocation(scope, original.locationId);
  return original;
}

export function refundsOf(scope: Scope, saleId: string): Promise<Transaction[]> {
  return findTransactions(scope, sql`sale_id = ${saleId} and role = 'refund'`);
}

/** What a reversal takes over from its original. */
export function familyOf(
  original: Transaction,
): Pick<
  Transaction,
  | 'type'
  | 'purpose'
  | 'saleId'
  | 'locationId'
  | 'currency'
  | 'customerId'
  | 'guestName'
  | 'appointmentId'
  | 'participantId'
  | 'revenueTypeId'
> {
  const {
    type,
    purpose,
    saleId,
    locationId,
    currency,
    customerId,
    guestName,
    appointmentId,
    participantId,
    revenueTypeId,
  } = original;
  return {
    type,
    purpose,
    saleId,
    locationId,
    currency,
    customerId,
    guestName,
    appointmentId,
    participantId,
    revenueTypeId,
  };
}

async function postMirror(
  scope: Scope,
  source: Transaction,
  role: 'storno' | 'undo',
  description: string | null,
): Promise<Transaction> {
  const mirror = await postTransaction(scope, {
    ...familyOf(source),
    role,
    description,
    name: source.name,
    undone: role === 'undo',
    rounding: 0 - source.rounding,
    payments: source.payments.map((payment) => ({ ...payment, amount: -payment.amount })),
    lines: (await postedLines(scope, source.id)).map((line) => ({
      ...line,
      originalLineId: line.originalLineId ?? line.id,
      quantity: -line.quantity,
      discount: 0 - line.discount,
      covered: 0 - line.covered,
      gross: 0 - line.gross,
      net: 0 - line.net,
      vat: 0 - line.vat,
      commission: 0 - line.commission,
    })),
  });
  const entries = await findEntries(scope, 'transactionId', source.id);
  await addEntries(
    scope,
    entries.map((entry) => ({ ...entry, amount: -entry.amount, covered: 0 - entry.covered })),
    mirror,
  );
  return mirror;
}
