import { enterStock } from '#commerce/stock/server/stock-mode.ts';
import type { Sending } from '#core/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { attach } from '#platform/mail/attach.ts';
import { composeMail } from '#platform/mail/compose-mail.ts';
import { queueCompanyMail } from '#platform/mail/queue-mail.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Order } from '../schemas.ts';
import { orderPdf, purchasingWords } from './order-pdf.ts';
import { readOrder } from './read-orders.ts';
import { placeOrder, requireAwaited, saveOrder } from './save-order.ts';

/** A draft is placed first, so that what the supplier has read can no longer change. */
export async function sendOrder(scope: Scope, sending: Sending): Promise<Order> {
  const { id, email, message } = sending;
  await enterStock(scope, 'advanced');
  const found = await readOrder(scope, { id });
  const order = found.status === 'draft' ? await placeOrder(scope, { id }) : found;
  requireAwaited(order);

  const company = await readCompany(scope);
  const language = sending.language ?? company.defaultLanguage;
  const t = purchasingWords(language);
  const subject = `${t('order')} ${order.number} · ${company.name}`;
  const pdf = await orderPdf(scope, { id }, { language });
  await queueCompanyMail(scope, `/stock?tab=orders&open=${id}`, {
    senderName: company.name,
    replyTo: company.email ?? undefined,
    to: email,
    subject,
    ...composeMail({
      language,
      heading: subject,
      paragraphs: [...(message ? [message] : []), t('send.text')],
    }),
    attachments: [await attach(pdf)],
  });
  return saveOrder(scope, order, 'mailed', { sentTo: email, sentAt: scope.now.toISOString() });
}
