import type { ImapFlow, MailboxObject } from 'imapflow';
import type { StoredAccount } from '#messaging/mail-accounts/server/read-accounts.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { StoredFolder } from '../stored-mail.ts';

/** One turn of one account's sync. */
export type Session = {
  imap: ImapFlow;
  account: StoredAccount;
  clock: () => Date;
  /** A short transaction under the account's lock. It fails if this turn has lost its claim. */
  store: <Result>(work: (scope: Scope) => Promise<Result>) => Promise<Result>;
  isLate: () => boolean;
  /** The server said no to something, which stays to be tried again while the rest goes on. */
  wasRefused: boolean;
};

class Refusal extends Error {}

export const byUid = { uid: true } as const;

/** The library answers `false` to a refusal and to a lost connection alike. */
export function accepted<Result>(result: Result | false | undefined): Result {
  if (result === false || result === undefined) throw new Refusal('The server refused a command');
  return result;
}

/** Does work that the server may refuse. Only a lost connection or a fault of ours ends the turn. */
export async function attempt<Result>(
  session: Session,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!session.imap.usable || !isRefusal(error)) throw error;
    session.wasRefused = true;
    return undefined;
  }
}

export function isRefusal(error: unknown): boolean {
  return error instanceof Refusal || (error instanceof Error && 'responseStatus' in error);
}

/** After a change of UIDVALIDITY the stored UIDs mean nothing, so they are dropped before any is used. */
export async function openFolder(
  session: Session,
  folder: StoredFolder,
): Promise<MailboxObject & { isRenumbered: boolean }> {
  const mailbox = await session.imap.mailboxOpen(accepted(folder.path ?? false));
  const uidValidity = String(mailbox.uidValidity);
  const isRenumbered = uidValidity !== folder.uidValidity;
  if (isRenumbered) {
    const columns = {
      uidValidity,
      firstNewUid: mailbox.uidNext,
      syncedState: null,
      hangUpUids: [],
    };
    await session.store(async ({ db }) => {
      await db.updateTable('mailFolders').set(columns).where('id', '=', folder.id).execute();
      await db
        .updateTable('mailMessages')
        .set({ uid: null })
        .where('serverFolderId', '=', folder.id)
        .execute();
    });
    Object.assign(folder, columns);
  }
  return { ...mailbox, isRenumbered };
}

/** Without UIDPLUS they are only marked, because a plain EXPUNGE takes what other programs marked too. */
export async function removeMessages({ imap }: Session, uids: number[]): Promise<void> {
  accepted(
    imap.capabilities.has('UIDPLUS')
      ? await imap.messageDelete(uids, byUid)
      : await imap.messageFlagsAdd(uids, ['\\Deleted'], byUid),
  );
}
