import type { SearchObject } from 'imapflow';
import { type RawBuilder, sql } from 'kysely';
import type { Scope } from '#platform/operations/scope.ts';
import { announceMail, type StoredFolder } from '../stored-mail.ts';
import { accepted, byUid, openFolder, type Session } from './session.ts';

/** How a folder stands against the server. `missing` is newest first. */
export type Survey = {
  folder: StoredFolder;
  total: number;
  missing: number[];
  state: string | null;
};

/** Takes over other programs' marks and removals, and finds what to download. It reads no message. */
export async function surveyFolder(session: Session, folder: StoredFolder): Promise<Survey> {
  const { uidNext, exists, highestModseq, noModseq } = await openFolder(session, folder);
  // Without CONDSTORE no counter tells of a changed mark.
  const state = highestModseq && !noModseq ? `${uidNext} ${exists} ${highestModseq}` : null;
  if (state && state === folder.syncedState) return { folder, total: exists, missing: [], state };

  const search = async (query: SearchObject): Promise<number[]> =>
    accepted(await session.imap.search(query, byUid));
  const present = await search({ deleted: false });
  const unseen = await search({ seen: false });
  const flagged = await search({ flagged: true });
  const answered = await search({ answered: true });

  const known = await session.store(async (scope) => {
    const { rows } = await sql<{ uid: number }>`
      select uid from mail_messages where server_folder_id = ${folder.id} and uid is not null
    `.execute(scope.db);
    const [stored, held] = [new Set(rows.map(({ uid }) => uid)), new Set(present)];
    const gone = [...stored].filter((uid) => !held.has(uid));
    if (gone.length > 0) await dropMessages(scope, folder, isAmong(gone));
    // A mark that was changed here and has not yet been sent stands.
    const { numAffectedRows } = await sql`
      update mail_messages mail set
        seen = case when seen = server_seen then is_seen else seen end,
        flagged = case when flagged = server_flagged then is_flagged else flagged end,
        answered = case when answered = server_answered then is_answered else answered end,
        server_seen = is_seen, server_flagged = is_flagged, server_answered = is_answered
      from (
        select id, not ${isAmong(unseen)} as is_seen, ${isAmong(flagged)} as is_flagged,
          ${isAmong(answered)} as is_answered
        from mail_messages where server_folder_id = ${folder.id} and uid is not null
      ) server
      where server.id = mail.id
        and (server_seen, server_flagged, server_answered) <> (is_seen, is_flagged, is_answered)
    `.execute(scope.db);
    if (numAffectedRows) await announceMail(scope, 'UPDATE');
    return stored;
  });
  const missing = present
    .filter((uid) => !known.has(uid))
    .toSorted((first, second) => second - first);
  return { folder, total: present.length, missing, state };
}

/** All is downloaded, so what has not been found again is gone from the server. */
export async function finishFolder(session: Session, { folder, state }: Survey): Promise<void> {
  if (state && state === folder.syncedState) return;
  await session.store(async (scope) => {
    await dropMessages(scope, folder, sql`uid is null`);
    await scope.db
      .updateTable('mailFolders')
      .set({ syncedState: state, hangUpUids: [] })
      .where('id', '=', folder.id)
      .execute();
  });
  folder.syncedState = state;
}

/** A draft with changes that the server has not seen is kept, and goes up again. */
async function dropMessages(
  scope: Scope,
  folder: StoredFolder,
  test: RawBuilder<boolean>,
): Promise<void> {
  await scope.db
    .updateTable('mailMessages')
    .set({ serverFolderId: null, uid: null })
    .where('serverFolderId', '=', folder.id)
    .where(test)
    .where((eb) =>
      eb('revision', '<>', eb.ref('serverRevision')).or('sendingUntil', 'is not', null),
    )
    .execute();
  const { numDeletedRows } = await scope.db
    .deleteFrom('mailMessages')
    .where('serverFolderId', '=', folder.id)
    .where(test)
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) await announceMail(scope, 'DELETE');
}

function isAmong(uids: number[]): RawBuilder<boolean> {
  return sql<boolean>`(uid in (select unnest(${uids}::bigint[])))`;
}
