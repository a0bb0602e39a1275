import { randomUUID } from 'node:crypto';
import { stepOf, vatInGross } from '#core/arithmetic.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import { pdfFile } from '#platform/documents/pdf.ts';
import { deliverCompanyMail } from '#platform/mail/deliver-company-mail.ts';
import { inCompany, type Scope } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import type { Invoice, MailProblem } from '../schemas.ts';
import type { TestMail } from '../settings-schemas.ts';
import { invoiceMail, mailProblemOf } from './deliveries.ts';
import { wordsIn } from './documents/words.ts';
import { renderWithLogo } from './invoice-files.ts';
import { readSeller } from './invoice-settings.ts';

/** Sends a sample at once, so that the caller hears what the mail server said. Nothing is stored. */
export async function sendTestMail(
  runtime: Runtime,
  { testEmail, sellerId }: TestMail,
  staff: Staff,
): Promise<{ problem: MailProblem | null }> {
  const mail = await inCompany(runtime, staff.companyId, staff, async (scope) => {
    const sample = await sampleInvoice(scope, sellerId);
    const t = wordsIn(sample.language);
    const pdf = pdfFile('sample', await renderWithLogo(scope, sample));
    const named = { ...sample, number: `(${t('statuses.draft')})` };
    return invoiceMail(named, testEmail, pdf, t('mail.test'));
  });
  try {
    await deliverCompanyMail(runtime, { companyId: staff.companyId, id: randomUUID() }, mail);
    return { problem: null };
  } catch (error) {
    return { problem: mailProblemOf(error) };
  }
}

async function sampleInvoice(scope: Scope, sellerId: string | undefined): Promise<Invoice> {
  const { party, settings, homeCurrency: currency, locationId } = await readSeller(scope, sellerId);
  const company = await readCompany(scope);
  const t = wordsIn(company.defaultLanguage);
  const today = await todayAt(scope, locationId);
  const gross = 10_000 * stepOf(currency);
  const vat = vatInGross(gross, company.baseVat, stepOf(currency));
  const amounts = { net: gross - vat, vat, gross, homeVat: vat };
  const buyer = { ...party, name: t('document.sampleBuyer'), taxNumber: null, email: null };
  const { name, taxNumber, address, zip, city, country, email } = buyer;
  return {
    ...amounts,
    id: '',
    kind: 'invoice',
    status: 'draft',
    statusNote: null,
    number: null,
    transactionId: '',
    saleId: '',
    originalId: null,
    replacedId: null,
    locationId: '',
    timeZone: 'UTC',
    sellerId: settings.sellerId,
    seller: party,
    buyer: { name, taxNumber, address, zip, city, country, email },
    buyerName: name,
    language: company.defaultLanguage,
    issueDate: today,
    supplyDate: today,
    dueDate: today,
    currency,
    homeCurrency: currency,
    exchangeRate: null,
    rounding: 0,
    leftOff: 0,
    paymentMethods: ['card'],
    due: 0,
    owed: 0,
    note: null,
    footer: settings.footer,
    reason: null,
    sendByEmail: true,
    emailSent: false,
    emailSentAt: null,
    lastDownloadedAt: null,
    provider: settings.provider,
    providerProblem: null,
    providerMessage: null,
    createdAt: scope.now.toISOString(),
    related: [],
    deliveries: [],
    lines: [
      {
        ...amounts,
        name: t('document.sampleItem'),
        quantity: 1,
        unit: null,
        discount: 0,
        covered: 0,
        vatRate: company.baseVat,
        vatCategory: company.vatCategory,
        vatExemptionReason: company.vatExemptionReason,
        advanceId: null,
      },
    ],
  };
}
