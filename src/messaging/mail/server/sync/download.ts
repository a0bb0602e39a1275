import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { employeesWith } from '#organisation/permissions/server/rights-of.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { notify } from '#relations/notices/server/notify.ts';
import { paragraphsOf } from '../../rules/answers.ts';
import { type ParsedMail, parseMail } from '../parse-mail.ts';
import {
  announceMail,
  contentColumns,
  storeCorrespondents,
  type StoredFolder,
  storeFiles,
} from '../stored-mail.ts';
import { fetchBatch, syncedBytes } from './fetch-batch.ts';
import type { Session } from './session.ts';

export type Arrival = ParsedMail & {
  id: string;
  uid: number;
  flags: Set<string>;
  isComplete: boolean;
};

/** Stores some messages of the folder that is open, in one transaction. */
export async function download(
  session: Session,
  folder: StoredFolder,
  uids: number[],
): Promise<void> {
  const arrivals: Arrival[] = [];
  for (const { uid, source, flags, internalDate } of await fetchBatch(session, folder, uids)) {
    const received = new Date(internalDate ?? NaN);
    const isSane = received.getUTCFullYear() >= 1980 && received.getUTCFullYear() < 2200;
    arrivals.push({
      ...(await parseMail(source ?? Buffer.alloc(0), isSane ? received : session.clock())),
      id: randomUUID(),
      uid,
      flags: flags ?? new Set(),
      isComplete: source !== undefined && source.length < syncedBytes,
    });
  }
  await session.store(async (scope) => {
    const fresh = await withoutKnown(scope, folder, arrivals);
    await insertArrivals(scope, session.account.email, folder, fresh);
    if (folder.role !== 'inbox') return;
    const firstNew = folder.firstNewUid ?? Infinity;
    await tellStaff(
      scope,
      folder,
      fresh.filter(({ uid, flags }) => uid >= firstNew && !flags.has('\\Seen')),
    );
  });
}

/** A message that only lost its UID keeps its row, with its links and the changes that wait to be sent. */
async function withoutKnown(
  scope: Scope,
  folder: StoredFolder,
  arrivals: Arrival[],
): Promise<Arrival[]> {
  const waiting = await scope.db
    .selectFrom('mailMessages')
    .select(['id', 'fingerprint'])
    .where('uid', 'is', null)
    .where(
      isAnyOf(
        'fingerprint',
        arrivals.map(({ fingerprint }) => fingerprint),
      ),
    )
    .where(sql`coalesce(server_folder_id, folder_id)`, '=', folder.id)
    .execute();
  const fresh: Arrival[] = [];
  for (const arrival of arrivals) {
    const index = waiting.findIndex(({ fingerprint }) => fingerprint === arrival.fingerprint);
    const [known] = index < 0 ? [] : waiting.splice(index, 1);
    if (!known) {
      fresh.push(arrival);
      continue;
    }
    const marks = marksOf(arrival);
    await scope.db
      .updateTable('mailMessages')
      .set({
        ...marks,
        serverFolderId: folder.id,
        uid: arrival.uid,
        seen: sql`case when seen = server_seen then ${marks.seen} else seen end`,
        flagged: sql`case when flagged = server_flagged then ${marks.flagged} else flagged end`,
        answered: sql`answered or ${marks.answered}`,
      })
      .where('id', '=', known.id)
      .execute();
  }
  return fresh;
}

export async function insertArrivals(
  scope: Scope,
  ownAddress: string,
  folder: StoredFolder,
  arrivals: Arrival[],
): Promise<void> {
  if (arrivals.length === 0) return;
  const rows = arrivals.map((arrival) => {
    const { id, uid, isComplete, flags, from, files } = arrival;
    const isDraft = folder.role === 'drafts' || flags.has('\\Draft');
    const isSent =
      folder.role === 'sent' || (folder.role !== 'inbox' && from.address === ownAddress);
    return {
      ...contentColumns(arrival),
      ...marksOf(arrival),
      id,
      uid,
      isComplete,
      accountId: folder.accountId,
      folderId: folder.id,
      serverFolderId: folder.id,
      status: isDraft ? ('draft' as const) : isSent ? ('sent' as const) : ('received' as const),
      draftContent: isDraft ? paragraphsOf(arrival.text) : null,
      hasAttachments: files.some(({ contentId }) => !contentId),
    };
  });
  await scope.db.insertInto('mailMessages').values(rows).execute();
  await storeCorrespondents(scope, ownAddress, arrivals);
  for (const { id, files, isComplete } of arrivals)
    if (isComplete) await storeFiles(scope, id, files);
  await announceMail(
    scope,
    'CREATE',
    arrivals.map(({ id }) => id),
  );
}

function marksOf({
  flags,
}: Arrival): Record<
  'seen' | 'flagged' | 'answered' | `server${'Seen' | 'Flagged' | 'Answered'}`,
  boolean
> {
  const seen = flags.has('\\Seen');
  const flagged = flags.has('\\Flagged');
  const answered = flags.has('\\Answered');
  return {
    seen,
    flagged,
    answered,
    serverSeen: seen,
    serverFlagged: flagged,
    serverAnswered: answered,
  };
}

async function tellStaff(scope: Scope, folder: StoredFolder, news: Arrival[]): Promise<void> {
  const [first] = news;
  if (!first) return;
  const link = `/email?folder=${folder.id}` as const;
  const notice: Parameters<typeof notify>[2] =
    news.length === 1
      ? {
          message: 'mail:notices.one',
          values: {
            from: first.from.name || first.from.address,
            subject: Array.from(first.subject).slice(0, 100).join(''),
          },
          link: `${link}&open=${first.id}`,
        }
      : { message: 'mail:notices.several', values: { count: news.length }, link };
  for (const employeeId of await employeesWith(scope, 'email.view'))
    await notify(scope, employeeId, { ...notice, action: 'mail:notices.view' });
}
