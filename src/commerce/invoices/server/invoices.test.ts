import { describe, expect, test } from 'vitest';
import { lineOf } from '#commerce/finance/rules/totals.ts';
import { sum } from '#core/arithmetic.ts';
import { buyer, createInvoicingSalon, post, taxed } from '#test/support/invoices.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { billing } from '#test/support/samples.ts';
import { followPayment } from './follow-payment.ts';
import { invoiceTransaction, liveInvoiceOf } from './issue-invoice.ts';
import { issueCorrectiveInvoice } from './reverse-invoice.ts';

const reasonOf = async (call) => (await refusal(call)).data.reason;

describe('numbers', () => {
  test('a draft takes none: with 0002 last, B is 0003 and C is 0004', async () => {
    const { api, invoice } = await createInvoicingSalon();
    await invoice();
    expect((await invoice()).number).toBe('INV-2027-0002');
    const [a, b] = [await invoice({ draft: true }), await invoice({ draft: true })];
    expect(a).toMatchObject({ status: 'draft', number: null });
    expect((await api.invoices.issue(b)).number).toBe('INV-2027-0003');
    await api.invoices.delete(a);
    expect((await invoice()).number).toBe('INV-2027-0004');
    for (const operation of ['issue', 'update', 'delete'])
      expect(await reasonOf(api.invoices[operation]({ id: b.id }))).toBe('issued');
  });

  test('a rollback gives the number back', async () => {
    const { inScope, sell, invoice } = await createInvoicingSalon();
    const { id } = await sell();
    const work = inScope(async (scope) => {
      await invoiceTransaction(scope, { transactionId: id, buyer: { ...buyer, taxNumber: null } });
      throw new Error('The sale failed.');
    });
    await expect(work).rejects.toThrow('The sale failed.');
    expect((await invoice()).number).toBe('INV-2027-0001');
  });

  test('the preview is the next number, and a series follows the location’s calendar', async () => {
    const { api, invoice, configure, setNow } = await createInvoicingSalon();
    const preview = async (format) => (await api.invoiceSettings.previewNumber({ format })).number;
    await invoice();
    expect(await preview('INV-{YYYY}-{NNNNNN}')).toBe('INV-2027-000002');
    expect(await preview('{YY}{MM}{DD}/{NN}')).toBe('270301/01');
    await configure({ numberFormat: '{YY}{MM}{DD}/{NN}' });
    expect((await invoice()).number).toBe('270301/01');
    setNow('2027-03-01T23:00:00Z');
    expect((await invoice()).number).toBe('270302/01');
    await configure({ numberFormat: 'INV-{YYYY}-{NNNN}' });
    expect((await invoice()).number).toBe('INV-2027-0002');
    for (const numberFormat of ['INV', '{N}{N}', '{N}-{WEEK}', 'A B{N}'])
      expect((await refusal(configure({ numberFormat }))).fields.numberFormat.rule).toBe(
        'numberFormat',
      );
    expect(
      (await refusal(configure({ numberFormat: 'INV-2027-000{N}' }))).fields.numberFormat.rule,
    ).toBe('numberFormatRepeats');
  });

  test('a location with its own billing data has its own series', async () => {
    const { api, addLocation, sell, invoiceOf, invoice } = await createInvoicingSalon();
    await invoice();
    const { id } = await addLocation({ billing: { ...billing, companyName: 'Második Bt.' } });
    const own = await invoiceOf(await sell(undefined, { locationId: id }));
    expect(own).toMatchObject({ number: 'INV-SECOND-2027-0001', seller: { name: 'Második Bt.' } });
    const twin = { sellerId: own.sellerId, numberFormat: 'INV-{YYYY}-{NNNN}' };
    expect((await refusal(api.invoiceSettings.update(twin))).fields.numberFormat.rule).toBe(
      'numberFormatInUse',
    );
    expect((await api.invoices.list({ locationId: id })).totalCount).toBe(1);
  });
});

describe('issuing', () => {
  test('an invoice is a snapshot of its sale, without the tip, and there is only one', async () => {
    const { api, sell, invoiceOf, customer } = await createInvoicingSalon();
    const sale = await sell([taxed(250_000), lineOf({ kind: 'tip', name: 'Tip', gross: 50_000 })]);
    const invoice = await invoiceOf(sale);
    expect(invoice).toMatchObject({
      status: 'paid',
      net: 196_900,
      vat: 53_100,
      gross: 250_000,
      buyer: { ...buyer, email: customer.email },
      lines: [{ name: 'Haircut' }],
    });
    await api.company.saveBilling({ ...billing, companyName: 'Renamed Kft.' });
    await api.customers.update({ id: customer.id, name: 'Renamed' });
    expect(await api.invoices.get(invoice)).toEqual(invoice);
    expect((await refusal(invoiceOf(sale))).code).toBe('ALREADY_INVOICED');
    expect((await api.invoices.list({ searchText: 'SZUCS 0001' })).totalCount).toBe(1);
  });

  test('what is missing is named', async () => {
    const bare = await createSalon();
    const { id } = await post(bare, [taxed(100)]);
    expect((await refusal(bare.api.invoices.create({ transactionId: id, buyer }))).code).toBe(
      'SELLER_MISSING',
    );

    const { sell, invoice, invoiceOf } = await createInvoicingSalon();
    const fieldsOf = async (call) => Object.keys((await refusal(call)).fields);
    expect(await fieldsOf(invoice({ buyer: { name: 'A', country: 'HU' } }))).toEqual([
      'buyer.address',
      'buyer.zip',
      'buyer.city',
    ]);
    expect(await fieldsOf(invoice({ buyer: { ...buyer, taxNumber: '1' } }))).toEqual([
      'buyer.taxNumber',
    ]);
    expect(await fieldsOf(invoiceOf(await sell(undefined, { currency: 'eur' })))).toEqual([
      'exchangeRate',
    ]);
    const reverseCharge = await sell([taxed(100, { vatRate: 0, vatCategory: 'AE' })]);
    expect(await fieldsOf(invoiceOf(reverseCharge))).toEqual(['buyer.taxNumber']);
    const walkIn = await sell(undefined, { customerId: null });
    expect((await refusal(invoiceOf(walkIn, { sendByEmail: true }))).code).toBe(
      'NO_CUSTOMER_EMAIL',
    );
    const tip = await sell([lineOf({ kind: 'tip', name: 'Tip', gross: 100 })]);
    expect(await reasonOf(invoiceOf(tip))).toBe('empty');
    expect(await reasonOf(invoiceOf(await sell([taxed(-100)], { type: 'manual_out' })))).toBe(
      'kind',
    );
  });

  test('after the location’s midnight it takes the right to invoice late, unless it is a reissue', async () => {
    const { sell, invoiceOf, signInWith, setNow } = await createInvoicingSalon();
    const desk = (await signInWith(['invoices.view', 'invoices.edit', 'invoices.create'])).api;
    const [first, second, third] = [await sell(), await sell(), await sell()];
    setNow('2027-03-01T22:59:00Z');
    const issued = await desk.invoices.create({ transactionId: first.id, buyer });
    expect(issued.buyer.email).toBeNull();
    const draft = await desk.invoices.create({ transactionId: third.id, buyer, draft: true });
    setNow('2027-03-01T23:00:00Z');
    for (const call of [
      () => desk.invoices.create({ transactionId: second.id, buyer }),
      () => desk.invoices.issue(draft),
    ])
      expect((await refusal(call())).code).toBe('INVOICE_TIME_LIMIT');
    expect((await desk.invoices.ofTransaction({ transactionId: second.id })).obstacle).toBe('late');
    const dates = { issueDate: '2027-03-02', supplyDate: '2027-03-01' };
    expect(await invoiceOf(second)).toMatchObject(dates);
    await desk.invoices.cancel({ id: issued.id, reason: 'Wrong name' });
    expect(await desk.invoices.create({ transactionId: first.id, buyer })).toMatchObject({
      ...dates,
      replacedId: issued.id,
    });
    expect((await refusal(desk.invoices.statistics({}))).code).toBe('FORBIDDEN');
  });

  test('a draft can be edited, and a stale edit is refused', async () => {
    const { api, invoice, inScope } = await createInvoicingSalon();
    const { id, transactionId } = await invoice({ draft: true });
    expect(await inScope((scope) => liveInvoiceOf(scope, transactionId))).toBeNull();
    await api.invoices.update({ id, buyer: { ...buyer, name: 'Vevő Kft.' }, note: 'Order 7' });
    expect(
      (await refusal(api.invoices.update({ id, note: 'x', expected: { note: null } }))).code,
    ).toBe('STALE_RECORD');
    expect(await api.invoices.issue({ id })).toMatchObject({
      buyerName: 'Vevő Kft.',
      note: 'Order 7',
    });
  });

  test('a gift card taxed on redemption is left off beside taxed lines, and outside VAT alone', async () => {
    const { sell, invoiceOf } = await createInvoicingSalon();
    const card = lineOf({ kind: 'giftCard', name: 'Gift card', gross: 1_000_000 });
    expect(await invoiceOf(await sell([taxed(250_000), card]))).toMatchObject({
      gross: 250_000,
      leftOff: 1_000_000,
    });
    expect(await invoiceOf(await sell([card]))).toMatchObject({
      gross: 1_000_000,
      leftOff: 0,
      lines: [{ vatCategory: 'O', vat: 0 }],
    });
  });
});

describe('states', () => {
  test('an open balance is issued, sent, overdue after its due date, and paid once settled', async () => {
    const { api, sell, invoiceOf, configure, setNow, inScope, mailsTo, customer } =
      await createInvoicingSalon();
    await configure({ paymentDays: 3 });
    const sale = await sell(undefined, { method: 'later' });
    const invoice = await invoiceOf(sale);
    const status = async () => (await api.invoices.get(invoice)).status;
    expect(invoice).toMatchObject({ status: 'issued', dueDate: '2027-03-04', owed: 250_000 });
    await api.invoices.send({ id: invoice.id });
    await mailsTo(customer.email);
    setNow('2027-03-04T22:59:00Z');
    expect(await status()).toBe('sent');
    setNow('2027-03-04T23:00:00Z');
    expect((await api.invoices.list({ status: 'overdue' })).totalCount).toBe(1);

    async function settle(gross) {
      await sell([lineOf({ kind: 'balance', name: 'Balance', gross, settlesId: sale.id })], {
        purpose: 'balance',
      });
      await inScope((scope) => followPayment(scope, sale.id));
    }
    await settle(100_000);
    expect((await api.invoices.statistics({})).byCurrency).toMatchObject([
      { unpaid: 150_000, overdue: 150_000 },
    ]);
    await settle(150_000);
    expect(await api.invoices.get(invoice)).toMatchObject({
      status: 'paid',
      emailSent: true,
      due: 250_000,
      owed: 0,
    });
    const mark = { id: invoice.id, status: 'overdue', notes: 'Card charged back' };
    expect(await api.invoices.changeStatus(mark)).toMatchObject({
      status: 'overdue',
      statusNote: mark.notes,
    });
  });

  test('EUR 100 net at 400 has 10,800 Ft of VAT, and so has its storno', async () => {
    const { api, sell, invoiceOf } = await createInvoicingSalon();
    const inEuros = () => sell([taxed(12_700)], { currency: 'eur' });
    const invoice = await invoiceOf(await inEuros(), { exchangeRate: 400 });
    expect(invoice).toMatchObject({ net: 10_000, homeCurrency: 'huf', homeVat: 1_080_000 });
    expect((await invoiceOf(await inEuros(), { exchangeRate: 410 })).homeVat).toBe(1_107_000);
    const storno = await api.invoices.createStorno({
      originalInvoiceId: invoice.id,
      transactionId: invoice.transactionId,
    });
    expect(storno).toMatchObject({
      kind: 'storno',
      gross: -12_700,
      exchangeRate: 400,
      homeVat: -1_080_000,
    });
  });

  test('cancelling a storno issues a fresh invoice, and all three are kept', async () => {
    const { api, invoice } = await createInvoicingSalon();
    const { id } = await invoice();
    const storno = await api.invoices.cancel({ id, reason: 'Mistake' });
    expect(await reasonOf(api.invoices.cancel({ id, reason: 'Again' }))).toBe('cancelled');
    expect(await reasonOf(api.invoices.changeStatus({ id, status: 'paid' }))).toBe('cancelled');
    expect(await reasonOf(api.invoices.cancel({ id: storno.id, reason: 'No' }))).toBe('notCharge');
    await api.invoices.cancelStorno(storno);
    expect(await reasonOf(api.invoices.cancelStorno(storno))).toBe('notStorno');
    expect((await api.invoices.list({})).data).toMatchObject([
      { number: 'INV-2027-0003', kind: 'invoice', status: 'paid' },
      { number: 'INV-2027-0002', kind: 'storno', status: 'cancelled' },
      { number: 'INV-2027-0001', kind: 'invoice', status: 'cancelled' },
    ]);
    expect(await api.invoices.statistics({})).toMatchObject({
      count: 3,
      byCurrency: [
        { currency: 'huf', gross: 250_000, vat: 53_100, months: [{ month: '2027-03', count: 3 }] },
      ],
    });
  });

  test('corrections refund an invoice line by line, and a storno takes back only the rest', async () => {
    const { api, sell, invoiceOf, inScope } = await createInvoicingSalon();
    const both = () => sell([taxed(1_270_000), taxed(210_000, { name: 'Book', vatRate: 5 })]);
    async function correct(invoice, line) {
      const { id } = await sell([line], { role: 'refund', saleId: invoice.saleId });
      const input = { invoiceId: invoice.id, transactionId: id, reason: 'Returned' };
      return inScope((scope) => issueCorrectiveInvoice(scope, input));
    }
    const book = taxed(-210_000, { name: 'Book', vatRate: 5 });
    const [first, second] = [await invoiceOf(await both()), await invoiceOf(await both())];
    expect(await correct(first, book)).toMatchObject({
      kind: 'corrective',
      vat: -10_000,
      originalId: first.id,
    });
    expect(await correct(first, lineOf({ kind: 'tip', name: 'Tip', gross: -100 }))).toBeNull();
    expect((await api.invoices.get(first)).status).toBe('paid');
    await correct(first, taxed(-1_270_000));
    expect((await api.invoices.get(first)).status).toBe('refunded');

    await correct(second, book);
    const storno = await api.invoices.cancel({ id: second.id, reason: 'Wrong name' });
    expect(storno).toMatchObject({ gross: -1_270_000, vat: -270_000 });
    expect(await api.invoices.cancelStorno(storno)).toMatchObject({
      gross: 1_270_000,
      vat: 270_000,
    });
  });
});

describe('advances', () => {
  async function withDeposit() {
    const salon = await createInvoicingSalon();
    const { id: appointmentId } = await salon.book(tuesday('10:00'));
    const part = (gross, vatRate) => taxed(gross, { kind: 'deposit', isTaxed: false, vatRate });
    const deposit = await salon.sell([part(400_000, 27), part(100_000, 5)], {
      purpose: 'deposit',
      appointmentId,
    });
    const finish = () =>
      salon.sell([taxed(1_270_000), taxed(210_000, { vatRate: 5 })], {
        appointmentId,
        payments: [
          { method: 'deposit', amount: 500_000 },
          { method: 'card', amount: 980_000 },
        ],
      });
    return { ...salon, deposit, finish };
  }

  test('the advance and the final invoice add up to the sale, rate by rate', async () => {
    const { api, deposit, finish, invoiceOf } = await withDeposit();
    const advance = await invoiceOf(deposit);
    expect(advance).toMatchObject({ kind: 'advance', gross: 500_000, vat: 85_000 + 4800 });
    const final = await invoiceOf(await finish());
    expect(final).toMatchObject({ gross: 980_000, status: 'paid' });
    const vatAt = (rate) =>
      sum(
        [...advance.lines, ...final.lines]
          .filter(({ vatRate }) => vatRate === rate)
          .map(({ vat }) => vat),
      );
    expect([vatAt(27), vatAt(5)]).toEqual([270_000, 10_000]);

    const cancelAdvance = () => api.invoices.cancel({ id: advance.id, reason: 'Mistake' });
    expect(await reasonOf(cancelAdvance())).toBe('deducted');
    const storno = await api.invoices.cancel({ id: final.id, reason: 'Mistake' });
    await cancelAdvance();
    expect((await api.invoices.cancelStorno(storno)).gross).toBe(1_480_000);
  });

  test('a deposit that was not invoiced is not deducted, and cannot be invoiced afterwards', async () => {
    const { deposit, finish, invoiceOf } = await withDeposit();
    expect((await invoiceOf(await finish())).gross).toBe(1_480_000);
    expect(await reasonOf(invoiceOf(deposit))).toBe('depositUsed');
  });
});
