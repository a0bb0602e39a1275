import { sql } from 'kysely';
import { AppError, notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { loadAccount } from '#messaging/mail-accounts/server/read-accounts.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import {
  customerOptions,
  readCustomer,
  seesContacts,
} from '#relations/customers/server/read-customers.ts';
import type { ByAttachment, MailLine, MailQuery, Person, WholeMail } from '../schemas.ts';
import { loadFolder } from './folders.ts';
import { hasRemoteImages } from './foreign-html.ts';
import { loadMail, peopleIn, type StoredMail } from './stored-mail.ts';

const lineColumns = [
  'id',
  'accountId',
  'folderId',
  'status',
  'fromName',
  'fromAddress',
  'recipients',
  'subject',
  'preview',
  'datedAt',
  'seen',
  'flagged',
  'answered',
  'hasAttachments',
] as const;

/** Newest first. */
export async function listMail(scope: Scope, query: MailQuery): Promise<Page<MailLine>> {
  const { db } = scope;
  const { accountId, folderId, customerId, only } = query;
  let found = db
    .selectFrom('mailMessages')
    .select(lineColumns)
    .where('isPurged', '=', false)
    .where('status', '<>', 'blank')
    .where(matchesSearch('searchText', query.searchText));
  if (accountId) found = found.where('accountId', '=', (await loadAccount(scope, accountId)).id);
  const discarded = db
    .selectFrom('mailFolders')
    .select('id')
    .where('role', 'in', ['trash', 'junk']);
  found = folderId
    ? found.where('folderId', '=', (await loadFolder(scope, folderId)).id)
    : found.where('folderId', 'not in', discarded);
  if (only === 'unread') found = found.where('seen', '=', false);
  if (only === 'flagged') found = found.where('flagged', '=', true);
  for (const address of [query.address, customerId && (await addressOf(scope, customerId))]) {
    if (address === undefined) continue;
    const theirs = db
      .selectFrom('mailCorrespondents')
      .select('mailId')
      .where('address', '=', address);
    found = found.where('id', 'in', theirs);
  }
  const page = await paginate(found.orderBy('datedAt', 'desc').orderBy('id', 'desc'), query);
  return { ...page, data: page.data.map(toLine) };
}

export async function readMail(scope: Scope, { id }: { id: string }): Promise<WholeMail> {
  const mail = await loadMail(scope, id);
  const { cc, bcc } = peopleIn(mail);
  const isDraft = mail.status === 'draft' || mail.status === 'blank';
  return {
    ...toLine(mail),
    cc,
    bcc,
    messageId: mail.messageId,
    text: mail.text,
    hasHtml: mail.html !== null,
    hasRemoteImages: hasRemoteImages(mail.html ?? ''),
    isComplete: mail.isComplete,
    content: isDraft ? mail.draftContent : null,
    isForward: isDraft && mail.forwardedHtml !== null,
    revision: mail.revision,
    customers: seesContacts(scope) ? await customersIn(scope, mail) : [],
    attachments: await scope.db
      .selectFrom('mailAttachments')
      .select(['id', 'name', 'size'])
      .where('mailId', '=', id)
      .where('contentId', 'is', null)
      .orderBy('position')
      .execute(),
  };
}

/** Never under its own type, so that no browser runs a stranger's page in the app's name. */
export async function readAttachment(
  scope: Scope,
  { id, attachmentId }: ByAttachment,
): Promise<File> {
  await loadMail(scope, id);
  const { name, content } = await scope.db
    .selectFrom('mailAttachments')
    .select(['name', 'content'])
    .where('mailId', '=', id)
    .where('id', '=', attachmentId)
    .executeTakeFirstOrThrow(notFound);
  return new File([new Uint8Array(content)], name, { type: 'application/octet-stream' });
}

export async function findContacts(scope: Scope, searchText: string): Promise<Person[]> {
  const customers = await customerOptions(scope, searchText);
  return customers.flatMap(({ name, email }) => (email ? [{ name, address: email }] : []));
}

async function addressOf(scope: Scope, id: string): Promise<string> {
  if (!seesContacts(scope)) throw new AppError('FORBIDDEN', { right: 'customers.contactDetails' });
  return (await readCustomer(scope, { id })).email ?? '';
}

function customersIn(scope: Scope, mail: StoredMail): Promise<WholeMail['customers']> {
  return scope.db
    .selectFrom('mailCorrespondents')
    .innerJoin('customers', 'customers.email', 'address')
    .select(['customers.id', 'name'])
    .where('mailId', '=', mail.id)
    .where('archivedAt', 'is', null)
    .orderBy(sql`address <> ${mail.fromAddress}`)
    .orderBy(alphabetical('name'))
    .limit(5)
    .execute();
}

function toLine(row: Pick<StoredMail, (typeof lineColumns)[number]>): MailLine {
  const { from, to } = peopleIn(row);
  const { id, accountId, folderId, status, subject, preview, seen, flagged, answered } = row;
  const marks = { seen, flagged, answered, hasAttachments: row.hasAttachments };
  return {
    id,
    accountId,
    folderId,
    status,
    from,
    to,
    subject,
    preview,
    date: row.datedAt,
    ...marks,
  };
}
