import { lockBooks } from '#commerce/cash-register/server/till.ts';
import { sum } from '#core/arithmetic.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { dateInZone } from '#core/time/zones.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { reversed } from '../rules/lines.ts';
import { requestOf } from '../rules/request.ts';
import { isCharge, isEditable } from '../rules/states.ts';
import type { Invoice } from '../schemas.ts';
import { wordsIn } from './documents/words.ts';
import { lockedInvoice, setStatus, settleStatus, writeInvoice } from './invoice-changes.ts';
import { invoiceTransaction, issueSnapshot, liveInvoiceOf } from './issue-invoice.ts';
import { deductedFrom, invoicedIn, readEntry, toInvoiceLines, withRefunds } from './read-books.ts';
import { linesOf, loadInvoice } from './read-invoices.ts';
import type { Snapshot } from './snapshots.ts';

type Reversal = {
  invoiceId: string;
  /** The storno or the refund in the books. Left out, the invoice is cancelled and its sale stands. */
  transactionId?: string;
  reason?: string | null;
};

/** Takes back all that is left of an invoice after its corrections, at its own exchange rate. */
export async function issueStornoInvoice(scope: Scope, reversal: Reversal): Promise<Invoice> {
  const original = await lockedOriginal(scope, reversal.invoiceId);
  const entry = await readEntry(scope, reversal.transactionId ?? original.transactionId);
  if (entry.saleId !== original.saleId || !['original', 'storno'].includes(entry.role))
    throw invalidField('transactionId', 'otherSale');
  if ((await deductedFrom(scope, original.id)).length > 0)
    throw new AppError('INVOICE_STATE_REFUSED', { reason: 'deducted' });

  const corrections = original.related.filter(({ originalId }) => originalId === original.id);
  const ids = [original.id, ...corrections.map(({ id }) => id)];
  const roundings = await scope.db
    .selectFrom('invoices')
    .select('rounding')
    .where(isAnyOf('id', ids))
    .execute();
  return issueChange(scope, original, {
    kind: 'storno',
    transactionId: entry.id,
    reason: reversal.reason ?? null,
    lines: (await linesOf(scope, ids)).map(reversed),
    rounding: 0 - sum(roundings.map(({ rounding }) => rounding)),
    paymentMethods: original.paymentMethods,
  });
}

/** Gives null when nothing that was refunded stood on the invoice, such as a tip. */
export async function issueCorrectiveInvoice(
  scope: Scope,
  { invoiceId, transactionId, reason }: Reversal & { transactionId: string },
): Promise<Invoice | null> {
  const original = await lockedOriginal(scope, invoiceId);
  const sale = await readEntry(scope, original.saleId);
  const refund = (await withRefunds(scope, sale)).find(({ id }) => id === transactionId);
  if (refund?.role !== 'refund') throw invalidField('transactionId', 'otherSale');
  const lines = refund.lines.filter(invoicedIn(sale));
  if (lines.length === 0) return null;
  return issueChange(scope, original, {
    kind: 'corrective',
    transactionId,
    reason: reason ?? null,
    lines: toInvoiceLines(lines, original, wordsIn(original.language)),
    rounding: refund.rounding,
    paymentMethods: refund.paymentMethods,
  });
}

/** An issued invoice is kept for good, so a storno is cancelled by a fresh invoice. */
export async function cancelStorno(scope: Scope, { id }: { id: string }): Promise<Invoice> {
  const storno = await lockedInvoice(scope, id);
  if (storno.kind !== 'storno' || !storno.originalId || storno.status === 'cancelled')
    throw new AppError('INVOICE_STATE_REFUSED', { reason: 'notStorno' });
  if ((await readEntry(scope, storno.saleId)).reversal !== 'active')
    throw new AppError('INVOICE_STATE_REFUSED', { reason: 'stillReversed' });
  const original = await loadInvoice(scope, storno.originalId);
  const request = { ...requestOf(original), sendByEmail: storno.sendByEmail };
  const fresh = await invoiceTransaction(scope, { ...request, transactionId: storno.saleId });
  if (storno.number) await setStatus(scope, storno, 'cancelled');
  return fresh;
}

/** After a storno is undone in the books. Gives null if the storno had cancelled no invoice. */
export async function reissueAfterUndo(scope: Scope, saleId: string): Promise<Invoice | null> {
  await lockBooks(scope);
  const last = await scope.db
    .selectFrom('invoices')
    .select(['id', 'kind', 'status', 'transactionId'])
    .where('saleId', '=', saleId)
    .orderBy('position', 'desc')
    .executeTakeFirst();
  if (last?.kind !== 'storno' || last.status === 'cancelled' || last.transactionId === saleId)
    return null;
  return cancelStorno(scope, last);
}

async function lockedOriginal(scope: Scope, id: string): Promise<Invoice> {
  const invoice = await lockedInvoice(scope, id);
  if (!isCharge(invoice.kind)) throw new AppError('INVOICE_STATE_REFUSED', { reason: 'notCharge' });
  if (isEditable(invoice)) throw new AppError('INVOICE_STATE_REFUSED', { reason: 'unissued' });
  if ((await liveInvoiceOf(scope, invoice.transactionId))?.id !== id)
    throw new AppError('INVOICE_STATE_REFUSED', { reason: 'cancelled' });
  return invoice;
}

/** It keeps the original's parties, provider, supply date and exchange rate. */
export async function issueChange(
  scope: Scope,
  original: Invoice,
  change: Pick<
    Snapshot,
    'kind' | 'transactionId' | 'reason' | 'lines' | 'rounding' | 'paymentMethods'
  >,
): Promise<Invoice> {
  const { saleId, locationId, timeZone, sellerId, seller, buyer, language, supplyDate } = original;
  const { currency, homeCurrency, exchangeRate, footer, provider } = original;
  const today = dateInZone(timeZone, scope.now);
  const issued = await issueSnapshot(scope, {
    ...change,
    saleId,
    originalId: original.id,
    replacedId: null,
    locationId,
    timeZone,
    sellerId,
    seller,
    buyer,
    language,
    issueDate: today,
    supplyDate,
    dueDate: today,
    currency,
    homeCurrency,
    exchangeRate,
    leftOff: 0,
    due: 0,
    note: null,
    footer,
    sendByEmail: buyer.email !== null && (original.sendByEmail || original.emailSent),
    provider,
  });
  if (change.kind === 'storno') await writeInvoice(scope, original.id, { owed: 0 });
  await settleStatus(scope, original.id);
  return issued;
}
