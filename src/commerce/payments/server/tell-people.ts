import { formatMoney } from '#core/money.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { employeesWith } from '#organisation/permissions/server/rights-of.ts';
import { composeMail } from '#platform/mail/compose-mail.ts';
import { queueCompanyMail } from '#platform/mail/queue-mail.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { createTranslator } from '#platform/translate.ts';
import { notify } from '#relations/notices/server/notify.ts';
import { paymentMessages } from '../messages/all.ts';
import type { messages as english } from '../messages/en.ts';
import type { StoredPayment } from './read-payments.ts';

export const translator = createTranslator(paymentMessages);

/** A notice for everyone who may give money back. */
export async function tellDesk(
  scope: Scope,
  notice: keyof typeof english.notices,
  { customerName: name, currency, transactionId }: StoredPayment,
  amount: number,
): Promise<void> {
  const { defaultLanguage } = await readCompany(scope);
  for (const id of await employeesWith(scope, 'finance.storno'))
    await notify(scope, id, {
      message: `payments:notices.${notice}`,
      values: { name, amount: formatMoney(amount, currency, defaultLanguage) },
      link:
        notice === 'refundFailed' ? '/company/payment-systems' : `/finance?open=${transactionId}`,
    });
}

/** Word of her money goes out whatever the notification settings are. */
export async function tellPayer(
  scope: Scope,
  news: keyof typeof english.mail,
  { email, language, title, currency, transactionId }: StoredPayment,
  amount: number,
): Promise<void> {
  if (!email || scope.isSilent) return;
  const t = translator(language);
  const company = await readCompany(scope);
  const values = { title, amount: formatMoney(amount, currency, language) };
  const subject = t(`mail.${news}.subject`, values);
  await queueCompanyMail(scope, transactionId ? `/finance?open=${transactionId}` : '/finance', {
    senderName: company.name,
    replyTo: company.email ?? undefined,
    to: email,
    subject,
    ...composeMail({
      language,
      heading: subject,
      paragraphs: [t(`mail.${news}.text`, values), t('refundTime'), company.name],
    }),
  });
}
