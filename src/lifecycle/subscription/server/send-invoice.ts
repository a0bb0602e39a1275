import { z } from 'zod';
import { unique } from '#core/collections.ts';
import { formatMoney } from '#core/money.ts';
import { lockSubscription } from '#organisation/entitlements/server/periods.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { attach } from '#platform/mail/attach.ts';
import { composeMail } from '#platform/mail/compose-mail.ts';
import { queueMail } from '#platform/mail/queue-mail.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import { billingCurrency } from '../schemas.ts';
import { invoiceFile } from './invoice-file.ts';
import { wordsIn } from './operator.ts';
import { readPurchase, updatePurchase } from './purchases.ts';

/** The operator gets a copy, which outlasts a company that deletes itself. */
export const sendSubscriptionInvoiceJob = defineJob({
  name: 'send-subscription-invoice',
  payload: z.string(),
  async run({ runtime, companyId }, id): Promise<void> {
    if (!companyId) return;
    const purchase = await inCompany(runtime, companyId, system, (scope) =>
      readPurchase(scope, id),
    );
    const { invoiceNumber: number, description, seller, buyer, language } = purchase;
    const attachment = await attach(await invoiceFile(purchase));
    const t = wordsIn(language);
    const subject = t('mail.invoiceSubject', { number, name: seller.name });
    const amount = formatMoney(purchase.amount, billingCurrency, language);
    const paragraphs = [t('mail.invoiceText', { name: buyer.name, amount, description })];

    await inCompany(runtime, companyId, system, async (scope) => {
      await lockSubscription(scope);
      if ((await readPurchase(scope, id)).status !== 'paid') return;
      for (const to of unique([buyer.email, seller.email].filter((email) => email !== null)))
        await queueMail(scope, {
          senderName: seller.name,
          replyTo: seller.email ?? undefined,
          to,
          subject,
          ...composeMail({ language, heading: subject, paragraphs }),
          attachments: [attachment],
        });
      await updatePurchase(scope, id, { status: 'sent' });
    });
  },
});
