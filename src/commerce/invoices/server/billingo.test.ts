import { expect, onTestFinished, test, vi } from 'vitest';
import { lineOf } from '#commerce/finance/rules/totals.ts';
import { apiKey, startBillingo } from '#test/fakes/billingo.ts';
import { install } from '#test/support/installation.ts';
import { buyer, createInvoicingSalon, taxed } from '#test/support/invoices.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { followPayment } from './follow-payment.ts';
import { billingoJob } from './providers/billingo-job.ts';
import { issueCorrectiveInvoice } from './reverse-invoice.ts';

const tooMany = (reply) => reply.status(429).send({ error: { message: 'Too Many Attempts.' } });

async function withBillingo() {
  const billingo = await startBillingo();
  onTestFinished(billingo.close);
  const app = await install({ settings: { DAYBOOK_BILLINGO_URL: billingo.url } });
  const salon = await createInvoicingSalon({ app });
  const { runtime, companyId } = salon;
  await salon.configure({ provider: 'billingo', apiKey, billingoBlockId: 7 });
  const timeouts = [];
  const spy = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => {
    timeouts.push(new AbortController());
    return timeouts.at(-1).signal;
  });
  onTestFinished(() => spy.mockRestore());
  return {
    ...salon,
    billingo,
    work: () => runtime.jobs.runDue(runtime),
    /** What the queue does, a while after a job has thrown. */
    retry: ({ id }) => billingoJob.execute({ runtime, companyId, jobId: id }, { id }),
    /** Billingo does the work and never answers, until our patience runs out. */
    hang(_reply, carryOut) {
      carryOut();
      timeouts.at(-1).abort(new DOMException('Timed out', 'TimeoutError'));
      return new Promise(() => undefined);
    },
  };
}

test('the key is checked, needed and never returned', async () => {
  const { api, sellerId } = await withBillingo();
  const check = (settings) =>
    api.invoiceSettings.validateProvider({ providerType: 'billingo', sellerId, settings });
  expect(await check({})).toEqual({
    problem: null,
    reportsToTaxOffice: true,
    blocks: [{ id: 7, name: 'Számlák' }],
  });
  expect((await check({ apiKey: 'wrong' })).problem).toBe('key');
  expect(JSON.stringify(await api.invoiceSettings.list())).not.toContain(apiKey);
  const other = await createInvoicingSalon();
  expect((await refusal(other.configure({ provider: 'billingo' }))).fields).toHaveProperty(
    'apiKey',
  );
});

test('Billingo numbers the invoice, the email waits out a 202, and the payment follows', async () => {
  const { api, billingo, sell, invoiceOf, work, retry, mailsTo, customer, inScope } =
    await withBillingo();
  const exempt = { vatRate: 0, vatCategory: 'E', vatExemptionReason: 'AAM', quantity: 3 };
  const sale = await sell([taxed(500_000, { quantity: 2 }), taxed(100_000, exempt)], {
    method: 'later',
  });
  const invoice = await invoiceOf(sale, { sendByEmail: true, language: 'es-ES' });
  expect(invoice).toMatchObject({ status: 'pending', number: null });
  billingo.once('GET /documents/:id/download', (reply) => reply.status(202).send({ error: {} }));
  await expect(work()).rejects.toThrow('not made the PDF');
  expect(await api.invoices.get(invoice)).toMatchObject({
    number: 'B-2027-1',
    status: 'issued',
    deliveries: [{ status: 'pending' }],
  });
  expect((await refusal(api.invoices.pdf(invoice))).data.reason).toBe('notReady');
  expect(await mailsTo(customer.email)).toEqual([]);

  await retry(invoice);
  const [mail] = await mailsTo(customer.email);
  expect(Buffer.from(mail.attachments[0].content).toString()).toBe('%PDF-1.4 B-2027-1');
  expect((await api.invoiceSettings.cleanUp({ olderThanDays: 0 })).removed.files).toBe(0);
  expect(await api.invoiceSettings.storage()).toMatchObject({ files: 1, removable: { files: 0 } });

  await sell([lineOf({ kind: 'balance', name: 'Balance', gross: 600_000, settlesId: sale.id })]);
  await inScope((scope) => followPayment(scope, sale.id));
  await work();
  expect(billingo.partners).toMatchObject([{ name: buyer.name, tax_type: 'NO_TAX_NUMBER' }]);
  expect(billingo.documents).toMatchObject([
    {
      vendor_id: invoice.id,
      language: 'en',
      paid: false,
      gross_total: 6000,
      items: [
        { unit_price: 2500, quantity: 2, vat: '27%' },
        { unit_price: 1000, quantity: 1, vat: 'AAM', entitlement: 'AAM' },
      ],
      payments: [{ price: 6000 }],
    },
  ]);
});

test('a timeout after creating, a rate limit and an impatient user make one invoice', async () => {
  const { api, billingo, invoice, work, retry, hang, setNow } = await withBillingo();
  const { id } = await invoice();
  billingo.once('POST /documents', tooMany);
  await expect(work()).rejects.toThrow('busy');
  expect(await api.invoices.get({ id })).toMatchObject({
    status: 'pending',
    providerProblem: 'busy',
  });

  billingo.once('POST /documents', hang);
  await expect(retry({ id })).rejects.toThrow('unreachable');
  expect((await refusal(api.invoices.delete({ id }))).code).toBe('INVOICE_STATE_REFUSED');
  await api.invoices.issue({ id });
  await expect(work()).rejects.toThrow('under way');

  setNow('2027-03-02T06:00:00Z');
  billingo.once('GET /documents/vendor/:vendorId', (reply) => reply.status(401).send({}));
  await expect(retry({ id })).rejects.toThrow('key');
  expect((await api.invoices.get({ id })).status).toBe('pending');
  await Promise.allSettled([retry({ id }), retry({ id })]);
  expect(billingo.documents).toHaveLength(1);
  expect(await api.invoices.get({ id })).toMatchObject({
    number: 'B-2027-1',
    status: 'paid',
    supplyDate: '2027-03-01',
    providerProblem: null,
  });
});

test('a refusal keeps the sale, says why, and can be put right the next day', async () => {
  const { api, billingo, invoice, work, configure, setNow, signInWith } = await withBillingo();
  await configure({ billingoBlockId: 8 });
  const [{ id }, cancelled] = [await invoice(), await invoice()];
  await api.invoices.cancel({ id: cancelled.id, reason: 'Mistake' });
  await work();
  expect((await api.invoices.list({})).data).toMatchObject([{ id, status: 'failed' }]);
  expect((await api.invoices.get({ id })).providerMessage).toBe('The block_id is invalid.');
  await configure({ billingoBlockId: 7 });
  setNow('2027-03-02T06:00:00Z');
  await (await signInWith(['invoices.create'])).api.invoices.issue({ id });
  await work();
  expect(billingo.documents).toMatchObject([{ fulfillment_date: '2027-03-01', paid: true }]);
});

test('a storno waits for its original, and a storno or correction that times out is made once', async () => {
  const { api, billingo, sell, invoice, work, retry, hang, setNow, inScope } = await withBillingo();
  const first = await invoice();
  const storno = await api.invoices.cancel({ id: first.id, reason: 'Mistake' });
  await retry(storno);
  expect(billingo.documents).toEqual([]);
  billingo.once('POST /documents/:id/cancel', hang);
  await expect(work()).rejects.toThrow('unreachable');
  setNow('2027-03-01T07:00:00Z');
  await work();
  expect((await api.invoices.get(first)).status).toBe('cancelled');

  const second = await invoice();
  await work();
  const refund = await sell([taxed(-50_000)], { role: 'refund', saleId: second.saleId });
  const correction = await inScope((scope) =>
    issueCorrectiveInvoice(scope, { invoiceId: second.id, transactionId: refund.id }),
  );
  billingo.once('POST /documents/:id/create-modification-document', hang);
  await expect(work()).rejects.toThrow('unreachable');
  setNow('2027-03-01T08:00:00Z');
  await retry(correction);
  await api.invoices.cancel({ id: second.id, reason: 'Mistake' });
  await work();
  expect(billingo.documents.map(({ type, gross_total }) => [type, gross_total])).toEqual([
    ['invoice', 2500],
    ['cancellation', -2500],
    ['invoice', 2500],
    ['modification', -500],
    ['modification', -2000],
  ]);
  expect((await api.invoices.list({})).data.map(({ number }) => number)).toEqual(
    [5, 4, 3, 2, 1].map((count) => `B-2027-${count}`),
  );
});

test('a final invoice names its advance, which Billingo deducts once', async () => {
  const { billingo, book, sell, invoiceOf, work } = await withBillingo();
  const { id: appointmentId } = await book(tuesday('10:00'));
  await invoiceOf(
    await sell([taxed(100_000, { kind: 'deposit' })], { purpose: 'deposit', appointmentId }),
  );
  const payments = [
    { method: 'deposit', amount: 100_000 },
    { method: 'card', amount: 150_000 },
  ];
  await invoiceOf(await sell(undefined, { appointmentId, payments }));
  await work();
  expect(billingo.documents).toMatchObject([
    { type: 'advance', gross_total: 1000 },
    { type: 'invoice', gross_total: 1500, advance_invoice: [1], payment_method: 'bankcard' },
  ]);
});
