import MailComposer from 'nodemailer/lib/mail-composer';
import { groupBy } from '#core/collections.ts';
import { providerOfHost } from '#messaging/mail-accounts/rules/providers.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { readFiles, type StoredFolder, type StoredMail } from '../stored-mail.ts';
import { toMessage } from '../to-message.ts';
import { moveMessages } from './move-messages.ts';
import { accepted, attempt, byUid, openFolder, removeMessages, type Session } from './session.ts';
import { ensureOnServer } from './sync-folders.ts';

const batchSize = 200;
const marks = [
  ['seen', 'serverSeen', '\\Seen'],
  ['flagged', 'serverFlagged', '\\Flagged'],
  ['answered', 'serverAnswered', '\\Answered'],
] as const;
const pendingColumns = [
  'id',
  'folderId',
  'serverFolderId',
  'uid',
  'isPurged',
  'revision',
  'serverRevision',
  'seen',
  'serverSeen',
  'flagged',
  'serverFlagged',
  'answered',
  'serverAnswered',
] as const;
type Pending = Pick<StoredMail, (typeof pendingColumns)[number]>;
type Placed = Pending & { uid: number };

/** Sends the server what people changed here. Every step can be repeated. Returns false if time ran out. */
export async function pushChanges(session: Session, folders: StoredFolder[]): Promise<boolean> {
  for (let after = '00000000-0000-0000-0000-000000000000'; ;) {
    const pending = await session.store(({ db }) =>
      db
        .selectFrom('mailMessages')
        .select(pendingColumns)
        .where('accountId', '=', session.account.id)
        .where((eb) => eb.ref('isPending'))
        .where('status', '<>', 'blank')
        .where('id', '>', after)
        .orderBy('id')
        .limit(batchSize)
        .execute(),
    );
    const isRewritten = (mail: Pending): boolean =>
      !mail.isPurged && mail.revision !== mail.serverRevision;
    const others = pending.filter((mail) => !isRewritten(mail));
    await dropRows(
      session,
      others.filter((mail) => mail.isPurged && !mail.serverFolderId),
    );
    // One without a UID waits until the download has found it again.
    const placed = others.filter((mail): mail is Placed => mail.uid !== null);
    for (const [folderId, mails] of groupBy(placed, (mail) => mail.serverFolderId)) {
      const folder = folders.find(({ id }) => id === folderId);
      if (folder) await attempt(session, () => pushInFolder(session, folders, folder, mails));
    }
    for (const { id } of pending.filter(isRewritten))
      await attempt(session, () => upload(session, folders, id));

    const last = pending.at(-1);
    if (!last || pending.length < batchSize) return true;
    if (session.isLate() && !session.wasRefused && placed.length > 0) return false;
    after = last.id;
  }
}

async function pushInFolder(
  session: Session,
  folders: StoredFolder[],
  folder: StoredFolder,
  mails: Placed[],
): Promise<void> {
  const { imap } = session;
  if ((await openFolder(session, folder)).isRenumbered) return;
  const uidsOf = (some: Placed[]): number[] => some.map(({ uid }) => uid);

  const purged = mails.filter(({ isPurged }) => isPurged);
  if (purged.length > 0) await removeMessages(session, uidsOf(purged));
  await dropRows(session, purged);

  const kept = mails.filter(({ isPurged }) => !isPurged);
  for (const [wanted, had, flag] of marks) {
    const changed = kept.filter((mail) => mail[wanted] !== mail[had]);
    for (const [isSet, some] of groupBy(changed, (mail) => mail[wanted])) {
      const command = isSet ? 'messageFlagsAdd' : 'messageFlagsRemove';
      accepted(await imap[command](uidsOf(some), [flag], byUid));
      const ids = some.map(({ id }) => id);
      await session.store(({ db }) =>
        db.updateTable('mailMessages').set(had, isSet).where(isAnyOf('id', ids)).execute(),
      );
    }
  }

  for (const [targetId, some] of groupBy(kept, (mail) => mail.folderId)) {
    const target = folders.find(({ id }) => id === targetId);
    if (!target || target === folder) continue;
    await ensureOnServer(session, target);
    const uids = await moveMessages(session, folder, uidsOf(some), target);
    await session.store(async (scope) => {
      for (const { id, uid } of some) await place(scope, id, target, uids.get(uid) ?? null);
    });
  }
}

/** IMAP cannot edit a message, so a draft or a sent message is added anew and its old copy removed. */
async function upload(session: Session, folders: StoredFolder[], id: string): Promise<void> {
  const { imap, account } = session;
  const read = (scope: Scope): Promise<StoredMail | undefined> =>
    scope.db.selectFrom('mailMessages').selectAll().where('id', '=', id).executeTakeFirst();
  const [mail, files] = await session.store(
    async (scope) => [await read(scope), await readFiles(scope, id)] as const,
  );
  const target = folders.find((folder) => folder.id === mail?.folderId);
  if (!mail || !target) return;

  const path = await ensureOnServer(session, target);
  const findCopy = async (): Promise<number | undefined> => {
    await openFolder(session, target);
    const query = { deleted: false, header: { 'message-id': mail.messageId ?? id } };
    return accepted(await imap.search(query, byUid)).at(-1);
  };
  let uid = await findCopy();
  const isFiledByProvider =
    target.role === 'sent' && providerOfHost(account.smtpHost)?.keepsSentCopy;
  if (!uid && !isFiledByProvider) {
    const mime = new MailComposer(toMessage(mail, files)).compile();
    mime.keepBcc = true;
    const flags = marks.flatMap(([wanted, , flag]): string[] => (mail[wanted] ? [flag] : []));
    if (mail.status === 'draft') flags.push('\\Draft');
    uid = accepted(await imap.append(path, await mime.build(), flags)).uid ?? (await findCopy());
  }

  const former = folders.find((folder) => folder.id === mail.serverFolderId);
  if (former) {
    await openFolder(session, former);
    const formerUid = (await session.store(read))?.uid;
    if (formerUid && (former !== target || formerUid !== uid))
      await removeMessages(session, [formerUid]);
  }
  await session.store(async (scope) => {
    await place(scope, id, uid ? target : null, uid ?? null);
    await scope.db
      .updateTable('mailMessages')
      .set({
        serverRevision: mail.revision,
        serverSeen: mail.seen,
        serverFlagged: mail.flagged,
        serverAnswered: mail.answered,
      })
      .where('id', '=', id)
      .execute();
  });
}

async function place(
  { db }: Scope,
  id: string,
  folder: StoredFolder | null,
  uid: number | null,
): Promise<void> {
  if (folder && uid)
    await db
      .deleteFrom('mailMessages')
      .where('serverFolderId', '=', folder.id)
      .where('uid', '=', uid)
      .where('id', '<>', id)
      .execute();
  await db
    .updateTable('mailMessages')
    .set({ serverFolderId: folder?.id ?? null, uid })
    .where('id', '=', id)
    .execute();
  if (!folder?.syncedState) return;
  folder.syncedState = null;
  await db
    .updateTable('mailFolders')
    .set({ syncedState: null })
    .where('id', '=', folder.id)
    .execute();
}

async function dropRows(session: Session, mails: Pending[]): Promise<void> {
  const ids = mails.map(({ id }) => id);
  if (ids.length > 0)
    await session.store(({ db }) =>
      db.deleteFrom('mailMessages').where(isAnyOf('id', ids)).execute(),
    );
}
