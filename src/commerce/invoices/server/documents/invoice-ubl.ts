import type { Invoice as UblInvoice } from '@e-invoice-eu/core';
import { isRecord } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { minorDigits, toMajorUnits } from '#core/money.ts';
import { netUnitPrice, reversed, totalsOf, vatGroups } from '../../rules/lines.ts';
import { isCharge } from '../../rules/states.ts';
import { exemptionWords, lineName, referenceWords } from '../../rules/wording.ts';
import type { Invoice, InvoiceLine, Party, SellerParty } from '../../schemas.ts';
import { wordsIn } from './words.ts';

type Node = Record<string, unknown>;

const typeCodes = { invoice: '380', advance: '386', storno: '381', corrective: '381' };
const meansCodes: Record<string, string> = { cash: '10', card: '48', stripe: '48', paypal: '68' };
/** UN/ECE recommendations 20 and 21. Anything else is a piece. */
const unitCodes: Record<string, string> = {
  box: 'XBX',
  pack: 'XPK',
  set: 'SET',
  bottle: 'XBO',
  tube: 'XTU',
  ml: 'MLT',
  l: 'LTR',
  g: 'GRM',
  kg: 'KGM',
  m: 'MTR',
  cm: 'CMT',
  hour: 'HUR',
  day: 'DAY',
  month: 'MON',
  year: 'ANN',
};
const vatScheme = { 'cac:TaxScheme': { 'cbc:ID': 'VAT' } };

/** EN 16931 in UBL syntax. A storno or a correction is a credit note, with positive amounts. */
export async function renderUbl(invoice: Invoice): Promise<string> {
  const outside = invoice.lines.filter((line) => line.vatCategory === 'O');
  if (outside.length > 0 && outside.length < invoice.lines.length)
    throw new AppError('INVOICE_FILE_UNAVAILABLE', { reason: 'mixed' });
  if (minorDigits(invoice.currency) > 2 || minorDigits(invoice.homeCurrency) > 2)
    throw new AppError('INVOICE_FILE_UNAVAILABLE', { reason: 'standard' });

  // Loaded on first use, because it would slow every start.
  const { InvoiceService } = await import('@e-invoice-eu/core');
  const silent = (): void => undefined;
  const document = withoutBlanks({ 'ubl:Invoice': describe(invoice, outside.length > 0) });
  if (!isUblRoot(document)) throw new Error('The UBL document has no root.');
  const xml = await new InvoiceService({ log: silent, warn: silent, error: silent })
    .generate(document, { format: 'UBL', lang: invoice.language, postProcessor: dropEndpoints })
    .catch((error: unknown) => {
      // The library checks every code against the standard's lists, which lack some countries and currencies.
      const isInvalid = error instanceof Error && 'errors' in error;
      throw isInvalid ? new AppError('INVOICE_FILE_UNAVAILABLE', { reason: 'standard' }) : error;
    });
  return typeof xml === 'string' ? xml : new TextDecoder().decode(xml);
}

function describe(invoice: Invoice, isOutsideVat: boolean): Node {
  const { seller, buyer, currency, homeCurrency, exchangeRate } = invoice;
  const { language } = invoice;
  const t = wordsIn(language);
  const charges = isCharge(invoice.kind);
  const lines = charges ? invoice.lines : invoice.lines.map(reversed);
  const { net, vat, gross, homeVat } = totalsOf(lines);
  const rounding = charges ? invoice.rounding : 0 - invoice.rounding;
  const payable = charges ? invoice.due : gross + rounding;
  const earlierIds = [
    invoice.originalId,
    invoice.replacedId,
    ...lines.map((line) => line.advanceId),
  ];
  const notes = [...referenceWords(t, invoice, language), invoice.note, invoice.footer];
  const isTransfer = invoice.due > 0 && seller.bankAccount;
  const sellerVat = isOutsideVat ? null : seller.vatNumber;
  const buyerVat = isOutsideVat ? null : vatIdentifier(buyer);
  return {
    'cbc:ID': invoice.number,
    'cbc:IssueDate': invoice.issueDate,
    'cbc:DueDate': invoice.dueDate,
    'cbc:InvoiceTypeCode': typeCodes[invoice.kind],
    'cbc:Note': notes.filter(Boolean).join('\n') || null,
    'cbc:DocumentCurrencyCode': currency.toUpperCase(),
    'cbc:TaxCurrencyCode': exchangeRate && homeCurrency.toUpperCase(),
    'cac:BillingReference': invoice.related
      .filter(({ id }) => earlierIds.includes(id))
      .map(({ number, issueDate }) => ({
        'cac:InvoiceDocumentReference': { 'cbc:ID': number, 'cbc:IssueDate': issueDate },
      })),
    'cac:AccountingSupplierParty': party(
      seller,
      [
        sellerVat && { 'cbc:CompanyID': sellerVat, ...vatScheme },
        { 'cbc:CompanyID': seller.taxNumber, 'cac:TaxScheme': { 'cbc:ID': 'FC' } },
      ].filter(Boolean),
    ),
    'cac:AccountingCustomerParty': party(
      buyer,
      buyerVat && { 'cbc:CompanyID': buyerVat, ...vatScheme },
    ),
    'cac:Delivery': {
      'cbc:ActualDeliveryDate': invoice.supplyDate,
      'cac:DeliveryLocation': lines.some((line) => line.vatCategory === 'K')
        ? { 'cac:Address': address(buyer) }
        : null,
    },
    'cac:PaymentMeans': [
      isTransfer
        ? {
            'cbc:PaymentMeansCode': '30',
            'cbc:PaymentID': invoice.number,
            'cac:PayeeFinancialAccount': { 'cbc:ID': seller.bankAccount },
          }
        : { 'cbc:PaymentMeansCode': meansCodes[invoice.paymentMethods[0] ?? ''] ?? '1' },
    ],
    'cac:PaymentTerms': { 'cbc:Note': `${t('document.dueDate')}: ${invoice.dueDate}` },
    'cac:TaxTotal': [
      {
        ...amounts(currency, { TaxAmount: vat }),
        'cac:TaxSubtotal': vatGroups(lines).map((group) => ({
          ...amounts(currency, { TaxableAmount: group.net, TaxAmount: group.vat }),
          'cac:TaxCategory': {
            ...category(group),
            'cbc:TaxExemptionReason': exemptionWords(t, group),
          },
        })),
      },
      ...(exchangeRate ? [amounts(homeCurrency, { TaxAmount: homeVat })] : []),
    ],
    'cac:LegalMonetaryTotal': amounts(currency, {
      LineExtensionAmount: net,
      TaxExclusiveAmount: net,
      TaxInclusiveAmount: gross,
      PrepaidAmount: gross + rounding - payable,
      PayableRoundingAmount: rounding,
      PayableAmount: payable,
    }),
    'cac:InvoiceLine': lines.map((line, index) => item(invoice, line, index)),
  };
}

function item(invoice: Invoice, line: InvoiceLine, index: number): Node {
  const unitCode = unitCodes[line.unit ?? ''] ?? 'H87';
  const price = netUnitPrice(line);
  // A price that does not divide evenly is given for the whole quantity, so that the line adds up.
  const isExact = price * line.quantity === line.net;
  return {
    'cbc:ID': String(index + 1),
    'cbc:InvoicedQuantity': String(line.quantity),
    'cbc:InvoicedQuantity@unitCode': unitCode,
    ...amounts(invoice.currency, { LineExtensionAmount: line.net }),
    'cac:Item': {
      'cbc:Name': lineName(line, invoice),
      'cac:ClassifiedTaxCategory': category(line),
    },
    'cac:Price': {
      ...amounts(invoice.currency, { PriceAmount: Math.abs(isExact ? price : line.net) }),
      'cbc:BaseQuantity': String(isExact ? 1 : Math.abs(line.quantity)),
      'cbc:BaseQuantity@unitCode': unitCode,
    },
  };
}

function amounts(currency: string, values: Record<string, number>): Node {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, amount]) => [
      [`cbc:${name}`, toMajorUnits(amount, currency).toFixed(minorDigits(currency))],
      [`cbc:${name}@currencyID`, currency.toUpperCase()],
    ]),
  );
}

function category({ vatCategory, vatRate }: Pick<InvoiceLine, 'vatCategory' | 'vatRate'>): Node {
  const percent = vatCategory === 'O' ? null : String(vatRate);
  return { 'cbc:ID': vatCategory, 'cbc:Percent': percent, ...vatScheme };
}

/** The EU form of a tax number, where it is one or certainly stands for one. */
function vatIdentifier({ taxNumber, country }: Party): string | null {
  const compact = taxNumber?.replaceAll(/[\s.]/g, '').toUpperCase() ?? '';
  if (country === 'HU' && /^\d{8}-2-/.test(compact)) return `HU${compact.slice(0, 8)}`;
  return compact.startsWith(country === 'GR' ? 'EL' : country) ? compact : null;
}

function address(who: Party): Node {
  return {
    'cbc:StreetName': who.address,
    'cbc:CityName': who.city,
    'cbc:PostalZone': who.zip,
    'cac:Country': { 'cbc:IdentificationCode': who.country },
  };
}

const noEndpoint = 'none';

function party(who: Party & Partial<SellerParty>, taxScheme: unknown): Node {
  return {
    'cac:Party': {
      'cbc:EndpointID': who.email ?? noEndpoint,
      'cbc:EndpointID@schemeID': 'EM',
      'cac:PostalAddress': address(who),
      'cac:PartyTaxScheme': taxScheme,
      'cac:PartyLegalEntity': {
        'cbc:RegistrationName': who.name,
        'cbc:CompanyID': who.registrationNumber ?? who.taxNumber,
      },
    },
  };
}

/** The library demands an electronic address of both parties, which EN 16931 does not. */
async function dropEndpoints(node: unknown): Promise<void> {
  if (!isRecord(node)) return;
  if (node['cbc:EndpointID'] === noEndpoint) {
    delete node['cbc:EndpointID'];
    delete node['cbc:EndpointID@schemeID'];
  }
  for (const child of Object.values(node)) await dropEndpoints(child);
}

function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutBlanks);
  // XML cannot hold most control characters.
  if (typeof value === 'string') return value.replaceAll(/(?![\n\t])[\p{Cc}\uFFFE\uFFFF]/gu, '');
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, child]) => child !== null && !(Array.isArray(child) && child.length === 0))
      .map(([key, child]) => [key, withoutBlanks(child)]),
  );
}

/** The library checks the rest against its schema. */
function isUblRoot(document: unknown): document is UblInvoice {
  return isRecord(document) && 'ubl:Invoice' in document;
}
