import type { Insertable, Selectable } from 'kysely';
import { unique } from '#core/collections.ts';
import { notFound } from '#core/errors.ts';
import { lockAccount, type StoredAccount } from '#messaging/mail-accounts/server/read-accounts.ts';
import type { Tables } from '#platform/database/database.ts';
import { isAnyOf, searchTextOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import { type FolderRole, type Person, type Recipients, recipientsSchema } from '../schemas.ts';
import type { MailFile, ParsedMail } from './parse-mail.ts';

export type StoredMail = Selectable<Tables['mailMessages']>;
export type StoredFolder = Selectable<Tables['mailFolders']>;
type Content = Omit<ParsedMail, 'files'>;
type ContentColumns = Pick<
  Insertable<Tables['mailMessages']>,
  Exclude<keyof Content, 'from'> | 'fromName' | 'fromAddress' | 'preview' | 'searchText'
>;

const searchedCharacters = 10_000;

export function loadMail(scope: Scope, id: string): Promise<StoredMail> {
  return scope.db
    .selectFrom('mailMessages')
    .selectAll()
    .where('id', '=', id)
    .where('isPurged', '=', false)
    .executeTakeFirstOrThrow(notFound);
}

export async function lockMail(scope: Scope, id: string): Promise<[StoredMail, StoredAccount]> {
  const account = await lockAccount(scope, (await loadMail(scope, id)).accountId);
  return [await loadMail(scope, id), account];
}

export function foldersOf(scope: Scope, accountId: string): Promise<StoredFolder[]> {
  return scope.db
    .selectFrom('mailFolders')
    .selectAll()
    .where('accountId', '=', accountId)
    .execute();
}

/** Every account has these four, even while its server has not. */
export function standardFolder(
  scope: Scope,
  accountId: string,
  role: Exclude<FolderRole, 'archive' | 'junk'>,
): Promise<StoredFolder> {
  return scope.db
    .selectFrom('mailFolders')
    .selectAll()
    .where('accountId', '=', accountId)
    .where('role', '=', role)
    .executeTakeFirstOrThrow();
}

export function peopleIn(
  mail: Pick<StoredMail, 'recipients' | 'fromName' | 'fromAddress'>,
): Recipients & { from: Person } {
  return {
    ...recipientsSchema.parse(mail.recipients),
    from: { name: mail.fromName, address: mail.fromAddress },
  };
}

export function contentColumns(content: Content): ContentColumns {
  const { from, recipients, subject, text } = content;
  const people = [from, ...recipients.to, ...recipients.cc];
  return {
    fingerprint: content.fingerprint,
    messageId: content.messageId,
    inReplyTo: content.inReplyTo,
    referenceIds: content.referenceIds,
    datedAt: content.datedAt,
    html: content.html,
    subject,
    text,
    fromName: from.name,
    fromAddress: from.address,
    recipients: JSON.stringify(recipients),
    preview: text
      .slice(0, 2000)
      .replaceAll(/^>.*/gm, '')
      // Newsletters pad their opening line with characters that show nothing.
      .replaceAll(/\u034f|[\u00ad\u200b\ufeff]|(?<=\s)\u200c/g, '')
      .replaceAll(/\s+/g, ' ')
      .trim()
      .slice(0, 160),
    searchText: searchTextOf(
      subject,
      ...people.flatMap(({ name, address }) => [name, address]),
      text.slice(0, searchedCharacters),
    ),
  };
}

/** A contact form writes in its own name, and puts the visitor in Reply-To. */
export async function storeCorrespondents(
  scope: Scope,
  ownAddress: string,
  mails: Array<Pick<Content, 'from' | 'recipients'> & { id: string }>,
): Promise<void> {
  const ids = mails.map(({ id }) => id);
  await scope.db.deleteFrom('mailCorrespondents').where(isAnyOf('mailId', ids)).execute();
  const rows = mails.flatMap(({ id, from, recipients: { to, cc, bcc, replyTo } }) =>
    unique([from, ...replyTo, ...to, ...cc, ...bcc].map(({ address }) => address))
      .filter((address) => address && address !== ownAddress)
      .slice(0, 100)
      .map((address) => ({ mailId: id, address })),
  );
  if (rows.length > 0) await scope.db.insertInto('mailCorrespondents').values(rows).execute();
}

export async function storeFiles(scope: Scope, mailId: string, files: MailFile[]): Promise<void> {
  for (const file of files)
    await scope.db
      .insertInto('mailAttachments')
      .values({ ...file, mailId, size: file.content.length })
      .execute();
}

export function readFiles(scope: Scope, mailId: string): Promise<MailFile[]> {
  return scope.db
    .selectFrom('mailAttachments')
    .select(['name', 'contentType', 'contentId', 'content'])
    .where('mailId', '=', mailId)
    .orderBy('position')
    .execute();
}

/** Mail is not copied into the audit trail, so only the sockets hear of it. */
export function announceMail(
  scope: Scope,
  verb: 'CREATE' | 'UPDATE' | 'DELETE',
  ids: string[] = [],
): Promise<void> {
  return announce(scope, {
    // A notification holds 8,000 bytes.
    message: { type: `EMAIL_${verb}`, ids: ids.slice(0, 100) },
    audience: 'email.view',
  });
}
