import { SMTPServer } from 'smtp-server';
import { getDocumentProxy } from 'unpdf';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lineOf } from '#commerce/finance/rules/totals.ts';
import { groupBy } from '#core/collections.ts';
import { install } from '#test/support/installation.ts';
import { buyer, createInvoicingSalon, taxed, textOf } from '#test/support/invoices.ts';
import { refusal } from '#test/support/salon.ts';
import { billing, newEmail } from '#test/support/samples.ts';

const exempt = { name: 'Massage', vatRate: 0, vatCategory: 'E', vatExemptionReason: 'TAM' };
const tagsOf = (xml, name) =>
  Array.from(xml.matchAll(new RegExp(`<cbc:${name}\\b[^>]*>([^<]*)<`, 'g')), (match) => match[1]);

describe('the PDF', () => {
  test('“Őri Szűcs Győző” comes out whole, in regular and in bold', async () => {
    const { api, invoice } = await createInvoicingSalon();
    const file = await api.invoices.pdf(await invoice({ note: buyer.name }));
    const page = await (
      await getDocumentProxy(new Uint8Array(await file.arrayBuffer()))
    ).getPage(1);
    const fonts = groupBy((await page.getTextContent()).items, ({ fontName }) => fontName);
    const texts = [...fonts.values()].map((runs) => runs.map(({ str }) => str).join(''));
    expect(texts).toEqual([
      expect.stringContaining(buyer.name),
      expect.stringContaining(buyer.name),
    ]);
    expect(file.name).toBe('INV-2027-0001.pdf');
  });

  test('the seller’s registration number is printed as it was on the day', async () => {
    const { api, invoice } = await createInvoicingSalon();
    await api.company.saveBilling({ ...billing, registrationNumber: '12 345 678' });
    const issued = await invoice({ language: 'sk-SK' });
    await api.company.saveBilling(billing);
    expect(await textOf(await api.invoices.pdf(issued))).toContain('IČO: 12 345 678');
    expect(tagsOf(await (await api.invoices.ubl(issued)).text(), 'CompanyID')).toContain(
      '12 345 678',
    );
  });

  test('a unit takes the plural that its quantity asks for', async () => {
    const { api, sell, invoiceOf } = await createInvoicingSalon();
    const sale = await sell([2, 5].map((quantity) => taxed(100_000, { quantity, unit: 'bottle' })));
    const text = await textOf(await api.invoices.pdf(await invoiceOf(sale, { language: 'sk-SK' })));
    expect(text).toMatch(/2 fľaše .* 5 fliaš /);
  });

  test('it holds what article 226 asks for, in the customer’s language', async () => {
    const { api, sell, invoiceOf, customer, configure } = await createInvoicingSalon();
    await api.customers.update({ id: customer.id, language: 'hu-HU' });
    await configure({ footer: 'Pénzforgalmi elszámolás' });
    const lines = [taxed(12_700, { quantity: 2, discount: 1300 }), taxed(5000, exempt)];
    const invoice = await invoiceOf(await sell(lines, { currency: 'eur', method: 'later' }), {
      exchangeRate: 400,
      buyer: { ...buyer, taxNumber: '12892312-2-42' },
    });
    const text = await textOf(await api.invoices.pdf(invoice));
    for (const part of [
      'Számla INV-2027-0001',
      'Minta Kft. Fő utca 1. 1011 Budapest Magyarország Adószám: 12345676-2-42',
      'HU12345676',
      'Kossuth tér 3. 9021 Győr Magyarország Adószám: 12892312-2-42',
      'Teljesítés dátuma 2027. márc. 1.',
      'Fizetési határidő 2027. márc. 9.',
      '2 db 50,00 € 100,00 € 27% 127,00 €',
      '13,00 € bruttó kedvezmény',
      '27% 100,00 € 27,00 € 10 800 Ft 127,00 €',
      'TAM – Adómentes: tárgyi adómentes',
      '1 EUR = 400 HUF',
      'Fizetendő 177,00 €',
      'Pénzforgalmi elszámolás',
      'nem minősül adóügyi számlának',
    ])
      expect(text).toContain(part);
    const storno = await api.invoices.cancel({ id: invoice.id, reason: 'Téves cím' });
    expect(await textOf(await api.invoices.pdf(storno))).toMatch(
      /INV-2027-0001 sorszámú.*érvényteleníti\. Indok: Téves cím.*-10 800 Ft/,
    );
  });

  test('percentages and colons are spaced as the language has them', async () => {
    const { api, sell, invoiceOf } = await createInvoicingSalon();
    const invoice = await invoiceOf(await sell([taxed(10_550, { vatRate: 5.5 })]), {
      language: 'fr-FR',
    });
    expect(await textOf(await api.invoices.pdf(invoice))).toMatch(/Identifiant fiscal\s: .*5,5\s%/);
  });

  test('a preview is not kept, and a cleaned-up PDF comes back the same', async () => {
    const { api, invoice, setNow } = await createInvoicingSalon();
    const draft = await invoice({ draft: true });
    expect(await textOf(await api.invoices.pdf(draft))).toContain('this is not an invoice');
    expect((await api.invoiceSettings.storage()).files).toBe(0);
    await api.invoices.issue(draft);
    const first = await api.invoices.pdf(draft);
    expect((await api.invoices.get(draft)).lastDownloadedAt).toBe('2027-03-01T06:00:00.000Z');
    expect(await api.invoices.download(draft)).toEqual({
      downloadUrl: `http://daybook.test/api/v1/invoices/${draft.id}/pdf`,
      filename: first.name,
    });
    const stored = { files: 1, bytes: first.size };
    expect(await api.invoiceSettings.storage()).toEqual({ ...stored, removable: stored });

    await api.invoices.cancel({ id: draft.id, reason: 'Mistake' });
    setNow('2027-03-11T06:00:00Z');
    expect((await api.invoiceSettings.cleanUp({ olderThanDays: 11 })).removed.files).toBe(0);
    expect((await api.invoiceSettings.cleanUp({ olderThanDays: 10 })).removed).toEqual(stored);
    await api.invoices.regeneratePdf(draft);
    expect((await api.invoiceSettings.storage()).files).toBe(1);
    expect(await textOf(await api.invoices.pdf(draft))).toBe(await textOf(first));
  });
});

describe('UBL', () => {
  test('an invoice adds up by the rules of EN 16931, and its storno is a credit note', async () => {
    const { api, sell, invoiceOf } = await createInvoicingSalon();
    const lines = [taxed(12_700, { name: 'Cut & <dry>', quantity: 3 }), taxed(5000, exempt)];
    const sale = await sell(lines, { currency: 'eur', method: 'later', customerId: null });
    const invoice = await invoiceOf(sale, { exchangeRate: 400 });
    const xml = await (await api.invoices.ubl(invoice)).text();
    const expected = {
      InvoiceTypeCode: ['380'],
      Name: ['Cut &amp; &lt;dry&gt;', 'Massage'],
      LineExtensionAmount: ['150.00', '100.00', '50.00'],
      PriceAmount: ['100.00', '50.00'],
      BaseQuantity: ['3', '1'],
      TaxableAmount: ['100.00', '50.00'],
      TaxAmount: ['27.00', '27.00', '0.00', '10800.00'],
      TaxCurrencyCode: ['HUF'],
      TaxExemptionReason: ['Exempt from VAT: exempt activity'],
      PayableAmount: ['177.00'],
      EndpointID: [],
    };
    expect(
      Object.fromEntries(Object.keys(expected).map((name) => [name, tagsOf(xml, name)])),
    ).toEqual(expected);

    const credit = await (
      await api.invoices.ubl(await api.invoices.cancel({ id: invoice.id, reason: 'No' }))
    ).text();
    expect(tagsOf(credit, 'CreditNoteTypeCode')).toEqual(['381']);
    expect(tagsOf(credit, 'TaxAmount')).toEqual(expected.TaxAmount);
    expect(credit).toMatch(/InvoiceDocumentReference>\s*<cbc:ID>INV-2027-0001</);
  });

  test('what is outside VAT has no rate and no VAT number, and cannot be mixed', async () => {
    const { api, sell, invoiceOf, invoice } = await createInvoicingSalon();
    const card = await invoiceOf(
      await sell([lineOf({ kind: 'giftCard', name: 'Card', gross: 100 })]),
    );
    expect(await (await api.invoices.ubl(card)).text()).not.toMatch(/Percent|HU12345676/);
    const mixed = await invoiceOf(
      await sell([taxed(100), taxed(100, { vatRate: 0, vatCategory: 'O' })]),
    );
    expect((await refusal(api.invoices.ubl(mixed))).data.reason).toBe('mixed');
    const unlisted = await invoice({ buyer: { ...buyer, country: 'AC' } });
    expect((await refusal(api.invoices.ubl(unlisted))).data.reason).toBe('standard');
  });
});

describe('email', () => {
  test('an invoice and then its storno arrive with their PDFs', async () => {
    const { api, invoice, mailsTo, customer, sell, invoiceOf } = await createInvoicingSalon();
    const { id, deliveries } = await invoice({ sendByEmail: true });
    expect(deliveries).toMatchObject([{ recipient: customer.email, status: 'pending' }]);
    await api.invoices.send({ id });
    const [mail, ...others] = await mailsTo(customer.email);
    expect([mail.subject, others]).toEqual(['Invoice INV-2027-0001 from Minta Kft.', []]);
    expect(await textOf(mail.attachments[0].content)).toContain(buyer.name);
    expect(await api.invoices.get({ id })).toMatchObject({
      status: 'paid',
      emailSent: true,
      deliveries: [{ status: 'sent' }],
    });
    await api.invoices.cancel({ id, reason: 'Mistake' });
    expect((await mailsTo(customer.email))[1].attachments[0].filename).toBe('INV-2027-0002.pdf');

    const walkIn = await invoiceOf(await sell(undefined, { customerId: null }));
    expect((await refusal(api.invoices.send(walkIn))).code).toBe('NO_CUSTOMER_EMAIL');
    const testEmail = newEmail();
    expect(await api.invoiceSettings.testEmail({ testEmail })).toEqual({ problem: null });
    expect(await textOf((await mailsTo(testEmail))[0].attachments[0].content)).toContain('Sample');
  });

  test('a refused address is in the history, and the invoice stands', async () => {
    const bad = newEmail();
    const smtp = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      onRcptTo: ({ address }, _session, done) =>
        done(
          address === bad
            ? Object.assign(new Error('No such user'), { responseCode: 550 })
            : undefined,
        ),
      onData: (stream, _session, done) => stream.resume().on('end', done),
    });
    await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));
    const app = await install({
      settings: { SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` },
    });
    const { api, invoice, mailsTo } = await createInvoicingSalon({ app });
    const { id } = await invoice({ sendByEmail: true, buyer: { ...buyer, email: bad } });
    await mailsTo(bad);
    expect(await api.invoices.get({ id })).toMatchObject({ status: 'paid', emailSent: false });
    await api.invoices.send({ id, email: newEmail() });
    await mailsTo(bad);
    expect((await api.invoices.get({ id })).deliveries).toMatchObject([
      { status: 'sent' },
      { status: 'failed', problem: 'rejected', recipient: bad },
    ]);
    expect(await api.invoiceSettings.testEmail({ testEmail: bad })).toEqual({
      problem: 'rejected',
    });
  });
});
