import { AppError, invalidField, notFound } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { listAccounts, lockAccount } from '#messaging/mail-accounts/server/read-accounts.ts';
import { alphabetical, countWhere } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type Folder, folderRoles, type Mailbox, type NewFolder } from '../schemas.ts';
import { announceMail, foldersOf, standardFolder, type StoredFolder } from './stored-mail.ts';
import { requestSync } from './sync/jobs.ts';

const standardNames = { inbox: 'INBOX', drafts: 'Drafts', sent: 'Sent', trash: 'Trash' } as const;

export async function listMailboxes(scope: Scope): Promise<Mailbox[]> {
  const folders = await scope.db
    .selectFrom('mailFolders')
    .select(['id', 'accountId', 'name', 'role'])
    .select((eb) =>
      eb
        .selectFrom('mailMessages')
        .select(countWhere().as('count'))
        .whereRef('folderId', '=', 'mailFolders.id')
        .where((row) => row.not(row.ref('seen')))
        .where('isPurged', '=', false)
        .as('unreadCount'),
    )
    .where('isDeleted', '=', false)
    .orderBy(alphabetical('name'))
    .execute();
  const place = ({ role }: Pick<Folder, 'role'>): number =>
    role ? folderRoles.indexOf(role) : folderRoles.length;
  return (await listAccounts(scope)).map((account) => ({
    ...account,
    folders: folders
      .filter(({ accountId }) => accountId === account.id)
      .map((folder) => ({ ...folder, unreadCount: folder.unreadCount ?? 0 }))
      .toSorted((first, second) => place(first) - place(second)),
  }));
}

export function loadFolder(scope: Scope, id: string): Promise<StoredFolder> {
  return scope.db
    .selectFrom('mailFolders')
    .selectAll()
    .where('id', '=', id)
    .where('isDeleted', '=', false)
    .executeTakeFirstOrThrow(notFound);
}

export async function createFolder(scope: Scope, { accountId, name }: NewFolder): Promise<Folder> {
  await lockAccount(scope, accountId);
  const same = (await foldersOf(scope, accountId)).find(
    (folder) => folder.name.toLowerCase() === name.toLowerCase(),
  );
  if (same && !same.isDeleted) throw invalidField('name', 'mailFolderTaken');
  // One that still waits to be deleted on the server is kept instead.
  const { id } = await scope.db
    .insertInto('mailFolders')
    .values({ id: same?.id, accountId, name })
    .onConflict((conflict) =>
      conflict.columns(['companyId', 'id']).doUpdateSet({ isDeleted: false }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  await announceMail(scope, 'UPDATE');
  await requestSync(scope, accountId);
  return { id, name, role: null, unreadCount: 0 };
}

/** Its messages go to the trash. */
export async function deleteFolder(scope: Scope, { id }: { id: string }): Promise<Done> {
  const { accountId } = await loadFolder(scope, id);
  await lockAccount(scope, accountId);
  const folder = await loadFolder(scope, id);
  if (folder.role) throw new AppError('MAIL_REFUSED', { reason: 'standardFolder' });
  const others = await foldersOf(scope, accountId);
  if (others.some(({ name, isDeleted }) => !isDeleted && name.startsWith(`${folder.name}/`)))
    throw new AppError('MAIL_REFUSED', { reason: 'hasSubfolders' });
  await scope.db
    .updateTable('mailMessages')
    .set({ folderId: (await standardFolder(scope, accountId, 'trash')).id })
    .where('folderId', '=', id)
    .execute();
  await scope.db.updateTable('mailFolders').set({ isDeleted: true }).where('id', '=', id).execute();
  await announceMail(scope, 'UPDATE');
  await requestSync(scope, accountId);
  return done;
}

/** An account that now leads to another mailbox starts afresh. */
export async function openMailbox(
  scope: Scope,
  { id, isOtherMailbox }: { id: string; isOtherMailbox: boolean },
): Promise<void> {
  if (isOtherMailbox) {
    await scope.db.deleteFrom('mailFolders').where('accountId', '=', id).execute();
    const roles = ['inbox', 'drafts', 'sent', 'trash'] as const;
    await scope.db
      .insertInto('mailFolders')
      .values(roles.map((role) => ({ accountId: id, role, name: standardNames[role] })))
      .execute();
    await announceMail(scope, 'UPDATE');
  }
  await requestSync(scope, id);
}
