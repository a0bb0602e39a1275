import { totalsOf } from '#commerce/invoices/rules/lines.ts';
import type { InvoiceLine } from '#commerce/invoices/schemas.ts';
import { renderInvoice } from '#commerce/invoices/server/documents/invoice-pdf.ts';
import { spread, vatInGross } from '#core/arithmetic.ts';
import { notFound } from '#core/errors.ts';
import { pickLanguage } from '#core/languages.ts';
import { pdfFile } from '#platform/documents/pdf.ts';
import { lineDates, lineTitle } from '../rules/wording.ts';
import { billingCurrency } from '../schemas.ts';
import { wordsIn } from './operator.ts';
import type { Purchase } from './purchases.ts';

/** Made afresh from the snapshot. Only what has been paid has one. */
export async function invoiceFile(purchase: Purchase): Promise<File> {
  const { invoiceNumber: number, date, seller, buyer } = purchase;
  if (!number || !date) throw notFound();
  const lines = invoiceLines(purchase);
  const pdf = await renderInvoice({
    ...totalsOf(lines),
    kind: 'invoice',
    provider: 'builtIn',
    language: pickLanguage([purchase.language]),
    number,
    seller,
    buyer,
    lines,
    issueDate: date,
    supplyDate: date,
    dueDate: date,
    paymentMethods: ['card'],
    currency: billingCurrency,
    homeCurrency: billingCurrency,
    exchangeRate: null,
    rounding: 0,
    due: 0,
    leftOff: 0,
    related: [],
    originalId: null,
    replacedId: null,
    reason: null,
    note: null,
    footer: null,
  });
  return pdfFile(number, pdf);
}

function invoiceLines({
  lines,
  amount,
  vatRate,
  vatCategory,
  ...purchase
}: Purchase): InvoiceLine[] {
  const language = pickLanguage([purchase.language]);
  const vats = spread(
    vatInGross(amount, vatRate),
    lines.map((line) => line.amount),
  );
  return lines.map((line, index) => {
    const vat = vats[index] ?? 0;
    return {
      name: `${lineTitle(wordsIn(language), line)}\n${lineDates(line, language)}`.trim(),
      quantity: 1,
      unit: null,
      discount: 0,
      covered: 0,
      net: line.amount - vat,
      vat,
      gross: line.amount,
      homeVat: vat,
      vatRate,
      vatCategory,
      vatExemptionReason: null,
      advanceId: null,
    };
  });
}
