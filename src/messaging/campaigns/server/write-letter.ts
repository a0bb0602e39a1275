import { randomUUID } from 'node:crypto';
import { AppError } from '#core/errors.ts';
import { toPlainText } from '#core/rich-text.ts';
import { type Done, done } from '#core/schemas.ts';
import { escapeHtml } from '#core/text.ts';
import type { Letter } from '#messaging/mail-templates/schemas.ts';
import { sendByMail } from '#messaging/outbox/server/send-by-mail.ts';
import { fillHtml, fillSubject } from '#messaging/templates/rules/keywords.ts';
import { companyValues } from '#messaging/templates/rules/preview.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import { composeRichMail } from '#platform/mail/compose-mail.ts';
import type { Mail } from '#platform/mail/deliver-mail.ts';
import { inCompany, type Scope } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import type { TestSend } from '../schemas.ts';
import { testToken, translator, unsubscribeUrl } from './unsubscribe.ts';

type Reader = { name: string; address: string; language: string | null; token: string };

export async function writeLetter(scope: Scope, letter: Letter, reader: Reader): Promise<Mail> {
  const company = await readCompany(scope);
  const language = reader.language ?? company.defaultLanguage;
  const t = translator(language);
  const values = { ...companyValues(company), customerName: reader.name };
  const url = unsubscribeUrl(scope, reader.token);
  const [why, leave] = [t('footer.why', { company: company.name }), t('footer.leave')];
  const body = fillHtml(letter.content, values);
  const footer = `<p style="margin:24px 0 0;font-size:13px;color:#636b74">${escapeHtml(why)} <a href="${escapeHtml(url)}" style="color:inherit">${escapeHtml(leave)}</a></p>`;
  return {
    senderName: company.name,
    replyTo: company.email ?? undefined,
    to: reader.address,
    subject: fillSubject(letter.subject, values),
    html: composeRichMail({ language, html: `${body}${footer}` }).html,
    text: `${toPlainText(body)}\n\n${why}\n${leave}: ${url}\n`,
    unsubscribeUrl: url,
  };
}

/** The way that the campaign itself would go, with the sender's own name for the customer's. */
export async function sendTest(runtime: Runtime, test: TestSend, staff: Staff): Promise<Done> {
  const { companyId } = staff;
  const mail = await inCompany(runtime, companyId, staff, async (scope) => {
    const sender = await scope.db
      .selectFrom('employees')
      .select('name')
      .where('id', '=', staff.id)
      .executeTakeFirst();
    const t = translator((await readCompany(scope)).defaultLanguage);
    return writeLetter(
      scope,
      { subject: `${t('testMark')} ${test.subject}`, content: cleanRichText(test.content) },
      { name: sender?.name ?? test.email, address: test.email, language: null, token: testToken },
    );
  });
  const outcome = await sendByMail(runtime, { companyId, id: randomUUID() }, mail);
  if ('failure' in outcome)
    throw new AppError('MAIL_NOT_SENT', { reason: outcome.failure, detail: outcome.detail ?? '' });
  return done;
}
