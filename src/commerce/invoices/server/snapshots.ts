import { sum } from '#core/arithmetic.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { addDays, instantOf } from '#core/time/dates.ts';
import { dateInZone, wallToMinute } from '#core/time/zones.ts';
import { zoneAt } from '#organisation/locations/server/today.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { totalsOf } from '../rules/lines.ts';
import type { Invoice, InvoiceRequest } from '../schemas.ts';
import { wordsIn } from './documents/words.ts';
import { invoiceSubject, writeInvoice } from './invoice-changes.ts';
import { sellerAt } from './invoice-settings.ts';
import { contactOf } from './propose-invoice.ts';
import {
  deductionsFor,
  type Entry,
  invoicedIn,
  isUntaxedCard,
  owedFor,
  paidWith,
  toInvoiceLines,
  withRefunds,
} from './read-books.ts';
import { isUncancelledCharge } from './read-invoices.ts';

/** A mistyped exchange rate must not take an amount beyond safe integers. */
const mostHomeVat = 1e14;

/** All that an invoice says. The rest of its record is what happens to it afterwards. */
export type Snapshot = Pick<
  Invoice,
  | 'kind'
  | 'transactionId'
  | 'saleId'
  | 'originalId'
  | 'replacedId'
  | 'locationId'
  | 'timeZone'
  | 'sellerId'
  | 'seller'
  | 'buyer'
  | 'language'
  | 'issueDate'
  | 'supplyDate'
  | 'dueDate'
  | 'currency'
  | 'homeCurrency'
  | 'exchangeRate'
  | 'rounding'
  | 'leftOff'
  | 'paymentMethods'
  | 'due'
  | 'note'
  | 'footer'
  | 'reason'
  | 'sendByEmail'
  | 'provider'
  | 'lines'
>;

/** The invoice of a sale as the books stand now. `path` is where the request stands in a larger input. */
export async function snapshotOf(
  scope: Scope,
  sale: Entry,
  request: InvoiceRequest,
  path = '',
): Promise<Snapshot> {
  const { party, settings, homeCurrency } = await sellerAt(scope, sale.locationId);
  const contact = await contactOf(scope, sale.id);
  const buyer = { ...request.buyer, email: request.buyer.email ?? contact.email };
  if (request.sendByEmail && !buyer.email)
    throw new AppError('NO_CUSTOMER_EMAIL', {}, { [`${path}buyer.email`]: { rule: 'required' } });
  const isForeign = sale.currency !== homeCurrency;
  const exchangeRate = isForeign ? (request.exchangeRate ?? null) : null;
  if (isForeign && !exchangeRate) throw invalidField(`${path}exchangeRate`, 'required');

  const language = request.language ?? contact.language;
  const t = wordsIn(language);
  const currencies = { currency: sale.currency, homeCurrency, exchangeRate };
  const entries = await withRefunds(scope, sale);
  const isInvoiced = invoicedIn(sale);
  const lines = [
    ...entries.flatMap((entry) => toInvoiceLines(entry.lines.filter(isInvoiced), currencies, t)),
    ...(await deductionsFor(scope, sale, t)),
  ];
  if (!buyer.taxNumber && lines.some(({ vatCategory }) => ['AE', 'K'].includes(vatCategory)))
    throw invalidField(`${path}buyer.taxNumber`, 'buyerVatNumber');

  if (Math.abs(totalsOf(lines).homeVat) > mostHomeVat)
    throw invalidField(`${path}exchangeRate`, 'invalid');

  const rounding = sum(entries.map((entry) => entry.rounding));
  const leftOff = entries
    .flatMap((entry) => entry.lines)
    .filter((line) => isUntaxedCard(line) && !isInvoiced(line));
  const due = await owedFor(scope, sale, totalsOf(lines).gross + rounding);
  const timeZone = await zoneAt(scope, sale.locationId);
  const issueDate = dateInZone(timeZone, scope.now);
  return {
    kind: sale.purpose === 'deposit' ? 'advance' : 'invoice',
    transactionId: sale.id,
    saleId: sale.id,
    originalId: null,
    replacedId: await lastCancelled(scope, sale.id),
    locationId: sale.locationId,
    timeZone,
    sellerId: settings.sellerId,
    seller: party,
    buyer,
    language,
    issueDate,
    supplyDate: sale.date,
    dueDate: addDays(issueDate, due > 0 ? settings.paymentDays : 0),
    ...currencies,
    rounding,
    leftOff: sum(leftOff.map(({ gross }) => gross)),
    paymentMethods: await paidWith(scope, sale),
    due,
    note: request.note ?? null,
    footer: settings.footer,
    reason: null,
    sendByEmail: request.sendByEmail ?? false,
    provider: settings.provider,
    lines,
  };
}

async function lastCancelled(scope: Scope, saleId: string): Promise<string | null> {
  const row = await scope.db
    .selectFrom('invoices')
    .select('id')
    .where('saleId', '=', saleId)
    .where('originalId', 'is', null)
    .where((eb) => eb.not(eb.parens(isUncancelledCharge)))
    .orderBy('position', 'desc')
    .executeTakeFirst();
  return row?.id ?? null;
}

/** Writes a new draft, or writes over one that has no number yet. Returns its id. */
export async function storeSnapshot(
  scope: Scope,
  { lines, timeZone, seller, buyer, ...facts }: Snapshot,
  draftId?: string,
): Promise<string> {
  const { net, vat, gross } = totalsOf(lines);
  const columns = {
    ...facts,
    seller: JSON.stringify(seller),
    buyer: JSON.stringify(buyer),
    net,
    vat,
    gross,
    owed: facts.due,
    overdueAt: instantOf(wallToMinute(timeZone, addDays(facts.dueDate, 1), '00:00')),
    searchText: searchTextOf(buyer.name, buyer.taxNumber),
  };
  if (draftId) {
    await writeInvoice(scope, draftId, columns);
    await scope.db.deleteFrom('invoiceLines').where('invoiceId', '=', draftId).execute();
  }
  const { id } = draftId
    ? { id: draftId }
    : await scope.db
        .insertInto('invoices')
        .values({ ...columns, status: 'draft', ...createdNow(scope) })
        .returning('id')
        .executeTakeFirstOrThrow();
  await scope.db
    .insertInto('invoiceLines')
    .values(lines.map((line, position) => ({ ...line, invoiceId: id, position })))
    .execute();
  await recordChange(scope, invoiceSubject, {
    verb: draftId ? 'updated' : 'created',
    id,
    after: { kind: facts.kind, transactionId: facts.transactionId, gross, reason: facts.reason },
  });
  return id;
}
