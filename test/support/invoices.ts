import { extractText } from 'unpdf';
import { lineOf, withVat } from '#commerce/finance/rules/totals.ts';
import { postTransaction } from '#commerce/finance/server/post-transaction.ts';
import { sum } from '#core/arithmetic.ts';
import { createSalon } from './salon.ts';
import { billing } from './samples.ts';

export const buyer = {
  name: 'Őri Szűcs Győző',
  address: 'Kossuth tér 3.',
  zip: '9021',
  city: 'Győr',
  country: 'HU',
};

export const taxed = (gross, fields = {}) =>
  lineOf({
    kind: 'service',
    name: 'Haircut',
    gross,
    isTaxed: true,
    vatRate: 27,
    vatCategory: 'S',
    ...fields,
  });

/** Writes straight into the books, by card unless `method` or `payments` say otherwise. */
export function post(salon, lines, { method = 'card', currency = 'huf', ...fields } = {}) {
  const amount = sum(lines.map(({ gross }) => gross)) + (fields.rounding ?? 0);
  return salon.inScope((scope) =>
    postTransaction(scope, {
      purpose: 'sale',
      locationId: salon.locationId,
      customerId: salon.customer.id,
      currency,
      lines: withVat(lines, currency),
      payments: [{ method, amount }],
      ...fields,
    }),
  );
}

/** A salon with billing data, which can sell and invoice in one step. */
export async function createInvoicingSalon(options) {
  const salon = await createSalon(options);
  await salon.api.company.saveBilling({ ...billing, vatCountry: 'HU', vatNumber: '12345676' });
  const [{ sellerId }] = (await salon.api.invoiceSettings.list()).data;
  const sell = (lines = [taxed(250_000)], fields = {}) => post(salon, lines, fields);
  const invoiceOf = (sale, fields = {}) =>
    salon.api.invoices.create({ transactionId: sale.id, buyer, ...fields });
  return {
    ...salon,
    sellerId,
    sell,
    invoiceOf,
    invoice: async (fields) => invoiceOf(await sell(), fields),
    configure: (fields) => salon.api.invoiceSettings.update({ sellerId, ...fields }),
  };
}

/** A PDF's text on one line, with ordinary spaces. */
export async function textOf(pdf) {
  const bytes = pdf instanceof Blob ? await pdf.arrayBuffer() : pdf;
  const { text } = await extractText(new Uint8Array(bytes));
  return text.join(' ').replaceAll(/\s+/g, ' ');
}
