// An advance invoice covers what has been supplied or is still held, and nothing else.
import { expect, test } from 'vitest';
import { buyer, createInvoicingSalon } from '#test/support/invoices.ts';
import { tuesday } from '#test/support/salon.ts';
import { card, forints } from '#test/support/till.ts';

const invoice = { buyer };

/** A visit of 5,000 with these deposits. A discount makes its sale 3,000, which they pay. */
async function afterSale(deposits, saleInvoice) {
  const { api, book, setNow, locationId, service } = await createInvoicingSalon();
  const { id: appointmentId } = await book(tuesday('10:00'));
  for (const [amount, request] of deposits)
    await api.sales.takeDeposit({
      appointmentId,
      amount: forints(amount),
      payments: [card(amount)],
      invoice: request,
    });
  setNow(tuesday('11:00'));
  const sale = await api.sales.create({
    locationId,
    appointmentId,
    items: [{ serviceId: service.id }],
    discountPercent: 40,
    invoice: saleInvoice,
  });
  return {
    api,
    sale,
    keep: () => api.sales.forfeitDeposit({ appointmentId }),
    giveBack: () => api.sales.returnDeposit({ appointmentId, reason: 'Left over' }),
    refund: () =>
      api.sales.refund({ id: sale.id, reason: 'Unhappy', lines: [{ lineId: sale.lines[0].id }] }),
    documents: async () =>
      (await api.invoices.list({ sortOrder: 'asc' })).data.map(({ kind, gross }) => [
        kind,
        gross / 100,
      ]),
    invoiced: async () => {
      const [{ gross, vat }] = (await api.invoices.statistics({})).byCurrency;
      return { gross, vat };
    },
  };
}

const supplied = { gross: forints(3000), vat: forints(638) };
const nothing = { gross: 0, vat: 0 };

test('keeping what a sale has left of a deposit corrects the advance invoice by that much', async () => {
  const { sale, keep, documents, invoiced } = await afterSale([[5000, invoice]], invoice);
  await keep();
  expect(await documents()).toEqual([
    ['advance', 5000],
    ['invoice', 0],
    ['corrective', -2000],
  ]);
  expect(sale).toMatchObject(supplied);
  expect(await invoiced()).toEqual(supplied);
});

test('the used part stays invoiced when the sale has no invoice, and a later one deducts it', async () => {
  const { api, sale, keep, invoiced } = await afterSale([[5000, invoice]]);
  await keep();
  expect(await invoiced()).toEqual(supplied);
  expect((await api.invoices.create({ transactionId: sale.id, buyer })).gross).toBe(0);
});

test('a kept rest that is returned after all is corrected once', async () => {
  const { api, keep, giveBack, invoiced } = await afterSale([[5000, invoice]], invoice);
  await api.sales.storno({ id: (await keep()).id, reason: 'Goodwill' });
  await giveBack();
  expect(await invoiced()).toEqual(supplied);
});

test('nothing stays invoiced once the sale is refunded and the rest returned', async () => {
  const { giveBack, refund, invoiced } = await afterSale([[5000, invoice]], invoice);
  await refund();
  await giveBack();
  expect(await invoiced()).toEqual(nothing);
});

test('returning a deposit takes back nothing that the final invoice has deducted', async () => {
  const { giveBack, invoiced } = await afterSale([[2000], [3000, invoice]], invoice);
  await giveBack();
  expect(await invoiced()).toEqual(supplied);
});

test('refunding a sale that only an advance invoice covers corrects that, and leaves what is held', async () => {
  const { refund, giveBack, documents, invoiced } = await afterSale([[5000, invoice]]);
  await refund();
  expect(await documents()).toEqual([
    ['advance', 5000],
    ['corrective', -3000],
  ]);
  await giveBack();
  expect(await invoiced()).toEqual(nothing);
});

test('the final invoice is proposed to the buyer of the advance invoice', async () => {
  const { api, sale } = await afterSale([[5000, invoice]]);
  const [{ id: advanceId }] = (await api.invoices.list({})).data;
  const { locationId, customerId } = sale;
  const proposed = async (more) =>
    (await api.invoices.proposal({ locationId, customerId, ...more })).buyer;
  expect((await proposed()).address).toBe('');
  expect(await proposed({ advanceId })).toMatchObject(buyer);
});
