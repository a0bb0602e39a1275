// An advance invoice covers what has been supplied or is still held. VAT on the rest is taken back.
import { sql } from 'kysely';
import { depositHeld, isFor } from '#commerce/finance/server/balances.ts';
import { findTransactions } from '#commerce/finance/server/read-transactions.ts';
import { sum } from '#core/arithmetic.ts';
import { groupBy, unique } from '#core/collections.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { deductions, totalsOf } from '../rules/lines.ts';
import type { Invoice, InvoiceLine } from '../schemas.ts';
import { wordsIn } from './documents/words.ts';
import { liveInvoiceOf } from './issue-invoice.ts';
import { advancesOfVisit, type Entry, invoicedOfVisit, readEntry } from './read-books.ts';
import { loadInvoice } from './read-invoices.ts';
import { issueChange, issueCorrectiveInvoice, issueStornoInvoice } from './reverse-invoice.ts';

type Advance = { id: string; lines: InvoiceLine[] };

/** `spare` is the part of them that no sale has used. */
type Advances = { advances: Advance[]; spare: number };

/** A kept deposit pays for no supply. Its advance invoice is cancelled, or corrected if a sale has used some. */
export async function followForfeit(scope: Scope, forfeitId: string): Promise<void> {
  const forfeit = await readEntry(scope, forfeitId);
  const { advances, spare } = await readAdvances(scope, forfeit);
  const isUsed =
    spare < sum(advances.map(leftOf)) ||
    advances.some(({ lines }) => lines.some(({ advanceId }) => advanceId));
  const reasonFor = ({ language }: Invoice): string => wordsIn(language)('document.depositKept');
  if (isUsed) return takeBack(scope, forfeit, advances, spare, reasonFor);
  for (const { id } of advances.filter((advance) => leftOf(advance) > 0))
    await issueStornoInvoice(scope, {
      invoiceId: id,
      reason: reasonFor(await loadInvoice(scope, id)),
    });
}

/** Corrects the invoice on which the refunded money stands: its own, or else the advance invoices of its visit. */
export async function followRefund(scope: Scope, refundId: string, reason: string): Promise<void> {
  const refund = await readEntry(scope, refundId);
  const invoice = await liveInvoiceOf(scope, refund.saleId);
  if (!invoice && (await readEntry(scope, refund.saleId)).paidFromDeposits <= 0) return;
  const { advances, spare } = await readAdvances(scope, refund);
  const own = advances.find(({ id }) => id === invoice?.id);
  const amount = -refund.gross;
  if (invoice && (!own || amount <= Math.min(leftOf(own), spare))) {
    await issueCorrectiveInvoice(scope, { invoiceId: invoice.id, transactionId: refundId, reason });
    return;
  }
  const most = Math.min(amount, spare - (await depositHeld(scope, refund)));
  await takeBack(scope, refund, advances, most, () => reason);
}

async function readAdvances(scope: Scope, entry: Entry): Promise<Advances> {
  const advances = await advancesOfVisit(scope, entry);
  if (advances.length === 0) return { advances, spare: 0 };
  const invoicedIds = (await invoicedOfVisit(scope, entry)).map((row) => row.transactionId);
  const uninvoiced = await findTransactions(
    scope,
    sql`${isFor(entry)} and purpose = 'sale' and sale_id <> all(${invoicedIds})`,
  );
  // A sale with no invoice has deducted nothing, and uses its deposit as far as it still stands.
  const used = Array.from(groupBy(uninvoiced, ({ saleId }) => saleId).values(), (family) => {
    const payments = family.flatMap((transaction) => transaction.payments);
    return Math.min(
      sum(payments.filter(({ method }) => method === 'deposit').map(({ amount }) => amount)),
      sum(family.map(({ gross }) => gross)),
    );
  });
  return { advances, spare: sum(advances.map(leftOf)) - sum(used) };
}

function leftOf({ lines }: Advance): number {
  return totalsOf(lines).gross;
}

/** Shares `most` among the advance invoices and their rates, with a corrective invoice for each. */
async function takeBack(
  scope: Scope,
  cause: Entry,
  advances: Advance[],
  most: number,
  reasonFor: (advance: Invoice) => string,
): Promise<void> {
  if (most <= 0) return;
  const named = advances.map((advance) => ({ ...advance, name: '' }));
  const parts = deductions(named, most, cause.currency);
  for (const { id } of advances) {
    const own = parts.filter(({ advanceId }) => advanceId === id);
    if (own.length === 0) continue;
    const advance = await loadInvoice(scope, id);
    await issueChange(scope, advance, {
      kind: 'corrective',
      transactionId: cause.id,
      reason: reasonFor(advance),
      lines: own.map((part) => ({ ...part, name: namesAt(advance, part), advanceId: null })),
      rounding: 0,
      paymentMethods: advance.paymentMethods,
    });
  }
}

function namesAt({ lines }: Invoice, { vatRate, vatCategory }: InvoiceLine): string {
  const alike = lines.filter(
    (line) => line.vatRate === vatRate && line.vatCategory === vatCategory,
  );
  return unique(alike.map(({ name }) => name)).join(', ');
}
