import { z } from 'zod';
import { lockBooks } from '#commerce/cash-register/server/till.ts';
import { isRecord } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { formatMoney } from '#core/money.ts';
import { formatWall } from '#core/time/format.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { attach } from '#platform/mail/attach.ts';
import { composeMail } from '#platform/mail/compose-mail.ts';
import { deliverCompanyMail } from '#platform/mail/deliver-company-mail.ts';
import type { Mail } from '#platform/mail/deliver-mail.ts';
import { NoEmailsLeft } from '#platform/mail/managed-mail.ts';
import { UnansweredMail } from '#platform/mail/smtp.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, inCompany, type Scope, system } from '#platform/operations/scope.ts';
import { referenceWords } from '../rules/wording.ts';
import type { Invoice, MailProblem, Sending } from '../schemas.ts';
import { wordsIn } from './documents/words.ts';
import { announceInvoice, invoiceSubject, lockedInvoice, writeInvoice } from './invoice-changes.ts';
import { pdfOf, storedPdf } from './invoice-files.ts';
import { contactOf } from './propose-invoice.ts';
import { loadInvoice, readInvoice } from './read-invoices.ts';

export async function sendInvoice(scope: Scope, { id, email }: Sending): Promise<Invoice> {
  const invoice = await lockedInvoice(scope, id);
  if (!invoice.number) throw new AppError('INVOICE_STATE_REFUSED', { reason: 'unissued' });
  const recipient = email ?? invoice.buyer.email ?? (await contactOf(scope, invoice.saleId)).email;
  if (!recipient) throw new AppError('NO_CUSTOMER_EMAIL', {}, { email: { rule: 'required' } });
  const isOnItsWay = invoice.deliveries.some(
    (delivery) => delivery.status === 'pending' && delivery.recipient === recipient,
  );
  if (!isOnItsWay) await addDelivery(scope, invoice, recipient);
  return readInvoice(scope, { id });
}

export async function addDelivery(
  scope: Scope,
  invoice: Invoice,
  recipient: string,
): Promise<void> {
  const { id } = await scope.db
    .insertInto('invoiceDeliveries')
    .values({ invoiceId: invoice.id, recipient, ...createdNow(scope) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordChange(scope, invoiceSubject, { verb: 'mailed', id: invoice.id });
  // Otherwise the provider's job queues it, when it has fetched the PDF.
  if (invoice.provider === 'builtIn' || (await storedPdf(scope, invoice.id)))
    await scope.jobs.queue(scope, deliverInvoiceJob, { invoiceId: invoice.id, id });
}

export const deliverInvoiceJob = defineJob({
  name: 'deliver-invoice',
  payload: z.object({ invoiceId: z.string(), id: z.string() }),
  async run({ runtime, companyId }, { invoiceId, id }) {
    if (!companyId) return;
    const mail = await inCompany(runtime, companyId, system, async (scope) => {
      const invoice = await loadInvoice(scope, invoiceId);
      const { recipient } = invoice.deliveries.find((delivery) => delivery.id === id) ?? {};
      // A failure is not tried again once someone has sent it to that address anew.
      const latest = invoice.deliveries.find((delivery) => delivery.recipient === recipient);
      if (!recipient || latest?.id !== id || latest.status === 'sent') return undefined;
      return invoiceMail(invoice, recipient, await pdfOf(scope, invoice));
    });
    if (!mail) return;
    try {
      await deliverCompanyMail(runtime, { companyId, id }, mail);
    } catch (error) {
      const problem = mailProblemOf(error);
      await inCompany(runtime, companyId, system, (scope) => finish(scope, invoiceId, id, problem));
      if (problem !== 'unreachable') return;
      throw error;
    }
    await inCompany(runtime, companyId, system, (scope) => finish(scope, invoiceId, id, null));
  },
});

async function finish(
  scope: Scope,
  invoiceId: string,
  id: string,
  problem: MailProblem | null,
): Promise<void> {
  const now = scope.now.toISOString();
  await lockBooks(scope);
  await scope.db
    .updateTable('invoiceDeliveries')
    .set({ status: problem ? 'failed' : 'sent', problem, updatedAt: now })
    .where('id', '=', id)
    .execute();
  if (!problem) {
    await writeInvoice(scope, invoiceId, { emailSentAt: now });
    await scope.db
      .updateTable('invoices')
      .set({ status: 'sent' })
      .where('id', '=', invoiceId)
      .where('status', '=', 'issued')
      .execute();
  }
  await announceInvoice(scope, invoiceId, problem ? 'UPDATE' : 'SENT');
}

/** The server's own words are not kept: they may name the operator's hosts. */
export function mailProblemOf(error: unknown): MailProblem {
  if (error instanceof NoEmailsLeft) return 'noEmails';
  if (error instanceof UnansweredMail) return 'unknown';
  const isFinal = isRecord(error) && error.code !== 'EAUTH' && Number(error.responseCode) >= 500;
  return isFinal ? 'rejected' : 'unreachable';
}

export async function invoiceMail(
  invoice: Invoice,
  to: string,
  pdf: File,
  remark?: string,
): Promise<Mail> {
  const { number, seller, buyer, owed } = invoice;
  const { language } = invoice;
  const t = wordsIn(language);
  const money = (amount: number): string => formatMoney(amount, invoice.currency, language);
  const kind = t(`kinds.${invoice.kind}`);
  const payment = [
    { label: t('document.due'), value: money(owed) },
    { label: t('document.dueDate'), value: formatWall(invoice.dueDate, 'date', language) },
    { label: t('document.bankAccount'), value: seller.bankAccount ?? '' },
  ];
  return {
    senderName: seller.name,
    to,
    replyTo: seller.email ?? undefined,
    subject: t('mail.subject', { kind, number, seller: seller.name }),
    ...composeMail({
      language,
      heading: `${kind} ${number}`,
      paragraphs: [
        t('mail.greeting', { name: buyer.name }),
        remark ?? t('mail.attached'),
        ...referenceWords(t, invoice, language),
      ],
      facts: [
        { label: t('document.issueDate'), value: formatWall(invoice.issueDate, 'date', language) },
        { label: t('document.total'), value: money(invoice.gross + invoice.rounding) },
        ...(owed > 0 && invoice.status !== 'paid' ? payment.filter(({ value }) => value) : []),
      ],
    }),
    attachments: [await attach(pdf)],
  };
}
