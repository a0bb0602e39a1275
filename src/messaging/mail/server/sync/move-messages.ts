import type { CopyResponseObject, FetchMessageObject } from 'imapflow';
import type { StoredFolder } from '../stored-mail.ts';
import { accepted, byUid, openFolder, removeMessages, type Session } from './session.ts';

/** Out of `source`, which is open. Returns the new UID of each message, as far as the server tells them. */
export async function moveMessages(
  session: Session,
  source: StoredFolder,
  uids: number[],
  target: StoredFolder,
): Promise<Map<number, number>> {
  const { imap } = session;
  const path = accepted(target.path ?? false);
  const newUids = (result: CopyResponseObject | false): Map<number, number> => {
    const { uidValidity, uidMap } = accepted(result);
    return new Map(String(uidValidity) === target.uidValidity ? uidMap : undefined);
  };
  if (imap.capabilities.has('MOVE')) return newUids(await imap.messageMove(uids, path, byUid));

  const copies = await findCopies(session, uids, target);
  accepted(!(await openFolder(session, source)).isRenumbered);
  const rest = uids.filter((uid) => !copies.has(uid));
  const made = rest.length > 0 ? newUids(await imap.messageCopy(rest, path, byUid)) : [];
  await removeMessages(session, uids);
  return new Map([...copies, ...made]);
}

/** Those that an earlier try copied and did not get to remove. A copy keeps its size and its time of arrival. */
async function findCopies(
  session: Session,
  uids: number[],
  target: StoredFolder,
): Promise<Map<number, number>> {
  const { imap } = session;
  const query = { size: true, internalDate: true, envelope: true };
  const originals = (await imap.fetchAll(uids, query, byUid)).filter(({ size }) => size);
  await openFolder(session, target);
  // A second try comes soon after the first, so its copies are among the last.
  const last = accepted(await imap.search({ deleted: false }, byUid)).slice(-uids.length - 200);
  const present = last.length > 0 ? await imap.fetchAll(last, query, byUid) : [];
  const copies = new Map<number, number>();
  const likenesses = present.map(likenessOf);
  for (const original of originals) {
    const index = likenesses.indexOf(likenessOf(original));
    const copy = present[index];
    if (!copy) continue;
    copies.set(original.uid, copy.uid);
    likenesses[index] = '';
  }
  return copies;
}

function likenessOf({ size, internalDate, envelope }: FetchMessageObject): string {
  return JSON.stringify([size, internalDate, envelope]);
}
