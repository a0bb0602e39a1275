import { randomUUID } from 'node:crypto';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import type { ServerProblem } from '#messaging/mail-accounts/schemas.ts';
import { problemOf, withImap } from '#messaging/mail-accounts/server/connections.ts';
import { serverOf, type StoredAccount } from '#messaging/mail-accounts/server/read-accounts.ts';
import { setSyncState } from '#messaging/mail-accounts/server/test-account.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { download } from './download.ts';
import { finishFolder, type Survey, surveyFolder } from './pull-folder.ts';
import { pushChanges } from './push-changes.ts';
import { attempt, openFolder, type Session } from './session.ts';
import { removeFolders, syncFolders } from './sync-folders.ts';

/** Longer than a connection may last. */
const claimMinutes = 2;
/** Providers lock an account that keeps trying a wrong password. */
const wrongPasswordMinutes = 60;
const batchSize = 50;

class LostClaim extends Error {}

type Ending = { isFinished: boolean; problem: ServerProblem | null };

/** One turn, if the account is due and no other process has it. Returns whether another turn is due at once. */
export async function syncAccount(
  runtime: Runtime,
  companyId: string,
  accountId: string,
  milliseconds: number,
): Promise<boolean> {
  const account = await inCompany(runtime, companyId, system, (scope) => claim(scope, accountId));
  if (!account) return false;
  const store: Session['store'] = (work) =>
    inCompany(runtime, companyId, system, async (scope) => {
      if ((await lockIfThere(scope, accountId))?.syncClaim !== account.syncClaim)
        throw new LostClaim();
      return work(scope);
    });
  const deadline = performance.now() + milliseconds;
  const isLate = (): boolean => performance.now() > deadline;

  let ending: Ending;
  try {
    ending = await withImap(runtime.settings, serverOf(runtime, account, 'imap'), async (imap) => {
      const session = { imap, account, store, isLate, clock: runtime.clock, wasRefused: false };
      const isFinished = await runTurn(session);
      return { isFinished, problem: isFinished && session.wasRefused ? 'server' : null };
    });
  } catch (error) {
    if (error instanceof LostClaim) return false;
    runtime.logger.warn({ err: error, companyId, accountId }, 'mail sync failed');
    ending = { isFinished: true, problem: problemOf(error) };
  }
  return inCompany(runtime, companyId, system, (scope) => release(scope, account, ending));
}

/** Our changes go first. Then the newest messages of every folder, and then the older ones. */
async function runTurn(session: Session): Promise<boolean> {
  const folders = await syncFolders(session);
  if (!(await pushChanges(session, folders))) return false;
  if (!session.wasRefused) await removeFolders(session, folders);

  const surveys: Survey[] = [];
  async function takeBatch(survey: Survey): Promise<void> {
    await download(session, survey.folder, survey.missing.splice(0, batchSize));
    if (survey.missing.length === 0) return;
    const total = surveys.reduce((sum, each) => sum + each.total, 0);
    const missing = surveys.reduce((sum, each) => sum + each.missing.length, 0);
    const syncProgress = Math.floor((100 * (total - missing)) / total);
    if (syncProgress === session.account.syncProgress) return;
    session.account.syncProgress = syncProgress;
    await session.store((scope) =>
      setSyncState(scope, session.account.id, { status: 'syncing', problem: null, syncProgress }),
    );
  }

  for (const folder of folders.filter(({ path, isDeleted }) => path && !isDeleted)) {
    const survey = await attempt(session, () => surveyFolder(session, folder));
    if (!survey) continue;
    surveys.push(survey);
    const hasNews = survey.missing.length > 0;
    if (hasNews) await takeBatch(survey);
    if (survey.missing.length === 0) await finishFolder(session, survey);
    // Only after some progress, or an account with many folders would never get past its first ones.
    if (hasNews && session.isLate()) return false;
  }
  for (const survey of surveys.filter(({ missing }) => missing.length > 0)) {
    if ((await openFolder(session, survey.folder)).isRenumbered) return false;
    while (survey.missing.length > 0) {
      if (session.isLate()) return false;
      await takeBatch(survey);
    }
    await finishFolder(session, survey);
  }
  // For the messages that had lost their UID and have been found again.
  return pushChanges(session, folders);
}

async function claim(scope: Scope, id: string): Promise<StoredAccount | undefined> {
  const account = await lockIfThere(scope, id);
  const next = account?.syncClaimedUntil ?? account?.syncDueAt;
  if (!account?.active || !next || new Date(next) > scope.now) return undefined;
  const state = {
    syncClaim: randomUUID(),
    syncClaimedUntil: minutesAfter(scope.now, claimMinutes),
    syncDueAt: null,
  };
  await setSyncState(scope, id, state);
  return { ...account, ...state };
}

async function release(
  scope: Scope,
  { id, syncClaim }: StoredAccount,
  { isFinished, problem }: Ending,
): Promise<boolean> {
  const account = await lockIfThere(scope, id);
  if (account?.syncClaim !== syncClaim) return false;
  // A time that is set again tells of a change made during the turn.
  const isDue = !isFinished || account.syncDueAt !== null;
  const pause = Math.max(
    account.syncIntervalMinutes,
    problem === 'authentication' ? wrongPasswordMinutes : 0,
  );
  await setSyncState(scope, id, {
    syncClaim: null,
    syncClaimedUntil: null,
    syncDueAt: minutesAfter(scope.now, isDue ? 0 : pause),
    ...(problem && { status: 'error', problem }),
    ...(isFinished &&
      !problem && {
        status: 'connected',
        problem,
        syncProgress: 100,
        syncedAt: scope.now.toISOString(),
      }),
  });
  await scope.db
    .deleteFrom('mailMessages')
    .where('folderId', 'in', (eb) =>
      eb
        .selectFrom('mailFolders')
        .select('id')
        .where('accountId', '=', id)
        .where('role', '=', 'drafts'),
    )
    .where('status', '=', 'blank')
    .where('datedAt', '<', minutesAfter(scope.now, -7 * minutesPerDay))
    .execute();
  return isDue;
}

function lockIfThere(scope: Scope, id: string): Promise<StoredAccount | undefined> {
  return scope.db
    .selectFrom('mailAccounts')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
}
