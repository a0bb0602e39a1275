import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isCharge, isStanding } from '../rules/states.ts';
import type { Invoice, StatusChange } from '../schemas.ts';
import { wordsIn } from './documents/words.ts';
import {
  announceInvoice,
  lockedInvoice,
  setStatus,
  settleStatus,
  writeInvoice,
} from './invoice-changes.ts';
import { liveInvoiceOf } from './issue-invoice.ts';
import { providers } from './providers/providers.ts';
import { owedFor, readEntry } from './read-books.ts';
import { readInvoice } from './read-invoices.ts';
import { issueStornoInvoice } from './reverse-invoice.ts';

/** Call it when what is owed on a sale changes. A pending sale that comes to nothing takes its invoice with it. */
export async function followPayment(scope: Scope, saleId: string): Promise<void> {
  const invoice = await liveInvoiceOf(scope, saleId);
  if (!invoice) return;
  const sale = await readEntry(scope, saleId);
  if (sale.reversal !== 'active') return;
  if (sale.status === 'failed' || sale.status === 'cancelled') {
    const reason = wordsIn(invoice.language)('document.paymentFailed');
    await issueStornoInvoice(scope, { invoiceId: invoice.id, reason });
    return;
  }
  const owed = await owedFor(scope, sale, invoice.gross + invoice.rounding);
  if (owed === invoice.owed) return;
  await writeInvoice(scope, invoice.id, { owed });
  await settleStatus(scope, invoice.id);
  await announceInvoice(scope, invoice.id, 'UPDATE');
  await providers[invoice.provider].followPayment(scope, invoice);
}

/** A mark by hand. It moves no money, and lasts until the books next change what is owed. */
export async function changeStatus(
  scope: Scope,
  { id, status, notes }: StatusChange,
): Promise<Invoice> {
  const invoice = await lockedInvoice(scope, id);
  if (!isCharge(invoice.kind)) throw new AppError('INVOICE_STATE_REFUSED', { reason: 'notCharge' });
  if (!isStanding(invoice.status)) {
    const reason = invoice.number ? 'cancelled' : 'unissued';
    throw new AppError('INVOICE_STATE_REFUSED', { reason });
  }
  await setStatus(scope, invoice, status, notes);
  return readInvoice(scope, { id });
}

/** An invoice is kept for good, so the transaction under it must stay as it is. */
export async function refuseWhileInvoiced(
  scope: Scope,
  { transactionId }: { transactionId: string },
): Promise<void> {
  const invoices = scope.db
    .selectFrom('invoices')
    .select('id')
    .where('transactionId', '=', transactionId);
  if (await invoices.executeTakeFirst())
    throw new AppError('TRANSACTION_HAS_INVOICE', { reason: 'pending' });
}
