import type { FetchMessageObject } from 'imapflow';
import type { StoredFolder } from '../stored-mail.ts';
import { byUid, isRefusal, type Session } from './session.ts';

/** Of each message. With the size of a batch, this bounds the memory that a sync takes. */
export const syncedBytes = 128 * 1024;
/** Once may be the network. */
const mostHangUps = 2;

/** A message that the server cannot give is listed without content, and tried again when it is opened. */
export async function fetchBatch(
  session: Session,
  folder: StoredFolder,
  uids: number[],
): Promise<FetchMessageObject[]> {
  const isGivenUp = (uid: number): boolean =>
    folder.hangUpUids.filter((noted) => noted === String(uid)).length >= mostHangUps;
  const wanted = uids.filter((uid) => !isGivenUp(uid));
  const fetched = wanted.length > 0 ? await fetchSources(session, folder, wanted) : [];
  return [...fetched, ...uids.filter(isGivenUp).map((uid) => ({ uid, seq: 0 }))];
}

async function fetchSources(
  session: Session,
  folder: StoredFolder,
  uids: number[],
): Promise<FetchMessageObject[]> {
  const query = { flags: true, size: true, internalDate: true, source: { maxLength: syncedBytes } };
  const found = new Map<number, FetchMessageObject>();
  try {
    for await (const answer of session.imap.fetch(uids, query, byUid))
      // Another program's change of a mark arrives among the answers.
      if (uids.includes(answer.uid) && answer.size !== undefined) found.set(answer.uid, answer);
    if (!session.imap.usable) throw new Error('The connection was lost');
    return [...found.values()];
  } catch (error) {
    if (!session.imap.usable)
      await noteHangUp(
        session,
        folder,
        uids.filter((uid) => !found.has(uid)),
      );
    if (!session.imap.usable || !isRefusal(error)) throw error;
    if (uids.length === 1) return uids.map((uid) => ({ uid, seq: 0 }));
    const singly: FetchMessageObject[] = [];
    for (const uid of uids) singly.push(...(await fetchSources(session, folder, [uid])));
    return singly;
  }
}

/** Dovecot hangs up at a message that it cannot read. Answers come in rising order, so it is the first missing. */
async function noteHangUp(
  session: Session,
  folder: StoredFolder,
  missing: number[],
): Promise<void> {
  if (missing.length === 0) return;
  const hangUpUids = [...folder.hangUpUids, String(Math.min(...missing))];
  await session.store(({ db }) =>
    db.updateTable('mailFolders').set({ hangUpUids }).where('id', '=', folder.id).execute(),
  );
}
