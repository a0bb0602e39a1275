import { lineOf, withVat } from '#commerce/finance/rules/totals.ts';
import type { Line, PaymentMethod } from '#commerce/finance/schemas.ts';
import { type Posting, postTransaction } from '#commerce/finance/server/post-transaction.ts';
import { readTransaction } from '#commerce/finance/server/read-transactions.ts';
import type { Invoice, NewInvoice, Party } from '#commerce/invoices/schemas.ts';
import { readSeller, updateSettings } from '#commerce/invoices/server/invoice-settings.ts';
import { invoiceTransaction } from '#commerce/invoices/server/issue-invoice.ts';
import { issueStornoInvoice } from '#commerce/invoices/server/reverse-invoice.ts';
import { refundLines } from '#commerce/sales/server/refund.ts';
import { sum } from '#core/arithmetic.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { createCustomer } from '#relations/customers/server/save-customer.ts';
import type { DemoSalon } from './seed-people.ts';

const inBudapest = { taxNumber: null, city: 'Budapest', country: 'HU', email: null };
const studio = {
  ...inBudapest,
  name: 'Duna Film Kft.',
  taxNumber: '11111111-2-41',
  address: 'Hajógyári sétány 4.',
  zip: '1033',
};
const bride = { ...inBudapest, name: 'Őri Flóra', address: 'Szőlő köz 8.', zip: '1032' };
const visitor = {
  ...inBudapest,
  name: 'Lena Hofer',
  address: 'Lindengasse 21',
  zip: '1070',
  city: 'Wien',
  country: 'AT',
};

function item(name: string, unitPrice: number, quantity = 1): Line {
  const terms = { isTaxed: true, vatRate: 27, vatCategory: 'S' } as const;
  return lineOf({
    kind: 'service',
    name,
    unitPrice,
    quantity,
    gross: unitPrice * quantity,
    ...terms,
  });
}

/** Work outside the calendar, for those who ask for an invoice: a film studio, a bride and a visitor. */
export async function seedInvoices(scope: StaffScope, salon: DemoSalon): Promise<void> {
  const { sellerId } = (await readSeller(scope, undefined)).settings;
  await updateSettings(scope, { sellerId, footer: 'Thank you for choosing Juniper.' });
  const customerIds = new Map<Party, string>();
  for (const [index, buyer] of [studio, bride, visitor].entries()) {
    const { name, email, ...billing } = buyer;
    const { id } = await createCustomer(scope, {
      name: buyer === studio ? 'Gergely Sipos' : name,
      email: `${['studio', 'flora', 'lena'][index]}@demo.test`,
      language: buyer === bride ? 'hu-HU' : null,
      billing: { ...billing, companyName: buyer === studio ? name : null },
    });
    customerIds.set(buyer, id);
  }

  const before = (days: number): StaffScope => ({
    ...scope,
    now: new Date(minutesAfter(scope.now, -days * minutesPerDay)),
  });
  async function sell(
    daysAgo: number,
    buyer: Party,
    method: PaymentMethod,
    lines: Line[],
    request: Partial<NewInvoice> = {},
  ): Promise<Invoice> {
    const currency = request.exchangeRate ? 'eur' : 'huf';
    const posting: Posting = {
      purpose: 'sale',
      locationId: salon.locationIds.downtown,
      customerId: customerIds.get(buyer),
      currency,
      lines: withVat(lines, currency),
      payments: [{ method, voucherId: null, amount: sum(lines.map(({ gross }) => gross)) }],
    };
    const { id } = await postTransaction(before(daysAgo), posting);
    return invoiceTransaction(before(daysAgo), { transactionId: id, buyer, ...request });
  }

  const onSet = (days: number): Line[] => [
    item('Hair styling on set, full day', 6_500_000, days),
    item('Make-up on set, full day', 4_800_000, days),
  ];
  await sell(62, studio, 'transfer', onSet(2));
  const { transactionId: id } = await sell(35, studio, 'transfer', onSet(3));
  const { lines } = await readTransaction(scope, { id });
  const oneDay = lines.map((line) => ({ lineId: line.id, quantity: 1 }));
  await refundLines(before(30), { id, reason: 'The third day was called off', lines: oneDay });
  await sell(21, bride, 'card', [item('Menyasszonyi próbafrizura', 1_800_000)]);
  await sell(16, studio, 'later', onSet(1), { note: 'Order DF-118' });
  await sell(9, visitor, 'card', [item('Cut and colour', 12_700)], { exchangeRate: 398.5 });
  const misaddressed = await sell(
    6,
    bride,
    'card',
    [item('Menyasszonyi frizura', 4_200_000), item('Koszorúslány-frizura', 1_400_000, 3)],
    {
      buyer: { ...bride, address: 'Szőlő köz 3.' },
    },
  );
  await issueStornoInvoice(before(5), { invoiceId: misaddressed.id, reason: 'Téves cím' });
  await invoiceTransaction(before(5), { transactionId: misaddressed.transactionId, buyer: bride });
  await sell(2, studio, 'later', onSet(2), { note: 'Order DF-131' });
  await sell(1, studio, 'later', [item('Wig fitting', 2_400_000)], { draft: true });
}
