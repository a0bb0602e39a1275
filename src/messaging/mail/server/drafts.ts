import { randomUUID } from 'node:crypto';
import { AppError } from '#core/errors.ts';
import { toHtml, toPlainText } from '#core/rich-text.ts';
import { type Done, done } from '#core/schemas.ts';
import { lockAccount, type StoredAccount } from '#messaging/mail-accounts/server/read-accounts.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { DraftFields, DraftSaving, NewDraft, Person, WholeMail } from '../schemas.ts';
import { trashMail } from './arrange-mail.ts';
import { textOfHtml } from './foreign-html.ts';
import { fingerprintOf } from './parse-mail.ts';
import { readMail } from './read-mail.ts';
import {
  announceMail,
  contentColumns,
  loadMail,
  lockMail,
  peopleIn,
  standardFolder,
  storeCorrespondents,
  type StoredMail,
} from './stored-mail.ts';
import { requestSync } from './sync/jobs.ts';

/** With neither subject nor content it is blank: in no list and on no server until it is saved. */
export async function createDraft(
  scope: Scope,
  { accountId, ...fields }: NewDraft,
): Promise<WholeMail> {
  const account = await lockAccount(scope, accountId);
  const draft = await insertBlank(scope, account, { draftContent: signatureOf(account) });
  if (fields.subject || fields.content) await saveDraft(scope, draft, account, fields);
  else await writeContent(scope, draft, account, fields);
  return readMail(scope, draft);
}

export async function updateDraft(
  scope: Scope,
  { id, revision, isInterim, ...fields }: DraftSaving,
): Promise<WholeMail> {
  const [draft, account] = await lockDraft(scope, id, revision);
  await (isInterim ? storeDraft : saveDraft)(scope, draft, account, fields);
  return readMail(scope, { id });
}

export async function discardDraft(scope: Scope, { id }: { id: string }): Promise<Done> {
  const [draft] = await lockDraft(scope, id);
  if (draft.status === 'draft') return trashMail(scope, { ids: [id] });
  await scope.db.deleteFrom('mailMessages').where('id', '=', id).execute();
  return done;
}

export async function lockDraft(
  scope: Scope,
  id: string,
  revision?: number,
): Promise<[StoredMail, StoredAccount]> {
  const [draft, account] = await lockMail(scope, id);
  if (draft.status !== 'draft' && draft.status !== 'blank')
    throw new AppError('MAIL_REFUSED', { reason: 'notDraft' });
  if (draft.sendingUntil && new Date(draft.sendingUntil) > scope.now)
    throw new AppError('MAIL_REFUSED', { reason: 'beingSent' });
  if (!draft.isComplete) throw new AppError('MAIL_REFUSED', { reason: 'incomplete' });
  if (revision !== undefined && revision !== draft.revision) throw new AppError('STALE_RECORD');
  return [draft, account];
}

export async function saveDraft(
  scope: Scope,
  draft: StoredMail,
  account: StoredAccount,
  fields: Partial<DraftFields>,
): Promise<void> {
  await storeDraft(scope, draft, account, fields);
  await requestSync(scope, account.id);
}

async function storeDraft(
  scope: Scope,
  draft: StoredMail,
  account: StoredAccount,
  fields: Partial<DraftFields>,
): Promise<void> {
  await writeContent(scope, draft, account, fields);
  await scope.db
    .updateTable('mailMessages')
    .set({ status: 'draft', revision: draft.revision + 1 })
    .where('id', '=', draft.id)
    .execute();
  await announceMail(scope, 'UPDATE', [draft.id]);
}

/** Each version has a Message-ID of its own, by which a sync can tell whether the server has it. */
export async function writeContent(
  scope: Scope,
  draft: StoredMail,
  account: StoredAccount,
  fields: Partial<DraftFields>,
): Promise<StoredMail> {
  const before = peopleIn(draft);
  const known = [...before.to, ...before.cc, ...before.bcc];
  const people = (field: 'to' | 'cc' | 'bcc'): Person[] =>
    fields[field]?.map((typed) => personOf(typed, known)) ?? before[field];
  const recipients = { to: people('to'), cc: people('cc'), bcc: people('bcc'), replyTo: [] };
  const from = {
    name: account.displayName ?? (await readCompany(scope)).name,
    address: account.email,
  };
  const content = toHtml(cleanRichText(fields.content ?? draft.draftContent ?? ''));
  const forwarded = draft.forwardedHtml ?? '';
  const subject = fields.subject ?? draft.subject;
  const messageId = `<${randomUUID()}@${account.email.split('@')[1]}>`;
  const columns = contentColumns({
    ...draft,
    from,
    recipients,
    subject,
    messageId,
    fingerprint: fingerprintOf(messageId, subject, scope.now),
    datedAt: scope.now.toISOString(),
    html: `${content}${forwarded}`,
    text: `${quotedText(content)}\n\n${textOfHtml(forwarded)}`.trim(),
  });
  const files = await scope.db
    .selectFrom('mailAttachments')
    .select('id')
    .where('mailId', '=', draft.id)
    .where('contentId', 'is', null)
    .execute();
  await scope.db
    .updateTable('mailMessages')
    .set({ ...columns, draftContent: content, hasAttachments: files.length > 0 })
    .where('id', '=', draft.id)
    .execute();
  await storeCorrespondents(scope, account.email, [{ id: draft.id, from, recipients }]);
  return loadMail(scope, draft.id);
}

export async function insertBlank(
  scope: Scope,
  account: StoredAccount,
  columns: Partial<
    Pick<StoredMail, 'draftContent' | 'forwardedHtml' | 'inReplyTo' | 'referenceIds' | 'answersId'>
  >,
  { to, cc }: { to: Person[]; cc: Person[] } = { to: [], cc: [] },
): Promise<StoredMail> {
  return scope.db
    .insertInto('mailMessages')
    .values({
      ...columns,
      accountId: account.id,
      folderId: (await standardFolder(scope, account.id, 'drafts')).id,
      status: 'blank',
      seen: true,
      serverSeen: true,
      fingerprint: '',
      fromName: '',
      fromAddress: account.email,
      recipients: JSON.stringify({ to, cc, bcc: [], replyTo: [] }),
      subject: '',
      preview: '',
      text: '',
      searchText: '',
      datedAt: scope.now.toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Below an empty line to write in. */
export function signatureOf({ signature }: StoredAccount): string {
  return signature ? `<p></p>${toHtml(signature)}` : '';
}

/** Takes `Name <address>` too, as it is pasted from other programs. */
function personOf(typed: string, known: Person[]): Person {
  const [, name = '', inner = typed] = /^"?([^<"]*)"? ?<([^<>]+)>$/.exec(typed) ?? [];
  const address = inner.trim().toLowerCase();
  return known.find((person) => person.address === address) ?? { name: name.trim(), address };
}

function quotedText(content: string): string {
  return content
    .split(/<\/?blockquote>/)
    .map((part, index) =>
      index % 2 ? toPlainText(part).replaceAll(/^/gm, '> ') : toPlainText(part),
    )
    .filter(Boolean)
    .join('\n\n');
}
