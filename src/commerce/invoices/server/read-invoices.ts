import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { zoneAt } from '#organisation/locations/server/today.ts';
import type { Tables } from '#platform/database/database.ts';
import { isAnyOf, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { seesContacts } from '#relations/customers/server/read-customers.ts';
import { totalsOf } from '../rules/lines.ts';
import type { InvoiceStatus } from '../rules/states.ts';
import {
  type Invoice,
  type InvoiceLine,
  type InvoicePeriod,
  type InvoiceQuery,
  type InvoiceSummary,
  partySchema,
  sellerPartySchema,
} from '../schemas.ts';

/** The status to show, for any query on `invoices`: an unpaid one turns overdue with time alone. */
export function shownStatus({ now }: Scope): RawBuilder<InvoiceStatus> {
  return sql<InvoiceStatus>`case
    when invoices.status in ('issued', 'sent') and invoices.owed > 0 and invoices.overdue_at <= ${now.toISOString()}
    then 'overdue' else invoices.status end`;
}

/** Those issued in the period. A location that is not the company's is not found. */
export async function periodFilter(
  scope: Scope,
  { from, to, locationId }: InvoicePeriod,
): Promise<RawBuilder<boolean>> {
  if (locationId) await zoneAt(scope, locationId);
  return sql<boolean>`issue_date between ${from ?? '-infinity'}::date and ${to ?? 'infinity'}::date
    and ${locationId ? sql`location_id = ${locationId}` : sql`true`}`;
}

export function selectSummaries(
  scope: Scope,
): SelectQueryBuilder<Tables, 'invoices', InvoiceSummary> {
  return scope.db
    .selectFrom('invoices')
    .select(['id', 'kind', 'number', 'transactionId', 'saleId', 'issueDate', 'dueDate'])
    .select(['currency', 'net', 'vat', 'gross', 'rounding', 'emailSentAt', 'createdAt'])
    .select([
      shownStatus(scope).as('status'),
      sql<string>`buyer ->> 'name'`.as('buyerName'),
      sql<boolean>`email_sent_at is not null`.as('emailSent'),
    ]);
}

export async function listInvoices(
  scope: Scope,
  query: InvoiceQuery,
): Promise<Page<InvoiceSummary>> {
  const { status, kind, sortBy, sortOrder } = query;
  const orders = {
    createdAt: sql`position`,
    number: sql`number`,
    buyerName: sql`(buyer ->> 'name') collate "und-x-icu"`,
    dueDate: sql`due_date`,
    gross: sql`gross`,
  };
  let matching = selectSummaries(scope)
    .where(await periodFilter(scope, query))
    .where(matchesSearch('searchText', query.searchText));
  if (status) matching = matching.where(shownStatus(scope), '=', status);
  if (kind) matching = matching.where('kind', '=', kind);
  return paginate(matching.orderBy(orders[sortBy], sortOrder).orderBy('position', 'desc'), query);
}

/** As the caller may see it. */
export async function readInvoice(scope: Scope, { id }: { id: string }): Promise<Invoice> {
  const invoice = await loadInvoice(scope, id);
  if (seesContacts(scope)) return invoice;
  return {
    ...invoice,
    buyer: { ...invoice.buyer, email: null },
    deliveries: invoice.deliveries.map((delivery) => ({ ...delivery, recipient: null })),
  };
}

export async function loadInvoice(scope: Scope, id: string): Promise<Invoice> {
  const row = await selectSummaries(scope)
    .select(['statusNote', 'originalId', 'replacedId', 'locationId', 'sellerId', 'seller', 'buyer'])
    .select(['language', 'supplyDate', 'homeCurrency', 'exchangeRate', 'leftOff'])
    .select(['paymentMethods', 'due', 'owed', 'note', 'footer', 'reason', 'sendByEmail'])
    .select(['lastDownloadedAt', 'provider', 'providerProblem', 'providerMessage'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const lines = await linesOf(scope, [id]);
  const advanceIds = lines.flatMap((line) => line.advanceId ?? []);
  return {
    ...row,
    seller: sellerPartySchema.parse(row.seller),
    buyer: partySchema.parse(row.buyer),
    timeZone: await zoneAt(scope, row.locationId),
    homeVat: totalsOf(lines).homeVat,
    lines,
    related: await selectSummaries(scope)
      .select('originalId')
      .where((eb) => eb.or([eb('saleId', '=', row.saleId), isAnyOf('id', advanceIds)]))
      .where('id', '<>', id)
      .orderBy('position')
      .execute(),
    deliveries: await scope.db
      .selectFrom('invoiceDeliveries')
      .select(['id', 'recipient', 'status', 'problem', 'updatedAt'])
      .where('invoiceId', '=', id)
      .orderBy('position', 'desc')
      .execute(),
  };
}

export const lineColumns = [
  'name',
  'invoiceLines.quantity',
  'unit',
  'discount',
  'covered',
  'invoiceLines.net',
  'invoiceLines.vat',
  'invoiceLines.gross',
  'homeVat',
  'vatRate',
  'vatCategory',
  'vatExemptionReason',
  'advanceId',
] as const;

export function linesOf(scope: Scope, invoiceIds: readonly string[]): Promise<InvoiceLine[]> {
  return scope.db
    .selectFrom('invoiceLines')
    .innerJoin('invoices', 'invoices.id', 'invoiceId')
    .select(lineColumns)
    .where(isAnyOf('invoiceId', invoiceIds))
    .orderBy('invoices.position')
    .orderBy('invoiceLines.position')
    .execute();
}

/** For a query on `invoices`: one that asks for money and has no storno. */
export const isUncancelledCharge = sql<boolean>`invoices.kind in ('invoice', 'advance') and not exists (
  select from invoices storno where storno.original_id = invoices.id and storno.kind = 'storno')`;

/** The same, once it has been issued or handed to a provider. */
export const isLive = sql<boolean>`${isUncancelledCharge} and invoices.status not in ('draft', 'failed')`;
