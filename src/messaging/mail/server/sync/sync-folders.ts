import type { ListResponse } from 'imapflow';
import { sql } from 'kysely';
import type { Scope } from '#platform/operations/scope.ts';
import { type FolderRole, folderRoles } from '../../schemas.ts';
import { announceMail, foldersOf, standardFolder, type StoredFolder } from '../stored-mail.ts';
import { moveMessages } from './move-messages.ts';
import { accepted, attempt, byUid, openFolder, type Session } from './session.ts';

/** Gmail's All Mail, Starred and Important only show what other folders hold. */
const skipped = ['\\noselect', '\\nonexistent', '\\all', '\\flagged', '\\important'];
const standardRoles: Array<FolderRole | null> = ['inbox', 'drafts', 'sent', 'trash'];

/** Brings the list of folders in step, and returns it with the inbox first. */
export async function syncFolders(session: Session): Promise<StoredFolder[]> {
  const listed = (await session.imap.list()).filter(
    ({ flags, specialUse = '' }) =>
      ![...flags, specialUse].some((flag) => skipped.includes(flag.toLowerCase())),
  );
  const folders = await session.store(async (scope) => {
    await followServer(scope, session.account.id, listed);
    return foldersOf(scope, session.account.id);
  });
  for (const folder of folders)
    if (!folder.role && !folder.isDeleted)
      await attempt(session, () => ensureOnServer(session, folder));
  const place = ({ role }: StoredFolder): number =>
    role ? folderRoles.indexOf(role) : folderRoles.length;
  return folders.toSorted((first, second) => place(first) - place(second));
}

/** A standard folder that the server lacks is made only when something has to go into it. */
export async function ensureOnServer(session: Session, folder: StoredFolder): Promise<string> {
  if (folder.path) return folder.path;
  const { path } = await session.imap.mailboxCreate(folder.name);
  await session.store(({ db }) =>
    db.updateTable('mailFolders').set({ path }).where('id', '=', folder.id).execute(),
  );
  folder.path = path;
  return path;
}

/** What we had not yet downloaded goes to the trash as well. */
export async function removeFolders(session: Session, folders: StoredFolder[]): Promise<void> {
  const { imap } = session;
  const trash = folders.find(({ role }) => role === 'trash');
  const deepestFirst = folders
    .filter(({ isDeleted }) => isDeleted)
    .toSorted((first, second) => second.name.length - first.name.length);
  for (const folder of deepestFirst)
    await attempt(session, async () => {
      if (folder.path && trash) {
        await ensureOnServer(session, trash);
        await openFolder(session, folder);
        const left = accepted(await imap.search({ deleted: false }, byUid));
        for (let start = 0; start < left.length; start += 500)
          await moveMessages(session, folder, left.slice(start, start + 500), trash);
        // Closing a folder that is open for writing would expunge it.
        await imap.mailboxOpen('INBOX', { readOnly: true });
        await imap.mailboxDelete(folder.path);
      }
      await session.store((scope) => forgetFolder(scope, folder));
    });
}

async function followServer(
  scope: Scope,
  accountId: string,
  listed: ListResponse[],
): Promise<void> {
  const { db } = scope;
  const wanted = listed.map((entry) => ({
    path: entry.path,
    name: nameOf(entry),
    role: roleOf(entry),
  }));
  for (const [index, entry] of wanted.entries())
    if (wanted.slice(0, index).some(({ role }) => role === entry.role)) entry.role = null;

  const gone = (await foldersOf(scope, accountId)).filter(
    (folder) => folder.path && !wanted.some(({ path }) => path === folder.path),
  );
  for (const folder of gone) await forgetFolder(scope, folder);

  const known = await foldersOf(scope, accountId);
  const added = wanted.filter(({ path }) => !known.some((folder) => folder.path === path));
  // Those with a role choose first, so that a plain folder called Sent does not take the place of the true one.
  for (const entry of added.toSorted(
    (first, second) => Number(!first.role) - Number(!second.role),
  )) {
    const waiting = known.find(
      ({ path, role, name }) => !path && ((role && role === entry.role) || name === entry.name),
    );
    if (waiting) {
      const { path, name } = Object.assign(waiting, { path: entry.path, name: entry.name });
      await db
        .updateTable('mailFolders')
        .set({ path, name })
        .where('id', '=', waiting.id)
        .execute();
    } else {
      const role = known.some((folder) => folder.role === entry.role) ? null : entry.role;
      await db
        .insertInto('mailFolders')
        .values({ ...entry, role, accountId })
        .execute();
    }
  }
  if (gone.length + added.length > 0) await announceMail(scope, 'UPDATE');
}

/** The server no longer has it. What exists only here, or was on its way there, is kept. */
async function forgetFolder(scope: Scope, { id, accountId, role }: StoredFolder): Promise<void> {
  const { db } = scope;
  await db
    .updateTable('mailMessages')
    .set({ serverFolderId: null, uid: null })
    .where('serverFolderId', '=', id)
    .whereRef('revision', '<>', 'serverRevision')
    .execute();
  await db.deleteFrom('mailMessages').where('serverFolderId', '=', id).execute();
  if (standardRoles.includes(role)) {
    await db
      .updateTable('mailFolders')
      .set({ path: null, uidValidity: null, syncedState: null })
      .where('id', '=', id)
      .execute();
    return;
  }
  const trash = await standardFolder(scope, accountId, 'trash');
  await db
    .updateTable('mailMessages')
    .set({ folderId: sql`coalesce(server_folder_id, ${trash.id})` })
    .where('folderId', '=', id)
    .execute();
  await db.deleteFrom('mailFolders').where('id', '=', id).execute();
}

function roleOf({ path, specialUse }: ListResponse): FolderRole | null {
  if (path.toUpperCase() === 'INBOX') return 'inbox';
  return folderRoles.find((role) => `\\${role}` === specialUse?.toLowerCase()) ?? null;
}

/** Some servers keep every folder under the inbox. */
function nameOf({ parent, name }: ListResponse): string {
  const parents = parent[0]?.toUpperCase() === 'INBOX' ? parent.slice(1) : parent;
  return [...parents, name].join('/').replaceAll('\0', '');
}
