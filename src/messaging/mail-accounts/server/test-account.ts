import type { Updateable } from 'kysely';
import { invalidField } from '#core/errors.ts';
import type { Tables } from '#platform/database/database.ts';
import { inCompany, type Scope } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import type { AccountTest, ServerProblem, ServerTest } from '../schemas.ts';
import { testServer } from './connections.ts';
import {
  announceAccount,
  loadAccount,
  lockAccount,
  serverOf,
  type StoredAccount,
} from './read-accounts.ts';

export async function testServers(runtime: Runtime, account: StoredAccount): Promise<AccountTest> {
  const [imap, smtp] = await Promise.all([
    testServer(runtime.settings, 'imap', serverOf(runtime, account, 'imap')),
    testServer(runtime.settings, 'smtp', serverOf(runtime, account, 'smtp')),
  ]);
  return { imap, smtp };
}

/** For a form that has not been saved. */
export async function testTypedServer(
  runtime: Runtime,
  { protocol, accountId, password, ...server }: ServerTest,
  staff: Staff,
): Promise<{ problem: ServerProblem | null }> {
  const stored = accountId
    ? await inCompany(runtime, staff.companyId, staff, async (scope) =>
        serverOf(scope, await loadAccount(scope, accountId), protocol),
      )
    : undefined;
  const isSameServer = stored?.host === server.host && stored.username === server.username;
  const used = password ?? (isSameServer ? stored.password : undefined);
  if (!used) throw invalidField('password', stored ? 'mailPasswordAgain' : 'required');
  return { problem: await testServer(runtime.settings, protocol, { ...server, password: used }) };
}

export async function testAccount(
  runtime: Runtime,
  { id }: { id: string },
  staff: Staff,
): Promise<AccountTest> {
  const account = await inCompany(runtime, staff.companyId, staff, async (scope) => {
    await setSyncState(scope, id, { status: 'testing' });
    return loadAccount(scope, id);
  });
  const result = await testServers(runtime, account);
  await inCompany(runtime, staff.companyId, staff, async (scope) => {
    // A sync that has reported meanwhile knows better.
    if ((await lockAccount(scope, id)).status === 'testing')
      await setSyncState(scope, id, {
        status: result.imap ? 'error' : 'connected',
        problem: result.imap,
      });
  });
  return result;
}

type SyncState = Pick<
  Updateable<Tables['mailAccounts']>,
  | 'status'
  | 'problem'
  | 'syncProgress'
  | 'syncDueAt'
  | 'syncClaim'
  | 'syncClaimedUntil'
  | 'syncedAt'
>;

export async function setSyncState(scope: Scope, id: string, state: SyncState): Promise<void> {
  await scope.db.updateTable('mailAccounts').set(state).where('id', '=', id).execute();
  if (state.status) await announceAccount(scope, id);
}
