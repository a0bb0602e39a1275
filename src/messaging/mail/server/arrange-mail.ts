// Each change is made here at once, and reaches the mail server with the sync that it asks for.
import { sql, type UpdateObject } from 'kysely';
import { unique } from '#core/collections.ts';
import { AppError, notFound } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { lockAccount } from '#messaging/mail-accounts/server/read-accounts.ts';
import type { Tables } from '#platform/database/database.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { FolderRole, Marks, Move, Selection } from '../schemas.ts';
import { loadFolder } from './folders.ts';
import { announceMail, standardFolder, type StoredMail } from './stored-mail.ts';
import { requestSync } from './sync/jobs.ts';

type Chosen = Pick<StoredMail, 'id' | 'accountId' | 'status'> & { role: FolderRole | null };

export async function markMail(scope: Scope, { ids, seen, flagged }: Marks): Promise<Done> {
  const chosen = await lockChosen(scope, ids);
  if (seen === undefined && flagged === undefined) return done;
  return change(scope, chosen, { seen, flagged });
}

export async function moveMail(scope: Scope, { ids, folderId }: Move): Promise<Done> {
  const chosen = await lockChosen(scope, ids);
  const folder = await loadFolder(scope, folderId);
  if (chosen.some(({ accountId }) => accountId !== folder.accountId))
    throw new AppError('MAIL_REFUSED', { reason: 'otherAccount' });
  if (folder.role === 'trash') return trashMail(scope, { ids });
  if (folder.role === 'drafts' && chosen.some(({ status }) => status !== 'draft'))
    throw new AppError('MAIL_REFUSED', { reason: 'notDraft' });
  return change(scope, chosen, { folderId });
}

export async function trashMail(scope: Scope, { ids }: Selection): Promise<Done> {
  const chosen = (await lockChosen(scope, ids)).filter(({ role }) => role !== 'trash');
  for (const accountId of accountsOf(chosen))
    await change(
      scope,
      chosen.filter((mail) => mail.accountId === accountId),
      {
        folderId: (await standardFolder(scope, accountId, 'trash')).id,
        restoreFolderId: sql`folder_id`,
      },
    );
  return done;
}

/** To the folder that it came from, and failing that to where its kind belongs. */
export async function restoreMail(scope: Scope, { ids }: Selection): Promise<Done> {
  return change(scope, await lockTrashed(scope, ids), {
    folderId: sql`coalesce(
      (select id from mail_folders where id = restore_folder_id and not is_deleted),
      (select id from mail_folders where account_id = mail_messages.account_id
        and role = case status when 'draft' then 'drafts' when 'sent' then 'sent' else 'inbox' end))`,
    restoreFolderId: null,
  });
}

export async function purgeMail(scope: Scope, { ids }: Selection): Promise<Done> {
  return change(scope, await lockTrashed(scope, ids), { isPurged: true });
}

async function lockTrashed(scope: Scope, ids: string[]): Promise<Chosen[]> {
  const chosen = await lockChosen(scope, ids);
  if (chosen.some(({ role }) => role !== 'trash'))
    throw new AppError('MAIL_REFUSED', { reason: 'notInTrash' });
  return chosen;
}

async function lockChosen(scope: Scope, ids: string[]): Promise<Chosen[]> {
  const query = scope.db
    .selectFrom('mailMessages as mail')
    .innerJoin('mailFolders as folder', 'folder.id', 'mail.folderId')
    .select(['mail.id', 'mail.accountId', 'status', 'role'])
    .where(isAnyOf('mail.id', ids))
    .where('isPurged', '=', false);
  for (const accountId of accountsOf(await query.execute())) await lockAccount(scope, accountId);
  const chosen = await query.execute();
  if (chosen.length < ids.length) throw notFound();
  return chosen;
}

async function change(
  scope: Scope,
  chosen: Chosen[],
  columns: UpdateObject<Tables, 'mailMessages'>,
): Promise<Done> {
  const ids = chosen.map(({ id }) => id);
  await scope.db.updateTable('mailMessages').set(columns).where(isAnyOf('id', ids)).execute();
  await announceMail(scope, columns.isPurged ? 'DELETE' : 'UPDATE', ids);
  for (const accountId of accountsOf(chosen)) await requestSync(scope, accountId);
  return done;
}

function accountsOf(chosen: Chosen[]): string[] {
  return unique(chosen.map(({ accountId }) => accountId)).toSorted();
}
