import type { Selectable } from 'kysely';
import { withVat } from '#commerce/finance/rules/totals.ts';
import { owedOn } from '#commerce/finance/server/balances.ts';
import { readTransaction } from '#commerce/finance/server/read-transactions.ts';
import { sum } from '#core/arithmetic.ts';
import { unique } from '#core/collections.ts';
import { notFound } from '#core/errors.ts';
import type { Tables } from '#platform/database/database.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type Currencies, deductions, withHomeVat } from '../rules/lines.ts';
import type { Words } from '../rules/wording.ts';
import type { InvoiceLine } from '../schemas.ts';
import { isLive, lineColumns, linesOf } from './read-invoices.ts';

type BookLine = Selectable<Tables['transactionLines']>;

/** A transaction with what an invoice needs of it. */
export type Entry = Selectable<Tables['transactions']> & {
  lines: BookLine[];
  paymentMethods: string[];
  paidFromDeposits: number;
};

export async function readEntry(scope: Scope, id: string): Promise<Entry> {
  const transaction = await scope.db
    .selectFrom('transactions')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const payments = await scope.db
    .selectFrom('transactionPayments')
    .select(['method', 'amount'])
    .where('transactionId', '=', id)
    .orderBy('position')
    .execute();
  return {
    ...transaction,
    lines: await scope.db
      .selectFrom('transactionLines')
      .selectAll()
      .where('transactionId', '=', id)
      .orderBy('position')
      .execute(),
    paymentMethods: unique(payments.map(({ method }) => method)),
    paidFromDeposits: sum(
      payments.filter(({ method }) => method === 'deposit').map(({ amount }) => amount),
    ),
  };
}

/** A sale and its refunds. The books leave a deposit untaxed until it is used, but its advance invoice taxes it. */
export async function withRefunds(scope: Scope, sale: Entry): Promise<Entry[]> {
  const rows = await scope.db
    .selectFrom('transactions')
    .select('id')
    .where('saleId', '=', sale.id)
    .where('role', '=', 'refund')
    .orderBy('number')
    .execute();
  const entries = [sale];
  for (const { id } of rows) entries.push(await readEntry(scope, id));
  if (sale.purpose !== 'deposit') return entries;

  const standing: BookLine[] = [];
  return entries.map((entry) => {
    const taxed = entry.lines.map((line) => ({ ...line, isTaxed: line.kind === 'deposit' }));
    const lines = withVat(taxed, sale.currency, standing);
    standing.push(...lines);
    return { ...entry, lines };
  });
}

export function isUntaxedCard({ kind, isTaxed }: BookLine): boolean {
  return kind === 'giftCard' && !isTaxed;
}

function isSupply({ kind, isTaxed }: BookLine): boolean {
  return kind === 'deposit' || (isTaxed && kind !== 'expiry');
}

/**
 * Which lines of a sale, and of its refunds, go on its invoice. EN 16931 lets nothing outside VAT
 * stand beside taxed lines, so a gift card taxed on redemption is listed only when it is sold alone.
 */
export function invoicedIn(sale: Entry): (line: BookLine) => boolean {
  return sale.lines.some(isSupply) ? isSupply : isUntaxedCard;
}

export function toInvoiceLines(
  lines: readonly BookLine[],
  currencies: Currencies,
  t: Words,
): InvoiceLine[] {
  const converted = lines.map((line) => {
    const { name, quantity, unit, discount, covered, net, vat, gross } = line;
    const { vatRate, vatCategory, vatExemptionReason } = line;
    const terms = isUntaxedCard(line)
      ? ({ vatRate: 0, vatCategory: 'O', vatExemptionReason: t('document.voucher') } as const)
      : { vatRate, vatCategory, vatExemptionReason };
    return { name, quantity, unit, discount, covered, net, vat, gross, ...terms, advanceId: null };
  });
  return withHomeVat(converted, currencies);
}

/** An open balance is named by the ways in which it is paid, once those cover all of it. */
export async function paidWith(scope: Scope, { id, paymentMethods }: Entry): Promise<string[]> {
  if (!paymentMethods.includes('later')) return paymentMethods;
  const { owed, awaited } = await readTransaction(scope, { id });
  const later = await scope.db
    .selectFrom('transactionLines as line')
    .innerJoin('transactions', 'transactions.id', 'line.transactionId')
    .innerJoin('transactionPayments as payment', 'payment.transactionId', 'transactions.id')
    .select('method')
    .where('settlesId', '=', id)
    .where((eb) => eb.and({ role: 'original', reversal: 'active' }))
    .where('status', 'in', ['pending', 'completed'])
    .execute();
  const own = paymentMethods.filter((method) => method !== 'later' || owed > awaited);
  return unique([...own, ...later.map(({ method }) => method)]);
}

export async function owedFor(scope: Scope, sale: Entry, total: number): Promise<number> {
  const owed = sale.status === 'pending' ? total : await owedOn(scope, sale.id);
  return Math.max(0, Math.min(owed, total));
}

/** The other transactions of the same appointment or participant that have a live invoice. */
export function invoicedOfVisit(
  scope: Scope,
  { id, appointmentId, participantId, currency }: Entry,
): Promise<Array<{ id: string; kind: string; transactionId: string; number: number }>> {
  return scope.db
    .selectFrom('invoices')
    .innerJoin('transactions', 'transactions.id', 'transactionId')
    .select(['invoices.id', 'kind', 'transactionId', 'transactions.number'])
    .where((eb) =>
      eb.or([eb('appointmentId', '=', appointmentId), eb('participantId', '=', participantId)]),
    )
    .where('transactions.id', '<>', id)
    .where('transactions.currency', '=', currency)
    .where(isLive)
    .orderBy('invoices.position')
    .execute();
}

/** The lines by which a sale's invoice takes off the deposits that were invoiced before it. */
export async function deductionsFor(scope: Scope, sale: Entry, t: Words): Promise<InvoiceLine[]> {
  if (sale.paidFromDeposits <= 0) return [];
  const name = t('document.deduction');
  const advances = (await advancesOfVisit(scope, sale)).map((advance) => ({ ...advance, name }));
  return deductions(advances, sale.paidFromDeposits, sale.currency);
}

/** The visit's advance invoices. Each one's lines, with its corrections and deductions, add up to what is left of it. */
export async function advancesOfVisit(
  scope: Scope,
  entry: Entry,
): Promise<Array<{ id: string; lines: InvoiceLine[] }>> {
  const advances = [];
  for (const { id, kind } of await invoicedOfVisit(scope, entry)) {
    if (kind !== 'advance') continue;
    const corrections = await scope.db
      .selectFrom('invoices')
      .select('id')
      .where('originalId', '=', id)
      .execute();
    const own = await linesOf(scope, [id, ...corrections.map((row) => row.id)]);
    advances.push({ id, lines: [...own, ...(await deductedFrom(scope, id))] });
  }
  return advances;
}

/** What final invoices in force have taken off an advance invoice. */
export function deductedFrom(scope: Scope, advanceId: string): Promise<InvoiceLine[]> {
  return scope.db
    .selectFrom('invoiceLines')
    .innerJoin('invoices', 'invoices.id', 'invoiceId')
    .select(lineColumns)
    .where('advanceId', '=', advanceId)
    .where(isLive)
    .execute();
}
