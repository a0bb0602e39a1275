// Invoices as the till's own operations drive them.
import { expect, test } from 'vitest';
import { buyer, createInvoicingSalon } from '#test/support/invoices.ts';
import { refusal, tuesday } from '#test/support/salon.ts';

const byCard = (amount) => [{ method: 'card', amount }];
const documentsOf = async ({ invoices }) =>
  (await invoices.list({ sortOrder: 'asc' })).data.map(({ kind, status, gross }) => [
    kind,
    status,
    gross,
  ]);

test('the draft of a reversed sale cannot be issued until the storno is undone', async () => {
  const { api, sell, invoiceOf } = await createInvoicingSalon();
  const { id } = await sell();
  const draft = await invoiceOf({ id }, { draft: true });
  await api.sales.storno({ id, reason: 'Mistake' });
  expect((await refusal(api.invoices.issue(draft))).data.reason).toBe('reversed');
  await api.sales.undoStorno({ id });
  await api.invoices.issue(draft);

  await api.sales.storno({ id, reason: 'Mistake', stornoInvoice: true });
  const [storno] = (await api.invoices.list({ kind: 'storno' })).data;
  expect((await refusal(api.invoices.cancelStorno(storno))).data.reason).toBe('stillReversed');
  await api.sales.undoStorno({ id });
  expect(await documentsOf(api)).toEqual([
    ['invoice', 'cancelled', 250_000],
    ['storno', 'cancelled', -250_000],
    ['invoice', 'paid', 250_000],
  ]);
});

test('an awaited transfer is invoiced unpaid, and its invoice follows the outcome', async () => {
  const { api, sell, invoiceOf } = await createInvoicingSalon();
  for (const status of ['completed', 'failed']) {
    const sale = await sell(undefined, { method: 'transfer', status: 'pending' });
    expect((await invoiceOf(sale)).status).toBe('issued');
    await api.transactions.resolve({ id: sale.id, status });
  }
  expect(await documentsOf(api)).toEqual([
    ['invoice', 'paid', 250_000],
    ['invoice', 'cancelled', 250_000],
    ['storno', 'issued', -250_000],
  ]);
});

test('a returned deposit corrects its advance invoice, and only the next one is deducted', async () => {
  const { api, book, setNow, locationId, service } = await createInvoicingSalon();
  const { id: appointmentId } = await book(tuesday('10:00'));
  const invoice = { buyer };
  const deposit = (amount) =>
    api.sales.takeDeposit({ appointmentId, amount, payments: byCard(amount), invoice });
  await deposit(100_000);
  await api.sales.returnDeposit({ appointmentId, reason: 'Wrong card' });
  await deposit(200_000);
  setNow(tuesday('11:00'));
  const items = [{ serviceId: service.id, quantity: 1 }];
  await api.sales.create({ locationId, appointmentId, items, payments: byCard(300_000), invoice });
  expect(await documentsOf(api)).toEqual([
    ['advance', 'refunded', 100_000],
    ['corrective', 'issued', -100_000],
    ['advance', 'paid', 200_000],
    ['invoice', 'paid', 300_000],
  ]);
  expect((await api.invoices.statistics({})).byCurrency).toMatchObject([
    { gross: 500_000, vat: 106_300 },
  ]);
});

test('a kept deposit cancels its advance invoice, and a visit that takes place after all is taxed once', async () => {
  const { api, book, setNow, locationId, service } = await createInvoicingSalon();
  const { id: appointmentId } = await book(tuesday('10:00'));
  const invoice = { buyer };
  await api.sales.takeDeposit({
    appointmentId,
    amount: 200_000,
    payments: byCard(200_000),
    invoice,
  });
  await api.appointments.cancel({ id: appointmentId });
  const kept = await api.sales.forfeitDeposit({ appointmentId });
  expect((await api.invoices.statistics({})).byCurrency).toMatchObject([{ gross: 0, vat: 0 }]);

  await api.sales.storno({ id: kept.id, reason: 'She is coming' });
  await api.appointments.restore({ id: appointmentId });
  setNow(tuesday('11:00'));
  const items = [{ serviceId: service.id }];
  await api.sales.create({ locationId, appointmentId, items, payments: byCard(300_000), invoice });
  expect(await documentsOf(api)).toEqual([
    ['advance', 'cancelled', 200_000],
    ['storno', 'issued', -200_000],
    ['invoice', 'paid', 500_000],
  ]);
});

test('an invoice names a transfer that is on its way, and an open balance only while it is open', async () => {
  const { api, locationId, service, customer } = await createInvoicingSalon();
  const sell = (payment, invoice) =>
    api.sales.create({
      locationId,
      customerId: customer.id,
      items: [{ serviceId: service.id }],
      payments: [{ ...payment, amount: 500_000 }],
      invoice,
    });
  const methodsOn = async (id) => (await api.invoices.get({ id })).paymentMethods;
  const awaited = await sell({ method: 'transfer', pending: true }, { buyer });
  expect([awaited.awaited, await methodsOn(awaited.invoiceId)]).toEqual([500_000, ['transfer']]);
  const open = await sell({ method: 'later' }, { buyer });
  expect([open.awaited, await methodsOn(open.invoiceId)]).toEqual([0, ['later']]);
  const { id } = await sell({ method: 'later' });
  await api.sales.payBalance({ id, payments: byCard(500_000) });
  expect((await api.invoices.create({ transactionId: id, buyer })).paymentMethods).toEqual([
    'card',
  ]);
});
