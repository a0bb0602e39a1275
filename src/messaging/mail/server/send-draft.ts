import type { SendMailOptions } from 'nodemailer';
import { z } from 'zod';
import { AppError, type FieldProblems } from '#core/errors.ts';
import { toPlainText } from '#core/rich-text.ts';
import { emailSchema } from '#core/schemas.ts';
import { minutesAfter } from '#core/time/dates.ts';
import { problemOf, serverFailure } from '#messaging/mail-accounts/server/connections.ts';
import {
  lockAccount,
  refuseDisconnected,
  serverOf,
  type StoredAccount,
} from '#messaging/mail-accounts/server/read-accounts.ts';
import { fillHtml, fillSubject, type KeywordValues } from '#messaging/templates/rules/keywords.ts';
import { companyValues } from '#messaging/templates/rules/preview.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { accountTransport, sendBySmtp, UnansweredMail } from '#platform/mail/smtp.ts';
import { inCompany, type Scope } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import type { DraftChanges, Receipt, WholeMail } from '../schemas.ts';
import { refuseTooMuch } from './attachments.ts';
import { lockDraft, writeContent } from './drafts.ts';
import { readMail } from './read-mail.ts';
import { announceMail, readFiles, standardFolder, type StoredMail } from './stored-mail.ts';
import { requestSync } from './sync/jobs.ts';
import { toMessage } from './to-message.ts';

const sendingMinutes = 5;
const nameKeyword = /\{\{\s*customerName\s*\}\}/;
const refusalSchema = z.object({
  command: z.enum(['MAIL FROM', 'RCPT TO', 'DATA']),
  response: z.string(),
});

/** Through the draft's own account, while the caller waits. If it fails, the draft stays. */
export async function sendDraft(
  runtime: Runtime,
  changes: DraftChanges,
  staff: Staff,
): Promise<Receipt> {
  const { draft, account, message } = await inCompany(runtime, staff.companyId, staff, (scope) =>
    prepare(scope, changes),
  );
  let rejected: string[];
  try {
    const transport = await accountTransport(runtime.settings, serverOf(runtime, account, 'smtp'));
    rejected = await sendBySmtp(transport, message);
  } catch (error) {
    await inCompany(runtime, staff.companyId, staff, async (scope) => {
      await lockAccount(scope, account.id);
      await scope.db
        .updateTable('mailMessages')
        .set({ sendingUntil: null, status: 'draft', revision: draft.revision + 1 })
        .where('id', '=', draft.id)
        .execute();
      await announceMail(scope, 'UPDATE', [draft.id]);
    });
    throw failureOf(error);
  }
  await inCompany(runtime, staff.companyId, staff, (scope) => fileAsSent(scope, draft));
  return { rejected };
}

async function prepare(
  scope: Scope,
  { id, revision, ...fields }: DraftChanges,
): Promise<{ draft: StoredMail; account: StoredAccount; message: SendMailOptions }> {
  const [stored, account] = await lockDraft(scope, id, revision);
  refuseDisconnected(account);
  const written = await writeContent(scope, stored, account, fields);
  const mail = await readMail(scope, { id });
  const customerName = await recipientName(scope, mail);
  refuseUnfinished(mail, customerName);
  const values: KeywordValues = { ...companyValues(await readCompany(scope)), customerName };
  const draft = await writeContent(scope, written, account, {
    subject: fillSubject(mail.subject, values),
    content: fillHtml(mail.content ?? '', values),
  });
  await scope.db
    .updateTable('mailMessages')
    // No longer blank, so that it is among the drafts if this process dies.
    .set({ status: 'draft', sendingUntil: minutesAfter(scope.now, sendingMinutes) })
    .where('id', '=', id)
    .execute();
  return { draft, account, message: toMessage(draft, await readFiles(scope, id)) };
}

async function recipientName(
  scope: Scope,
  { to: [first] }: WholeMail,
): Promise<string | undefined> {
  const customers = await scope.db
    .selectFrom('customers')
    .select('name')
    .where('email', '=', first?.address ?? '')
    .where('archivedAt', 'is', null)
    .execute();
  // Families share an address.
  return (customers.length === 1 ? customers[0]?.name : first?.name) || undefined;
}

function refuseUnfinished(mail: WholeMail, customerName: string | undefined): void {
  const problems: FieldProblems = {};
  if (mail.to.length + mail.cc.length + mail.bcc.length === 0)
    problems.to = { rule: 'mailRecipient' };
  for (const field of ['to', 'cc', 'bcc'] as const) {
    const wrong = mail[field].find(({ address }) => !emailSchema.safeParse(address).success);
    if (wrong) problems[field] = { rule: 'mailAddress', values: { address: wrong.address } };
  }
  for (const field of ['subject', 'content'] as const) {
    const text = toPlainText(mail[field] ?? '');
    if (!text && !(field === 'content' && mail.isForward)) problems[field] = { rule: 'required' };
    if (!customerName && nameKeyword.test(text))
      problems[field] = { rule: 'mailNoName', values: { keyword: '{{customerName}}' } };
  }
  if (Object.keys(problems).length > 0) throw new AppError('INVALID_INPUT', {}, problems);
  refuseTooMuch('attachments', mail.attachments);
}

async function fileAsSent(scope: Scope, draft: StoredMail): Promise<void> {
  const account = await lockAccount(scope, draft.accountId);
  const mails = scope.db.updateTable('mailMessages');
  await mails
    .set({
      status: 'sent',
      folderId: (await standardFolder(scope, account.id, 'sent')).id,
      revision: draft.revision + 1,
      sendingUntil: null,
      draftContent: null,
      forwardedHtml: null,
      seen: true,
    })
    .where('id', '=', draft.id)
    .execute();
  if (draft.answersId)
    await mails.set({ answered: true }).where('id', '=', draft.answersId).execute();
  await announceMail(scope, 'CREATE', [draft.id]);
  await requestSync(scope, account.id);
}

function failureOf(error: unknown): AppError {
  if (error instanceof UnansweredMail) return new AppError('MAIL_NOT_SENT', { reason: 'unknown' });
  const refusal = refusalSchema.safeParse(error).data;
  return refusal
    ? new AppError('MAIL_NOT_SENT', { reason: 'rejected', detail: refusal.response.slice(0, 300) })
    : serverFailure('smtp', problemOf(error));
}
