import { z } from 'zod';
import { unitName } from '#catalogue/products/server/unit-words.ts';
import { scale } from '#core/arithmetic.ts';
import { toMajorUnits } from '#core/money.ts';
import { lineName } from '../../rules/wording.ts';
import type { Invoice, InvoiceLine } from '../../schemas.ts';
import { type BillingoApi, BillingoError } from './billingo-api.ts';

/** An invoice with Billingo's ids of what it refers to. */
export type Order = {
  invoice: Invoice;
  blockId: number | null;
  originalId: number | null;
  /** The advance invoices that it deducts in full. Billingo writes those lines itself. */
  wholeAdvances: Array<{ id: string; externalId: number }>;
  /** Billingo's documents that other invoices of this sale stand for. */
  knownIds: number[];
};

const documentSchema = z.object({
  id: z.int(),
  invoice_number: z.string().min(1),
  invoice_date: z.iso.date().optional().catch(undefined),
  type: z.string().optional(),
  comment: z.string().nullish(),
  related_documents: z.array(z.object({ id: z.int() })).catch([]),
});
export type BillingoDocument = z.infer<typeof documentSchema>;

const paymentMethods: Record<string, string> = {
  cash: 'cash',
  card: 'bankcard',
  stripe: 'online_bankcard',
  transfer: 'wire_transfer',
  later: 'wire_transfer',
  paypal: 'paypal',
  voucher: 'coupon',
};

/** Billingo has no idempotency key, so after a request with no answer we look before asking again. */
export async function findDocument(
  api: BillingoApi,
  order: Order,
): Promise<BillingoDocument | null> {
  const { invoice, originalId, knownIds } = order;
  if (originalId === null) {
    return api
      .call(`GET /documents/vendor/${invoice.id}`, documentSchema)
      .catch((error: unknown) => {
        if (error instanceof BillingoError && error.status === 404) return null;
        throw error;
      });
  }
  // A storno or a correction takes no vendor id, and is found through its original.
  const original = await api.call(`GET /documents/${originalId}`, documentSchema);
  for (const { id } of original.related_documents.filter((other) => !knownIds.includes(other.id))) {
    const found = await api.call(`GET /documents/${id}`, documentSchema);
    if (cancels(invoice) ? found.type === 'cancellation' : found.comment?.includes(markOf(invoice)))
      return found;
  }
  return null;
}

/** Does all that can safely be repeated, and returns the one request that cannot. */
export async function prepareDocument(
  api: BillingoApi,
  { invoice, blockId, originalId, wholeAdvances }: Order,
): Promise<() => Promise<BillingoDocument>> {
  const create = (path: string, body: object) => () =>
    api.call(`POST ${path}`, documentSchema, body);
  if (cancels(invoice))
    return create(`/documents/${originalId}/cancel`, { cancellation_reason: invoice.reason ?? '' });

  const terms = {
    due_date: invoice.dueDate,
    payment_method: paymentMethodOf(invoice),
    items: invoice.lines
      .filter((line) => !wholeAdvances.some(({ id }) => id === line.advanceId))
      .map((line) => itemOf(invoice, line)),
  };
  if (originalId !== null) {
    const comment = [invoice.reason, markOf(invoice)].filter(Boolean).join(' ');
    return create(`/documents/${originalId}/create-modification-document`, { ...terms, comment });
  }

  const partner = await api.call('POST /partners', z.object({ id: z.int() }), partnerOf(invoice));
  const language = invoice.language.slice(0, 2);
  // A split payment rounds only its cash part, which Billingo cannot express.
  const roundsTotal =
    invoice.rounding !== 0 && invoice.gross + invoice.rounding === scale(invoice.gross, 1, 1, 500);
  return create('/documents', {
    ...terms,
    vendor_id: invoice.id,
    partner_id: partner.id,
    block_id: blockId,
    type: invoice.kind,
    fulfillment_date: invoice.supplyDate,
    // Billingo has no Spanish.
    language: language === 'es' ? 'en' : language,
    currency: invoice.currency.toUpperCase(),
    conversion_rate: invoice.exchangeRate ?? 1,
    paid: invoice.due === 0,
    electronic: false,
    comment: [invoice.note, invoice.footer].filter(Boolean).join('\n'),
    settings: { round: roundsTotal ? 'five' : 'none' },
    advance_invoice:
      wholeAdvances.length > 0 ? wholeAdvances.map(({ externalId }) => externalId) : undefined,
  });
}

/** Replaces the document's whole payment history, so it can be repeated. */
export async function reportPayment(
  api: BillingoApi,
  invoice: Invoice,
  documentId: number,
  today: string,
): Promise<void> {
  const path = `/documents/${documentId}/payments`;
  const price = toMajorUnits(invoice.gross + invoice.rounding, invoice.currency);
  const payment = { date: today, price, payment_method: paymentMethodOf(invoice) };
  await (invoice.owed === 0
    ? api.call(`PUT ${path}`, z.unknown(), [payment])
    : api.call(`DELETE ${path}`, z.unknown()));
}

/** Billingo cannot cancel an invoice that has been corrected. A further correction takes back the rest. */
function cancels({ kind, originalId, related }: Invoice): boolean {
  return kind === 'storno' && !related.some((other) => other.originalId === originalId);
}

function markOf({ id }: Invoice): string {
  return `#${id.slice(0, 13)}`;
}

function paymentMethodOf({ paymentMethods: used, due }: Invoice): string {
  const method =
    due > 0 && used.some((name) => name === 'later' || name === 'transfer')
      ? 'transfer'
      : used.find((name) => name !== 'deposit');
  return paymentMethods[method ?? ''] ?? 'other';
}

function partnerOf({ buyer }: Invoice): object {
  const domesticType = buyer.taxNumber ? 'HAS_TAX_NUMBER' : 'NO_TAX_NUMBER';
  return {
    name: buyer.name,
    address: {
      country_code: buyer.country,
      post_code: buyer.zip,
      city: buyer.city,
      address: buyer.address,
    },
    emails: buyer.email ? [buyer.email] : [],
    taxcode: buyer.taxNumber ?? '',
    tax_type: buyer.country !== 'HU' && buyer.taxNumber ? 'FOREIGN' : domesticType,
  };
}

/** Gross prices keep the total equal to the till's. One that does not divide evenly goes as a single item. */
function itemOf(invoice: Invoice, line: InvoiceLine): object {
  const count = Math.abs(line.quantity);
  const price = scale(line.gross, 1000, Math.round(count * 1000));
  const isExact = price * count === line.gross;
  const unit = unitName(line.unit, line.quantity, invoice.language);
  const name = lineName(line, invoice);
  return {
    name: isExact ? name : `${name} (${count.toLocaleString(invoice.language)} ${unit})`,
    unit_price: toMajorUnits(isExact ? price : line.gross, invoice.currency),
    unit_price_type: 'gross',
    quantity: isExact ? count : 1,
    unit: isExact ? unit : unitName(null, 1, invoice.language),
    ...vatOf(line),
  };
}

function vatOf(line: InvoiceLine): { vat: string; entitlement?: string } {
  const ground = /\b(AAM|TAM)\b/.exec(line.vatExemptionReason ?? '')?.[1];
  const rated = { vat: `${String(line.vatRate).replace('.', ',')}%` };
  return {
    S: rated,
    Z: rated,
    E: { vat: ground ?? 'AM', entitlement: ground },
    AE: { vat: 'F.AFA' },
    K: { vat: 'EU', entitlement: 'KBAET' },
    G: { vat: 'EUK', entitlement: 'EAM' },
    O: { vat: 'ÁKK', entitlement: 'ATK' },
  }[line.vatCategory];
}
